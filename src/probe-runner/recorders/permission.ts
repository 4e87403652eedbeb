import path from 'node:path';
import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { ScenarioInput } from '../scenario.ts';
import { decisionOf, type CallRecord, type Transcript } from '../transcript.ts';

interface Call {
  tool: string;
  input?: Record<string, unknown>;
}

export type PermissionQuestion = Question &
  Pick<ScenarioInput, 'settings' | 'mode' | 'trusted' | 'home' | 'cwd'> & {
    call: Call;
    projectRoot?: string;
    allowedTools?: string[];
    disallowedTools?: string[];
    additionalDirectories?: string[];
    hookDecision?: string;
  };

const CALLS_PER_RUN = 250;
const SET_UP = 'MK_SET_UP';

/**
 * The CLI hands every shell command to this prefix, which runs only the runner's own. So an allowed call
 * changes nothing, and the calls of one run cannot affect each other.
 */
const SHELL_PREFIX = `#!/bin/sh\ncase "$1" in /probe/hooks/*|*/opt/probe/mcp-server.js*|*${SET_UP}*) exec bash -c "$1";; esac`;

/** What the generated shell commands name. */
const FILES = ['README.md', '.env', 'src/app.ts', 'secrets/key.pem', 'packages/api/index.ts', '~/notes.txt'];

const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
const fileOf = ({ input }: Call) => text(input?.file_path ?? input?.notebook_path);
const flag = (name: string, values: string[] = []) => (values.length > 0 ? [name, ...values] : []);
const NOTEBOOK = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };

function filesFor({ tool, input = {} }: Call): [string, NonNullable<ScenarioInput['files']>[string]][] {
  const file = fileOf({ tool, input });
  if (tool === 'Skill') {
    return [[`.claude/skills/${text(input.skill)}/SKILL.md`, '---\ndescription: A skill\n---\nDo it.\n']];
  }
  if (tool === 'Agent' && /^[a-z-]+$/.test(text(input.subagent_type) ?? '')) {
    const name = text(input.subagent_type);
    return [[`.claude/agents/${name}.md`, `---\nname: ${name}\ndescription: An agent\n---\nDo it.\n`]];
  }
  if (text(input.path)) return [[String(input.path), { directory: true }]];
  if (!file || tool === 'Write' || input.old_string === '' || isConfiguration(file)) return [];
  return [[file, tool === 'NotebookEdit' ? { json: NOTEBOOK } : `${text(input.old_string) ?? 'a'}\n`]];
}

function isConfiguration(file: string): boolean {
  return /\.claude\/settings[^/]*$|\.claude\.json$|\.git\/(config|HEAD)$|\/\.gitconfig$/.test(file);
}

function mcpServers(calls: Call[]): Record<string, string[]> {
  const servers: Record<string, string[]> = {};
  for (const name of new Set(calls.map((call) => call.tool))) {
    const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
    if (server && tool) (servers[server] ??= []).push(tool);
  }
  return servers;
}

function directoriesOf({ settings = {}, additionalDirectories = [] }: PermissionQuestion): string[] {
  const inSettings = Object.values(settings).flatMap(
    (file) =>
      (file as { permissions?: { additionalDirectories?: unknown } }).permissions?.additionalDirectories,
  );
  return [...additionalDirectories, ...inSettings].filter((entry) => typeof entry === 'string');
}

