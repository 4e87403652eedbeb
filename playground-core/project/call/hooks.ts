// Pairs the hooks that fire for a call with the results that the question gives.
import { baseName, type Call, code, type Step } from '../../base/index.ts';
import { callAnswerOf, selectHandlers, type CallAnswer, type Selected } from '../../hooks/index.ts';
import type { FiringHook, HookResult, Policy } from '../../permissions/index.ts';
import type { SettingsFile } from '../../settings/index.ts';

export interface Hook {
  report: FiringHook;
  /** Absent while unknown. */
  answer?: CallAnswer;
  /** Whether it can approve a call. A hook that a model judges can only object. */
  mayApprove: boolean;
}

const FIELDS = { PreToolUse: 'hookResults', PermissionRequest: 'permissionRequestResults' } as const;

/** The name of the script that a command runs, or else how it starts. */
export function nameOf(action: string): string {
  const words = action.replaceAll(/["']/g, '').trim().split(/\s+/);
  const script =
    words.slice(0, 4).find((word) => /\.(\w*sh|py|[cm]?[jt]s|rb|pl|ps1)$/.test(word)) ??
    (words.length === 1 ? words[0] : undefined);
  const name = script && !script.includes('://') ? baseName(script) : words.join(' ');
  return name.length > 32 ? `${name.slice(0, 31)}…` : name;
}

function hookOf(policy: Policy, event: FiringHook['event'], selected?: Selected, given?: HookResult): Hook {
  const { handler, file } = selected ?? {};
  const action = handler?.action ?? '';
  const async = given?.async ?? handler?.async ?? false;
  const onFailure = given?.onFailure ?? handler?.onFailure ?? 'continue';
  const result = given ?? (async ? SILENT : undefined);
  const { version, headless } = policy;
  const answer =
    result && callAnswerOf({ ...result, event, version, headless, async, onFailure }, [FIELDS[event]]);
  const place = handler &&
    file && { scope: file.scope, field: file.field, span: file.spanAt(handler.paths.handler) };
  return {
    report: {
      event,
      action,
      name: nameOf(action),
      ...place,
      async,
      onFailure,
      ...(answer && { says: answer.says }),
    },
    answer,
    mayApprove: handler?.type !== 'prompt' && handler?.type !== 'agent',
  };
}

const SILENT: HookResult = { exitCode: 0, stdout: '', stderr: '' };

/**
 * The hooks of one event, in the order of the settings. A result that names no hook goes to the next one that has
 * none, or stands for a hook from elsewhere.
 */
export function hooksFor(
  policy: Policy,
  files: SettingsFile[],
  event: FiringHook['event'],
  call: Call,
  results: (HookResult | null)[] | undefined,
  othersAreSilent = results?.length === 0,
): { hooks: Hook[]; skipped: Step[] } {
  const { version, directories } = policy;
  const selected = selectHandlers(files, { event, version, call, directories, ownValues: [] });
  const unnamed = (results ?? []).filter((result) => result?.hook === undefined);
  const own = selected
    .filter(({ fires }) => fires)
    .map((one) => {
      const result = results?.find((given) => given?.hook === one.handler.action) ?? unnamed.shift();
      return hookOf(policy, event, one, result ?? (othersAreSilent ? SILENT : undefined));
    });
  const others = unnamed.flatMap((result) => (result ? hookOf(policy, event, undefined, result) : []));
  const skipped = selected
    .filter(({ fires }) => !fires)
    .flatMap(({ handler, reason, trace }) => {
      const step = trace.at(-1);
      return step
        ? {
            text: `The \`${event}\` hook ${code(nameOf(handler.action))} does not fire, because ${reason}.`,
            claim: step.claim,
          }
        : [];
    });
  return { hooks: [...own, ...others], skipped };
}
