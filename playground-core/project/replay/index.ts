import * as z from 'zod';
import { counted, figure, type Caveat, type Draft, type Fix } from '../../base/index.ts';
import { PERMISSION_EVENTS, subjectOf } from '../../catalog/index.ts';
import {
  policyInMode,
  referenceTo,
  sessionSchema,
  settle,
  type Policy,
  type RuleReference,
  type Session,
} from '../../permissions/index.ts';
import type { Scope } from '../../settings/index.ts';
import { defineKind, questionFields } from '../../versions/index.ts';
import { compareVersions, measuredVersionFor } from '../../versions/measured.ts';
import { fixOf, scopeForProject, setupOf } from '../audit/rule-edits.ts';
import type { HistoryEffect } from '../compare/answer.ts';
import { historyEffect } from '../history/effect.ts';
import { historySchema, timesOf, type PastCall } from '../history/past-call.ts';
import { byPlace, settlePast } from '../history/places.ts';
import type { ReplayAnswer } from './answer.ts';
import { causesOf, labelOf, obstacleOf, type Explained } from './causes.ts';
import { choose, type Prompt } from './choose.ts';
import { needsOf } from './needs.ts';

export const replayQuestionSchema = sessionSchema.extend({
  kind: z.literal('replay'),
  history: historySchema,
  /** The most rules to recommend. */
  limit: z.int().min(1).max(100).default(15),
  /** Another release, on which to judge the same calls. */
  toVersion: questionFields.version.unwrap().optional(),
});

const keyOf = ({ list, scope, text }: RuleReference) => `${list} ${scope} ${text}`;

const withAutoAllow = (policy: Policy): Policy => ({
  ...policy,
  sandbox: { files: [], isLocked: false, mayLeave: true, excluded: [], ...policy.sandbox, autoAllows: true },
});

function caveatsOf(policy: Policy, unjudged: number, hasWindows: boolean): Caveat[] {
  const hasHooks = policy.files.some(({ values }) =>
    PERMISSION_EVENTS.some((event) => values.hooks?.[event]?.length),
  );
  const caveats: (Caveat | false)[] = [
    hasHooks && {
      text: 'Your hooks are taken to say nothing. They can approve or refuse these calls.',
      claim: 'hook-allow-skips-prompt',
    },
    policy.isUnchosen &&
      policy.builtInMode === 'auto' && {
        text: 'No mode is chosen, so this is for `default` mode. On this release the terminal starts in `auto` mode, where a classifier takes the place of most prompts.',
        claim: 'terminal-starts-in-auto',
      },
    unjudged > 0 && {
      text: `${counted(unjudged, 'call')} could not be judged: the input is unusable, or Claude Code’s own checks on that tool or file, such as a plan, are not measured.`,
    },
    hasWindows && {
      text: 'Some sessions ran on Windows, which is unmeasured.',
      claim: 'windows-paths-normalised',
    },
  ];
  return caveats.filter((caveat) => caveat !== false);
}

function upgradeOf(history: PastCall[], session: Session, version: string): HistoryEffect {
  const on = (one: Session) => ({ session: one, policy: setupOf(one).policy });
  const name = compareVersions(version, session.version) < 0 ? 'downgrade' : 'upgrade';
  return historyEffect(history, [on(session), on({ ...session, version })], name);
}

/** Adds allow rules to the file of a scope, and keeps its formatting. */
export function fixAllowing(session: Session, texts: string[], scope: Scope): Fix {
  return fixOf(setupOf(session), { added: { texts, list: 'allow', scope } });
}

function replay({
  history,
  limit,
  toVersion,
  ...session
}: z.output<typeof replayQuestionSchema>): Draft<ReplayAnswer> {
  const { policy: own } = setupOf(session);
  const tally = { allow: 0, ask: 0, deny: 0, classifier: 0, unjudged: 0 };
  const used = new Set<string>();
  const use = (rule?: RuleReference) => rule && used.add(keyOf(rule));
  const [explained, prompts]: [Explained[], Prompt[]] = [[], []];

  for (const { calls, policies } of byPlace(history, [{ session, policy: own }])) {
    const policy = { ...(policies[0] as Policy), onPathRule: use };
    const sandboxed = policy.sandbox?.autoAllows ? undefined : withAutoAllow(policy);
    for (const call of calls) {
      const { times } = call;
      const settled = settlePast(policy, call);
      tally[settled?.final.decision ?? 'unjudged'] += times;
      if (!settled) continue;
      for (const { rule } of [settled.finding, ...(settled.parts ?? [])]) use(rule);
      if (settled.final.decision !== 'ask') continue;
      const example = (subjectOf(call) ?? call.tool).slice(0, 200);
      const { needs, obstacle } = needsOf(policy, call, settled);
      if (obstacle) {
        const sandboxHelps =
          sandboxed && call.tool === 'Bash' && settle(sandboxed, call).final.decision === 'allow';
        explained.push({ ...obstacleOf(obstacle), claim: obstacle.claim, example, times, sandboxHelps });
      } else {
        explained.push({ label: labelOf(call, settled.final), claim: settled.final.claim, example, times });
        prompts.push({ needs, example, times });
      }
    }
  }

  const chosen = choose(prompts, limit);
  const [calls, { mode }] = [timesOf(history), policyInMode(own)];
  const others = [
    tally.deny > 0 && `${figure(tally.deny)} would be denied`,
    tally.classifier > 0 && `${figure(tally.classifier)} would go to the classifier`,
  ].filter(Boolean);
  const sentences = [
    own.ignoredFiles[0]?.text,
    calls === 0 &&
      'No tool call was found: a transcript has one JSON object on each line, as Claude Code writes it.',
    `In \`${mode}\` mode, ${[`${figure(tally.ask)} of your ${counted(calls, 'call')} would prompt`, ...others].join(', and ')}.`,
    chosen.saved > 0 &&
      `${counted(chosen.rules.length, 'rule')} would save ${counted(chosen.saved, 'prompt')}.`,
  ];
  return {
    summary: sentences.filter(Boolean).join(' '),
    trace: [...own.ignoredFiles, ...own.skipped],
    caveats: caveatsOf(
      own,
      tally.unjudged,
      history.some(({ projectRoot = '' }) => /^\/[a-z]\/Users\//.test(projectRoot)),
    ),
    diagnostics: own.diagnostics,
    ...{
      mode,
      calls,
      prompts: tally.ask,
      denied: tally.deny,
      classified: tally.classifier,
      unjudged: tally.unjudged,
    },
    causes: causesOf(explained),
    ...chosen,
    ...(toVersion && { upgrade: upgradeOf(history, session, measuredVersionFor(toVersion)) }),
    scope: scopeForProject(own, session.trusted),
    unused: own.rules.filter((rule) => !used.has(keyOf(rule))).map(referenceTo),
  };
}

export const replayKinds = {
  replay: defineKind(replayQuestionSchema, replay, ({ prompts }) => counted(prompts, 'prompt')),
};
