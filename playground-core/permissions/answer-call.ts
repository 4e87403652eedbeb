import { applyFix, unlessRefused, type Draft, type Fix } from '../base/index.ts';
import { type SettingsFile, unreadSteps } from '../settings/index.ts';
import type { Decision, PermissionAnswer } from './answer.ts';
import { clause, outcomeOf } from './explain.ts';
import { loadPolicy } from './policy.ts';
import type { PermissionQuestion } from './question.ts';

export type Asked = Omit<PermissionQuestion, 'kind'>;
type Answered = Draft<PermissionAnswer>;
type Judge = (asked: Asked) => Answered;

/** One mistake in a file can hide the next. */
const MOST_MENDS = 4;

function mendOf({ diagnostics }: SettingsFile): Fix | undefined {
  return diagnostics.find(({ severity }) => severity === 'error')?.fix;
}

/** The verdict once an ignored file is mended, if its fixes mend it. */
function decisionWithMended(
  judge: Judge,
  asked: Asked,
  file: SettingsFile,
  mendsLeft = MOST_MENDS,
): Decision | undefined {
  if (!file.ignored) return judge(asked).decision;
  const mend = mendOf(file);
  if (!mend || mendsLeft === 0) return undefined;
  return unlessRefused(() => {
    const mended = applyFix(asked, mend);
    const next = loadPolicy(mended).files.find(({ field }) => field.join() === file.field.join());
    return next && decisionWithMended(judge, mended, next, mendsLeft - 1);
  });
}

/** An ignored file is given as the cause only when it is seen to be. */
function withIgnoredFiles(judge: Judge, asked: Asked, answer: Answered, ignored: SettingsFile[]): Answered {
  const whyIgnored = (file?: SettingsFile) => file?.ignored?.text.replace(/\.$/, '');
  const cause = ignored.find(
    (file) => (decisionWithMended(judge, asked, file) ?? answer.decision) !== answer.decision,
  );
  if (cause)
    return { ...answer, lostToFile: cause.scope, summary: `${whyIgnored(cause)}, so ${outcomeOf(answer)}.` };
  if (ignored.length === 0 || answer.rule || answer.decidedBy === 'hook') return answer;
  return { ...answer, summary: `${whyIgnored(ignored[0])}; ${clause(answer.summary)}.` };
}

const UNREAD = 'Your root settings are not read from here';

function withUnreadSettings(judge: Judge, asked: Asked, answer: Answered, path: string): Answered {
  const fromRoot = unlessRefused(() =>
    judge({ ...asked, settings: { ...asked.settings, project: asked.files[path] } }),
  );
  const isCause = fromRoot !== undefined && fromRoot.decision !== answer.decision;
  return {
    ...answer,
    unreadSettings: path,
    summary: isCause ? `${UNREAD}, so ${outcomeOf(answer)}.` : `${UNREAD}; ${clause(answer.summary)}.`,
    trace: [...unreadSteps(path), ...answer.trace],
  };
}

/** The answer to a permission question, led by any file that the reader may count on in vain. */
export function answerCall(asked: Asked, judge: Judge): Answered {
  const { files, launchFailure, unread } = loadPolicy(asked);
  const judged = judge(asked);
  if (launchFailure) return judged;
  const answer = withIgnoredFiles(
    judge,
    asked,
    judged,
    files.filter((file) => file.ignored),
  );
  return unread ? withUnreadSettings(judge, asked, answer, unread) : answer;
}
