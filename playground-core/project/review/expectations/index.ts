// Runs each expectations file as the session that starts beside it.
import {
  code,
  diagnosticsAt,
  relativeTo,
  resolvePath,
  type FieldPath,
  type Problem,
} from '../../../base/index.ts';
import { subjectOf } from '../../../catalog/index.ts';
import type { ExpectationResult } from '../../audit/answer.ts';
import { checkExpectation, unprovenBy } from '../../audit/expectation.ts';
import {
  EXPECTATIONS_PATH,
  FROM_SETTINGS,
  readExpectationsFile,
  type Expectation,
  type ExpectationsFile,
} from '../../audit/expectations-file.ts';
import { mistakesOf } from '../../audit/expectation-mistakes.ts';
import type { Setup } from '../../audit/rule-edits.ts';
import type { Found } from '../answer.ts';
import { join } from '../checkout.ts';
import { reviewProblem } from '../codes.ts';
import { withinLimits, type Review } from '../context.ts';
import { usable } from '../settings/index.ts';
import { linksAt, settingsIn, setupWith } from '../settings/session.ts';
import { grantsIn, liftedBy, liftedByPlugins } from './lifts.ts';
import { withRuns } from './runs.ts';

function describe({ name, call }: Expectation): string {
  const subject = subjectOf(call);
  return `${name ? `${name}: ` : ''}${subject === undefined ? code(call.tool) : `${call.tool} ${code(subject)}`}`;
}

function failureOf(result: ExpectationResult, when = ''): Problem | undefined {
  const { passed, doubt, expect, decision, reason, claim } = result;
  const lead = `${describe(result)} should get ${expect}`;
  if (passed) return undefined;
  if (!doubt)
    return reviewProblem({
      code: 'expectation-failed',
      message: `${lead}, but gets ${decision}${when}. ${reason}`,
      claim,
    });
  const { hook } = doubt;
  const advice = hook
    ? ` Check with \`--run-hooks\`, or state its answer: ${code(`"${hook.field}": [{ "hook": ${JSON.stringify(hook.action)}, "exitCode": ${expect === 'deny' && hook.field === 'hookResults' && decision !== 'deny' ? 2 : 0} }]`, 400)}.`
    : '';
  const isMode = doubt.cause === 'mode';
  return reviewProblem({
    code: isMode ? 'looser-default-mode' : 'expectation-unproven',
    message: `${lead}, ${isMode ? 'and does only in the mode that the file pins' : 'and that is not proven'}${when}. ${doubt.text}${advice}`,
    claim: doubt.claim,
  });
}

/** The session with the shared settings alone, and with someone's local file where there is one. */
function setupsOf(
  review: Review,
  folder: string,
  { checkedPlugins, ...session }: ExpectationsFile['session'],
) {
  const root = resolvePath('/', session.root ?? session.projectRoot, session.home);
  const start = join(folder, relativeTo(root, resolvePath('/', session.projectRoot, session.home)) ?? '.');
  const { local, ...shared } = usable(review, settingsIn(review, start)).settings;
  const grants = grantsIn(review, folder, root);
  const common = { ...session, symlinks: linksAt(review, folder, root), files: grants.files };
  const [team, personal] = [shared, local === undefined ? undefined : { ...shared, local }].map(
    (settings) => settings && setupWith(review, { ...common, settings }),
  );
  return { team: team as Setup, personal, grants, place: { folder, root }, start };
}

function runFile(review: Review, folder: string, text: string, field: FieldPath): Found[] {
  const file = readExpectationsFile(text);
  if ('problem' in file)
    return diagnosticsAt(field, [
      reviewProblem({ code: 'invalid-expectations', message: file.problem, span: file.span }),
    ]);
  const mistakes = mistakesOf(text, file, review.behaviour);
  const invalid = mistakes.map(({ message, span }) =>
    reviewProblem({ code: 'invalid-expectations', message, span }),
  );
  if (file.expectations.length + invalid.length === 0)
    invalid.push(reviewProblem({ code: 'nothing-to-check', message: 'The file holds no expectation.' }));
  const { team, personal, grants, place, start } = setupsOf(review, folder, file.session);
  review.counts.expectations += file.expectations.length;

  const findings = file.expectations.flatMap((written, index): Found[] => {
    const span = file.spans[index];
    if (mistakes.some((mistake) => mistake.voids === index)) return [];
    const run = (setup: Setup) =>
      withRuns(review, setup, written, { ...place, id: `${field.join(' ')} ${index}` });
    const { expectation, problems: ofHooks } = run(team);
    const { result, caveats } = checkExpectation(expectation, team);
    const local = personal && checkExpectation(run(personal).expectation, personal).result;
    const failure =
      failureOf(result, local?.passed ? ' without `settings.local.json`, which is one person’s' : '') ??
      (local && failureOf(local, ' with `settings.local.json`'));
    for (const caveat of caveats) review.caveat(caveat);
    if (!failure && !unprovenBy(result).length && result.dependsOn.length > 0)
      review.caveat({
        text: 'Some expected verdicts could be made stricter by a hook whose answer is not stated, or by the state of the shell.',
      });
    const lead = `${describe(result)} should get ${result.expect}`;
    const problems = failure
      ? [failure]
      : [
          ...liftedByPlugins(lead, expectation, team, file.session.checkedPlugins),
          ...liftedBy(lead, expectation, team, grants),
        ];
    const { call, hookResults, permissionRequestResults } = expectation;
    const mode =
      expectation.mode === FROM_SETTINGS || result.doubt?.cause === 'mode'
        ? undefined
        : (expectation.mode ?? file.session.mode);
    const closer = {
      kind: 'permission',
      folder: start,
      projectRoot: file.session.projectRoot,
      call,
      mode,
      hookResults,
      permissionRequestResults,
    } as const;
    return [...problems.map((problem) => ({ ...problem, closer })), ...ofHooks].map((problem) => ({
      ...problem,
      field,
      span,
    }));
  });
  return [...diagnosticsAt(field, invalid), ...findings];
}

export function expectationFindings(review: Review): Found[] {
  const given = review.question.expectations;
  return review.layout.folders.flatMap((folder) =>
    folder === '' && given !== undefined
      ? withinLimits(['expectations'], () => runFile(review, folder, given, ['expectations']))
      : review.inFile(join(folder, EXPECTATIONS_PATH), (text, field) => runFile(review, folder, text, field)),
  );
}
