import { applyFix, unlessRefused, type Draft, type Fix } from '../base/index.ts';
import { loadSettings, type SettingsFile } from '../settings/index.ts';
import type { Decision, PermissionAnswer } from './answer.ts';
import { decide } from './decide.ts';
import { clause, outcomeOf } from './explain.ts';
import { loadPolicy } from './policy.ts';
import type { PermissionQuestion } from './question.ts';

type Asked = Omit<PermissionQuestion, 'kind'>;

/** One mistake in a file can hide the next. */
const MOST_MENDS = 4;

const decideCall = (asked: Asked, policy = loadPolicy(asked)) =>
  decide(policy, asked.call, { hookDecision: asked.hookDecision });

function mendOf({ diagnostics }: SettingsFile): Fix | undefined {
  return diagnostics.find(({ severity }) => severity === 'error')?.fix;
}

/** The verdict once an ignored file is mended, if its fixes mend it. */
function decisionWithMended(asked: Asked, file: SettingsFile, mendsLeft = MOST_MENDS): Decision | undefined {
  if (!file.ignored) return decideCall(asked).decision;
  const mend = mendOf(file);
  if (!mend || mendsLeft === 0) return undefined;
  return unlessRefused(() => {
    const mended = applyFix(asked, mend);
    const next = loadSettings(mended.settings, mended.version).find(({ scope }) => scope === file.scope);
    return next && decisionWithMended(mended, next, mendsLeft - 1);
  });
}

/** The answer to a permission question. An ignored file is given as the cause only when it is seen to be. */
export function answerCall(asked: Asked): Draft<PermissionAnswer> {
  const policy = loadPolicy(asked);
  const answer = decideCall(asked, policy);
  if (policy.ignoredFiles.length === 0 || policy.launchFailure) return answer;

  const ignored = loadSettings(asked.settings, asked.version).filter((file) => file.ignored);
  const whyIgnored = (file?: SettingsFile) => file?.ignored?.text.replace(/\.$/, '');
  const cause = ignored.find(
    (file) => (decisionWithMended(asked, file) ?? answer.decision) !== answer.decision,
  );
  if (cause)
    return {
      ...answer,
      lostToFile: cause.scope,
      summary: `${whyIgnored(cause)}, so the ${outcomeOf(answer)}.`,
    };
  if (!answer.rule && answer.decidedBy !== 'hook')
    return { ...answer, summary: `${whyIgnored(ignored[0])}; ${clause(answer.summary)}.` };
  return answer;
}