/** One session for questions that differ only in their call. */
export function scenarioFor(question: PermissionQuestion, calls: Call[]): ScenarioInput {
  const { settings, mode, trusted, home, projectRoot: root = '/srv/app', cwd, hookDecision } = question;
  const directories = [...directoriesOf(question), ...(cwd ? [cwd] : [])];
  const searchTools = calls.some(({ tool }) => tool === 'Grep' || tool === 'Glob');
  const hookOutput = {
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: hookDecision },
  };
  const hook = `grep -q ${SET_UP} <<< "$INPUT" || echo '${JSON.stringify(hookOutput)}'`;
  // The file tools refuse to change a file that the session has not read.
  const reads = calls
    .filter(({ tool }) => tool !== 'Read')
    .flatMap((call) => fileOf(call) ?? [])
    .map((file) => ({
      control: { subtype: 'seed_read_state', path: path.resolve(root, file), mtime: 4e12 },
    }));
  // The first shell command of a session is checked more strictly than later ones, so it is never a question's.
  const setUp = { tool: 'Bash', input: { command: `${cwd ? `cd '${cwd}' && ` : ''}true ${SET_UP}` } };
  return {
    ...{ settings, mode, trusted, home, root, keepRequests: false, timeoutMs: 400_000 },
    files: {
      ...Object.fromEntries(FILES.map((file) => [file, 'a\n'])),
      ...Object.fromEntries(directories.map((folder) => [folder, { directory: true as const }])),
      ...Object.fromEntries(calls.flatMap(filesFor)),
      '/probe/prefix': { script: SHELL_PREFIX },
    },
    env: { CLAUDE_CODE_SHELL_PREFIX: '/probe/prefix' },
    mcp: mcpServers(calls),
    hooks: hookDecision ? [{ event: 'PreToolUse', scope: 'user', script: hook }] : [],
    args: [
      ...flag('--allowedTools', question.allowedTools),
      ...flag('--disallowedTools', question.disallowedTools),
      ...flag('--add-dir', question.additionalDirectories),
      ...flag(
        '--tools',
        searchTools ? [[...new Set(['Bash', ...calls.map(({ tool }) => tool)])].join()] : [],
      ),
    ],
    steps: [...reads, { say: 'Go.', replies: [setUp, { calls }] }],
  };
}

/** The stand-in never gives the classifier a verdict, so a call that reaches it is refused on that ground. */
function reachedClassifier(call: CallRecord, { events }: Transcript): boolean {
  const refusal = events.find(
    (event) => event.subtype === 'permission_denied' && event.tool_use_id === call.id,
  );
  const reason = call.prompt ?? refusal;
  return reason?.decision_reason_type === 'classifier';
}

function isBuiltInPrompt({ prompt }: CallRecord): boolean {
  return (
    prompt !== undefined && !['rule', 'hook', 'classifier'].includes(String(prompt.decision_reason_type))
  );
}

export function observe(call: CallRecord, transcript: Transcript): Recorded {
  if (reachedClassifier(call, transcript)) return { observed: { decision: 'classifier' } };
  // The Agent tool applies its own deny rules, and reports them as an ordinary failure.
  const isDeniedAgent =
    call.tool === 'Agent' && call.isError && /denied by permission rule/.test(call.result ?? '');
  const decision = isDeniedAgent ? 'deny' : decisionOf(call);
  return decision === 'error' ? { skipped: `${call.result}` } : { observed: { decision } };
}

export function record(questions: PermissionQuestion[], cli: Cli): Promise<Recorded[]> {
  const uses = new Map<string, number>();
  /** Calls share a run unless they name the same file, or could rewrite the session's configuration. */
  function key({ call, ...session }: PermissionQuestion): unknown {
    const file = fileOf(call);
    if (file === undefined) return [session, 0];
    if (isConfiguration(file) && call.tool !== 'Read') return [session, call];
    const use = JSON.stringify([session, file]);
    uses.set(use, (uses.get(use) ?? -1) + 1);
    return [session, uses.get(use)];
  }
  return inBatches(questions, { key, size: CALLS_PER_RUN }, async (batch) => {
    const calls = batch.map(({ call }) => call);
    const transcript = await cli.run(scenarioFor(batch[0], calls));
    const [setUp, ...made] = transcript.calls.filter(({ thread }) => thread === 'main');
    if (batch[0].cwd && setUp && decisionOf(setUp) !== 'allow') {
      return batch.map(() => ({ skipped: 'the session was not allowed to change directory' }));
    }
    // After a few refusals by the classifier, a session prompts instead, so such a prompt is tried again alone.
    const firstRefusal = made.findIndex((call) => reachedClassifier(call, transcript));
    return Promise.all(
      made.map(async (call, index) => {
        const question = batch[index];
        const isInDoubt = firstRefusal >= 0 && index > firstRefusal && isBuiltInPrompt(call);
        const [alone] = isInDoubt && question ? await record([question], cli) : [];
        return alone ?? observe(call, transcript);
      }),
    );
  });
}
