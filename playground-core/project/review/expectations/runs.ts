// The project's own hooks that fire for an expectation: what to run them on, and what their runs showed.
import { absolutePath, code, type Call, type Directories } from '../../../base/index.ts';
import { TOOLS } from '../../../catalog/index.ts';
import { groupsIn } from '../../../hooks/handlers.ts';
import type { FiringHook } from '../../../permissions/index.ts';
import { isShared } from '../../../settings/index.ts';
import { stringsOf } from '../../../skills/source.ts';
import { judgeExpectation } from '../../audit/expectation.ts';
import type { Expectation } from '../../audit/expectations-file.ts';
import type { Setup } from '../../audit/rule-edits.ts';
import type { HookToRun } from '../answer.ts';
import type { Review } from '../context.ts';
import { mistakesIn, type Explored } from '../hooks/output.ts';

const DEFAULT_TIMEOUT_SECONDS = 600;
const SESSION_ID = '00000000-0000-4000-8000-000000000000';
const FIELDS = { PreToolUse: 'hookResults', PermissionRequest: 'permissionRequestResults' } as const;

function inputOf({ tool, input }: Call, directories: Directories): Call['input'] {
  const { field = '', pathRules } = TOOLS.get(tool) ?? {};
  const path = input[field];
  return pathRules && field !== 'path' && typeof path === 'string'
    ? { ...input, [field]: absolutePath(path, directories) }
    : input;
}

type Place = Pick<HookToRun, 'id' | 'folder' | 'root'>;

function requestFor(
  { event, action }: FiringHook,
  call: Call,
  mode: string,
  { files, policy }: Setup,
  place: Place,
): HookToRun | undefined {
  const handler = files
    .filter(({ scope }) => isShared(scope))
    .flatMap((file) => groupsIn(file).flat())
    .find((one) => one.event === event && one.action === action);
  const { command, args, timeout, shell } = handler?.fields ?? {};
  const isRun =
    handler?.type === 'command' &&
    !handler.async &&
    shell !== 'powershell' &&
    !action.includes('${CLAUDE_PLUGIN_ROOT}');
  if (!isRun || typeof command !== 'string') return undefined;
  const { home, projectRoot, cwd } = policy.directories;
  const env = Object.fromEntries(
    files.toReversed().flatMap(({ values }) => Object.entries(values.env ?? {})),
  );
  return {
    ...{ ...place, home, command },
    ...(Array.isArray(args) && { args: stringsOf(args) }),
    timeoutSeconds: typeof timeout === 'number' ? timeout : DEFAULT_TIMEOUT_SECONDS,
    env: { ...env, CLAUDECODE: '1', CLAUDE_PROJECT_DIR: projectRoot, CLAUDE_CODE_SESSION_ID: SESSION_ID },
    input: {
      session_id: SESSION_ID,
      transcript_path: '/dev/null',
      cwd,
      permission_mode: mode,
      hook_event_name: event,
      tool_name: call.tool,
      tool_input: inputOf(call, policy.directories),
      ...(event === 'PreToolUse' ? { tool_use_id: 'toolu_touchstone' } : { permission_suggestions: [] }),
    },
  };
}

/** The expectation with the results of the runs so far ahead of those that it states. Hooks still to run are noted. */
export function withRuns(
  review: Review,
  setup: Setup,
  written: Expectation,
  place: Place,
): { expectation: Expectation; problems: Explored[] } {
  let expectation = written;
  const problems: Explored[] = [];
  for (const event of ['PreToolUse', 'PermissionRequest'] as const) {
    const { hooks, mode, rewritten = written.call } = judgeExpectation(expectation, setup);
    const call = event === 'PreToolUse' ? written.call : rewritten;
    let isWaiting = false;
    for (const hook of hooks.filter((one) => one.event === event)) {
      const request = requestFor(hook, call, mode, setup, {
        ...place,
        id: `${place.id} ${event} ${hook.action}`,
      });
      const run = request && review.question.hookRuns[request.id];
      if (request && !run) review.hooksToRun.set(request.id, request);
      isWaiting ||= Boolean(request && !run);
      if (!run) continue;
      expectation = {
        ...expectation,
        [FIELDS[event]]: [{ ...run, hook: hook.action }, ...(expectation[FIELDS[event]] ?? [])],
      };
      const lead = `${code(hook.name)} was run for this call`;
      if (run.timedOut)
        problems.push({
          severity: 'warning',
          code: 'hook-cannot-start',
          message: `${lead}, and outlasted its timeout.`,
          claim: 'hook-timeout-does-not-block',
        });
      else if (hook.onFailure !== 'block' || run.exitCode === 0)
        problems.push(
          ...mistakesIn(run, event, review.version).map((one) => ({
            ...one,
            message: `${lead}. ${one.message}`,
          })),
        );
    }
    if (isWaiting) break;
  }
  return { expectation, problems };
}
