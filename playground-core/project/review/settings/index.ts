import { code, diagnosticsAt, type FieldPath } from '../../../base/index.ts';
import type { Policy } from '../../../permissions/index.ts';
import { loadSettingsFile, SCOPES, SETTINGS_PATHS, type ScopedSettings } from '../../../settings/index.ts';
import type { DenyGap } from '../../audit/answer.ts';
import { ruleProblem } from '../../audit/codes.ts';
import { auditDiagnostics } from '../../audit/diagnostics.ts';
import { gapsOf, MOST_RULES_TRIED } from '../../audit/gaps.ts';
import type { Setup } from '../../audit/rule-edits.ts';
import { bashCall, sampleCallOf } from '../../audit/samples.ts';
import type { Found } from '../answer.ts';
import { join } from '../checkout.ts';
import { reviewProblem } from '../codes.ts';
import { placed, withinLimits, type Review } from '../context.ts';
import { deadExcludes } from '../patterns.ts';
import { ignoredKeys } from './ignored-keys.ts';
import { reopenable } from './managed.ts';
import { lackedBy, openToPowerShell } from './reach.ts';
import { fieldsFrom, settingsIn, setupWith } from './session.ts';

function gapNote({ rule, spellings, fix }: DenyGap): Found[] {
  const message = `${code(rule.text)} does not stop ${spellings.map(({ command }) => code(command)).join(', ')}.`;
  const call = bashCall(spellings[0]?.command ?? '');
  return diagnosticsAt(rule.field, [ruleProblem({ code: 'deny-gap', message, span: rule.span })]).map(
    (note) => ({
      ...note,
      fix,
      closer: { kind: 'permission', folder: '', call },
    }),
  );
}

function sessionFindings(review: Review, setup: Setup, folder: string): Found[] {
  const { files, policy } = setup;
  const { gaps, untried } = gapsOf(setup);
  if (untried > 0)
    review.caveat({
      text: `Other spellings were tried for only ${MOST_RULES_TRIED} deny rules of a session.`,
    });
  const rules = new Map(policy.rules.map((rule) => [`${rule.scope} ${rule.span?.start}`, rule]));
  const findings: Found[] = [
    ...auditDiagnostics(setup),
    ...gaps.flatMap(gapNote),
    ...openToPowerShell(policy),
    ...files.flatMap((file) =>
      diagnosticsAt(file.field, [
        ...ignoredKeys(file, review.behaviour),
        ...deadExcludes(file),
        ...(file.scope === 'managed' ? reopenable(file) : []),
      ]),
    ),
  ];
  return findings.map((found) => {
    const rule = rules.get(`${found.field[1]} ${found.span?.start}`);
    const closer = { call: rule && sampleCallOf(rule), ...found.closer };
    return {
      ...found,
      closer: found.code === 'dead-exclude' ? { kind: 'context' } : { ...closer, kind: 'permission', folder },
    };
  });
}

/** The files that are within the limits, and a finding for each of the others. */
export function usable(
  review: Review,
  settings: ScopedSettings,
): { settings: ScopedSettings; refused: Found[] } {
  const kept = { ...settings };
  const refused = SCOPES.flatMap((scope) =>
    withinLimits(['settings', scope], () => {
      const source = settings[scope];
      kept[scope] = undefined;
      if (source !== undefined) loadSettingsFile(source, scope, review.version);
      kept[scope] = source;
      return [];
    }),
  );
  return { settings: kept, refused };
}

function nestedNote(review: Review, nested: Policy, root: Policy, folder: string): Found[] {
  const { message, call } = lackedBy(nested, root, folder) ?? {};
  const own = join(folder, SETTINGS_PATHS.project);
  if (!message) return [];
  return review
    .at(
      review.checkout.has(own) ? own : join(folder, '.claude'),
      reviewProblem({ code: 'nested-session', message }),
    )
    .map((found) => ({ ...found, closer: { kind: 'permission', folder, call } }));
}

/** Each folder's settings as the session that starts there reads them, and each policy on its own. */
export function settingsFindings(review: Review): Found[] {
  const { layout, checkout } = review;
  let root: Policy | undefined;
  const ofFolders = layout.folders.flatMap((folder) => {
    const { settings, refused } = usable(review, settingsIn(review, folder));
    const findings = withinLimits(['settings', 'project'], () => {
      const setup = setupWith(review, { settings });
      const { policy } = setup;
      review.counts.rules += policy.rules.filter(
        ({ scope }) => !root || scope === 'project' || scope === 'local',
      ).length;
      root ??= policy;
      return [
        ...sessionFindings(review, setup, folder),
        ...(folder ? nestedNote(review, policy, root, folder) : []),
      ];
    });
    return [...refused, ...findings].map((found) => placed(found, fieldsFrom(review, folder)));
  });
  const ofPolicies = layout.policies.flatMap((path) =>
    review.inFile(path, (managed) =>
      sessionFindings(review, setupWith(review, { settings: { managed } }), '').map((found) =>
        placed(found, (): FieldPath => checkout.field(path)),
      ),
    ),
  );
  return [...ofFolders, ...ofPolicies];
}
