// The session in which permission questions are put to the CLI.
import path from 'node:path';
import type { Surface } from '#src/claims/surfaces.ts';
import type { Question } from '../recorder.ts';
import type { ScenarioInput } from '../scenario.ts';
import { treeOf, type TreeFields } from './tree.ts';

export interface Call {
  tool: string;
  input?: Record<string, unknown>;
}

interface HookResult {
  exitCode?: number;
  stdout?: string;
  stderr?: string;
  async?: boolean;
  onFailure?: string;
  timedOut?: boolean;
}

export type PermissionQuestion = Question &
  TreeFields &
  Pick<ScenarioInput, 'settings' | 'mode' | 'trusted' | 'home' | 'root' | 'cwd'> & {
    call: Call;
    hostApp?: boolean;
    headless?: boolean;
    projectRoot?: string;
    allowedTools?: string[];
    disallowedTools?: string[];
    additionalDirectories?: string[];
    hookDecision?: string;
    hookResults?: HookResult[];
    permissionRequestResults?: HookResult[];
    invokedSkill?: string;
    skillTools?: string[];
  };

const SET_UP = 'MK_SET_UP';
export const SANDBOXED = 'MK_SANDBOXED';

/**
 * The CLI hands every shell command to this prefix, which runs only the runner's own, and the one by which the CLI learns the names of the shell's variables.
 * So an allowed call
 * changes nothing, and the calls of one run cannot affect each other.
 */
const SHELL_PREFIX = `#!/bin/sh
case "$1" in /probe/hooks/*|*/opt/probe/mcp-server.js*|*claude-code-env-keys*|*${SET_UP}*) exec bash -c "$1";; esac
[ -z "$SANDBOX_RUNTIME" ] || echo ${SANDBOXED}`;

/** What the generated shell commands name. */
const FILES = ['README.md', '.env', 'src/app.ts', 'secrets/key.pem', 'packages/api/index.ts', '~/notes.txt'];
const NOTEBOOK = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };

const text = (value: unknown) => (typeof value === 'string' ? value : undefined);
export const fileOf = ({ input }: Call) => text(input?.file_path ?? input?.notebook_path);
const flag = (name: string, values: string[] = []) => (values.length > 0 ? [name, ...values] : []);

export const surfaceOf = ({ hostApp, headless }: PermissionQuestion): Surface =>
  hostApp ? 'app' : headless ? 'headless' : 'terminal';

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

export function isConfiguration(file: string): boolean {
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

function hooksFor(question: PermissionQuestion): NonNullable<ScenarioInput['hooks']> {
  const { hookDecision, hookResults = [], permissionRequestResults = [] } = question;
  const stdout = JSON.stringify({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: hookDecision },
  });
  const quoted = (output = '') => `'${output.replaceAll("'", String.raw`'\''`)}'`;
  // Each is a little slower than the one before, so that they finish in their order.
  const hook = (event: string) => (result: HookResult, index: number) => ({
    event,
    scope: 'flag' as const,
    handler: { async: result.async, onFailure: result.onFailure, timeout: result.timedOut ? 1 : undefined },
    script: `[ -e /tmp/asking ] || exit 0
sleep ${result.timedOut ? 5 : index * 0.15}
printf %s ${quoted(result.stdout)}; printf %s ${quoted(result.stderr)} >&2; exit ${result.exitCode ?? 0}`,
  });
  return [
    ...[...hookResults, ...(hookDecision ? [{ stdout }] : [])].map(hook('PreToolUse')),
    ...permissionRequestResults.map(hook('PermissionRequest')),
  ];
}

/** The file tools refuse to change a file that the session has not read. An app can vouch for a read. */
function readSteps(files: string[], surface: Surface): NonNullable<ScenarioInput['steps']> {
  if (surface !== 'terminal')
    return files.map((file) => ({ control: { subtype: 'seed_read_state', path: file, mtime: 4e12 } }));
  const calls = files.map((file_path) => ({ tool: 'Read', input: { file_path } }));
  return calls.length > 0 ? [{ say: 'Read.', replies: [{ calls }], prompts: 'allow' }] : [];
}

