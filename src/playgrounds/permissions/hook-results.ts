import type { FiringHook } from '#core/view';
import type { TesterQuestion } from './question.ts';

export type HookResult = NonNullable<NonNullable<TesterQuestion['hookResults']>[number]>;

export const RESULT_FIELDS = {
  PreToolUse: 'hookResults',
  PermissionRequest: 'permissionRequestResults',
} as const;

/** The result that the question gives for each of these hooks, which are all of one event. */
export function resultsFor(question: TesterQuestion, hooks: FiringHook[]): (HookResult | undefined)[] {
  const given = hooks[0] && question[RESULT_FIELDS[hooks[0].event]];
  const unnamed = (given ?? []).filter((result) => result?.hook === undefined);
  return hooks.map(
    ({ action }) =>
      given?.find((result) => result?.hook === action) ??
      unnamed.shift() ??
      (given?.length === 0 ? {} : undefined),
  );
}

/** The usual things for a hook to do, each as the output that does it. */
export function presetsFor(
  { event }: FiringHook,
  { input = {} }: TesterQuestion['call'],
): Record<string, HookResult> {
  const printing = (fields: object) => ({
    stdout: JSON.stringify({ hookSpecificOutput: { hookEventName: event, ...fields } }, null, 2),
  });
  const answers: Record<string, HookResult> =
    event === 'PreToolUse'
      ? {
          Allows: printing({ permissionDecision: 'allow' }),
          Asks: printing({ permissionDecision: 'ask' }),
          'Blocks with exit 2': { exitCode: 2 },
          'Rewrites the call': printing({ updatedInput: input }),
        }
      : {
          Allows: printing({ decision: { behavior: 'allow' } }),
          Denies: printing({ decision: { behavior: 'deny' } }),
        };
  return {
    'No objection': {},
    ...answers,
    'Fails with exit 1': { exitCode: 1 },
    'Times out': { timedOut: true },
  };
}

/** The results that the question gives for its call's hooks, as an expectation states them: each by its hook's name. */
export function statedFor(question: TesterQuestion, hooks: FiringHook[]) {
  const fields = Object.entries(RESULT_FIELDS).map(([event, field]) => {
    const own = hooks.filter((hook) => hook.event === event && hook.action !== '');
    const stated = resultsFor(question, own).flatMap((result, index) => {
      const { exitCode, stdout, stderr, timedOut } = result ?? {};
      return result ? { hook: own[index]?.action ?? '', exitCode, stdout, stderr, timedOut } : [];
    });
    return [field, stated.length > 0 ? stated : undefined] as const;
  });
  return Object.fromEntries(fields);
}