/** One session for questions that differ only in their call. Its last calls are theirs. */
export function scenarioFor(question: PermissionQuestion, calls: Call[]): ScenarioInput {
  const { settings, mode, trusted = true, home, cwd, skillTools, symlinks = {} } = question;
  const { projectRoot = question.root ?? '/srv/app', root = projectRoot } = question;
  const surface = surfaceOf(question);
  const skill = skillTools ? 'granting' : question.invokedSkill;
  const directories = [...directoriesOf(question), ...(cwd ? [cwd] : [])];
  const searchTools = calls.some(({ tool }) => tool === 'Grep' || tool === 'Glob');
  const absolute = (file: string) => (file.startsWith('~/') ? file : path.resolve(projectRoot, file));
  const isLinked = (file: string) => Object.keys(symlinks).some((link) => `${file}/`.startsWith(`${link}/`));
  const implied = [
    ...FILES.map((file) => [file, 'a\n'] as const),
    ...directories.map((folder) => [folder, { directory: true }] as const),
    ...calls.flatMap(filesFor),
    ...(skillTools
      ? [
          [
            '~/.claude/skills/granting/SKILL.md',
            `---\nallowed-tools: ${JSON.stringify(skillTools)}\n---\nDo it.`,
          ] as const,
        ]
      : []),
  ].map(([file, content]) => [absolute(file), content] as const);
  const changed = calls
    .filter(({ tool, input }) => tool !== 'Read' && input?.old_string !== '')
    .flatMap((call) => {
      const file = fileOf(call);
      const isNew =
        call.tool === 'Write' && !isConfiguration(file ?? '') && !question.files && surface === 'terminal';
      return file && !isNew ? absolute(file) : [];
    });
  // The first shell command of a session is checked more strictly than later ones, so it is never a question's.
  const setUp = { tool: 'Bash', input: { command: `${cwd ? `cd '${cwd}' && ` : ''}true ${SET_UP}` } };
  const hooks = hooksFor(question);
  const say = skill ? `/${skill}` : 'Go.';
  const trust = { hasTrustDialogAccepted: trusted };
  return {
    ...{
      surface,
      settings,
      mode,
      home,
      root,
      hooks,
      cwd: projectRoot,
      keepRequests: false,
      timeoutMs: 900_000,
    },
    state: { projects: { [root]: trust, [projectRoot]: trust } },
    files: {
      ...Object.fromEntries(implied.filter(([file]) => !isLinked(file))),
      ...treeOf(question),
      '/probe/prefix': { script: SHELL_PREFIX },
    },
    env: { CLAUDE_CODE_SHELL_PREFIX: '/probe/prefix' },
    mcp: mcpServers(calls),
    // A hook in the person's place would be heard before this key refuses the prompt.
    ...(surface === 'terminal' &&
      JSON.stringify([settings?.user, settings?.managed]).includes('denyInsteadOfPrompting":true') && {
        prompts: 'none',
      }),
    // A hook races the prompt, so the prompt is answered late.
    promptDelayMs: question.permissionRequestResults?.length ? 1500 : 0,
    args: [
      ...flag('--allowedTools', question.allowedTools),
      ...flag('--disallowedTools', question.disallowedTools),
      ...flag('--add-dir', question.additionalDirectories),
      ...flag(
        '--tools',
        searchTools ? [[...new Set(['Bash', 'Read', ...calls.map(({ tool }) => tool)])].join()] : [],
      ),
    ],
    steps: [
      ...readSteps(changed, surface),
      ...(hooks.length > 0
        ? [{ say: 'Start.', replies: [setUp] }, { shell: ': > /tmp/asking' }, { say, replies: [{ calls }] }]
        : [{ say, replies: [setUp, { calls }] }]),
    ],
  };
}
