// Permission questions about sessions with a sandbox, hooks, links, or a start away from the root.
import type { Surface } from '#src/claims/surfaces.ts';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';
import { commandLine, simpleCommand } from './permission/commands.ts';
import { rule } from './permission/rules.ts';

interface Made {
  session: object;
  calls: object[];
}

const words = (text: string) => text.trim().split(/\s+/);
const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const bash = (command: string, more?: object) => ({ tool: 'Bash', input: { command, ...more } });
const read = (file_path: string) => ({ tool: 'Read', input: { file_path } });
const write = (file_path: string) => ({ tool: 'Write', input: { file_path, content: 'a' } });

const SCOPES = ['managed', 'user', 'project', 'local'];
const SWITCHES = [
  'blockReadsOutsideWorkingDirectories',
  'blockWritesOutsideWorkingDirectories',
  'denyInsteadOfPrompting',
];
const WITH_SETTINGS = [
  'make MODE=fast',
  'kubectl get pods -l app=web',
  'docker run -e A=1 alpine',
  'make $TARGET',
  'go test -run=A',
];

function permissions(random: Random, commands: string[], allowed = 6) {
  const rules = (most: number) => times(random.int(0, most), () => rule(random, commands));
  return { allow: rules(allowed), ask: rules(2), deny: rules(3) };
}

function sandboxed(random: Random): Made {
  const commands = [...times(20, () => simpleCommand(random)), ...random.sample(WITH_SETTINGS, 2)];
  const some = (chance: number, key: string, value: unknown) =>
    random.chance(chance) ? { [key]: value } : {};
  const excluded = () =>
    random.pick(['%', '% *', '% *', '%:*']).replace('%', random.pick(commands).split(' ')[0] ?? '');
  const file = (index: number) => ({
    permissions: { ...permissions(random, commands), ...some(0.1, 'ask', ['Bash']) },
    sandbox: {
      enableWeakerNestedSandbox: true,
      ...(index === 0 ? { enabled: true } : some(0.2, 'enabled', false)),
      ...some(index === 0 ? 0.9 : 0.2, 'autoAllowBashIfSandboxed', random.chance(0.9)),
      ...some(0.3, 'allowUnsandboxedCommands', random.chance(0.3)),
      ...some(0.5, 'excludedCommands', times(4, excluded)),
    },
  });
  const settings = Object.fromEntries(
    random.sample(SCOPES, random.pick([1, 1, 2, 3])).map((scope, index) => [scope, file(index)]),
  );
  const call = () =>
    bash(
      commandLine(random, () => random.pick(commands)),
      some(0.12, 'dangerouslyDisableSandbox', true),
    );
  return { session: { settings }, calls: times(50, call) };
}

function hookResult(random: Random, hookEventName: string, commands: string[]): object {
  const updatedInput = random.chance(0.35) ? { command: random.pick(commands) } : undefined;
  const fields =
    hookEventName === 'PreToolUse'
      ? {
          permissionDecision: random.pick([
            'allow',
            'allow',
            'allow',
            'ask',
            'ask',
            'deny',
            undefined,
            undefined,
          ]),
          updatedInput,
        }
      : { decision: { behavior: random.pick(['allow', 'allow', 'deny']), updatedInput } };
  const json = JSON.stringify({ hookSpecificOutput: { hookEventName, ...fields } });
  return {
    exitCode: random.weighted([
      [16, 0],
      [3, 1],
      [1, 2],
    ]),
    stdout: random.weighted([
      [16, json],
      [2, ''],
      [1, 'checked'],
      [1, '{"decision":"approve"}'],
      [1, '{"decision":"deny"}'],
    ]),
    ...(random.chance(0.12) && { async: true }),
    ...(random.chance(0.15) && { onFailure: 'block' }),
  };
}

function hooked(random: Random): Made {
  const commands = times(8, () => simpleCommand(random));
  const results = (event: string, most: number) =>
    times(random.int(1, most), () => hookResult(random, event, commands));
  const atPrompt = random.chance(0.25);
  const sandbox = { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true };
  const session = {
    settings: {
      user: {
        permissions: { ...permissions(random, commands), denyInsteadOfPrompting: random.chance(0.1) },
        ...(random.chance(0.15) && { sandbox }),
      },
    },
    ...((!atPrompt || random.chance(0.4)) && { hookResults: results('PreToolUse', 3) }),
    ...(atPrompt && { permissionRequestResults: results('PermissionRequest', 2) }),
    ...(random.chance(0.15) && { skillTools: permissions(random, commands).allow }),
  };
  return { session, calls: commands.map((command) => bash(command)) };
}

const STARTS = words(
  '/srv/app /srv/app/packages/api /srv/app/packages/api/src /srv/app/.claude/worktrees/w /srv/app/.claude/worktrees/w/packages/api /srv/w',
);
const START_RULES = words(
  'Read(.env) Read(**/.env) Read(/.env) Read(/packages/**) Edit(/src/**) Edit(src/**) Edit(./**) Read(//srv/app/**) Edit(/packages/api/**)',
);

function started(random: Random): Made {
  const commands = ['make x', 'npm test', 'go test', 'cargo build', 'yarn add x'];
  const rules = (most: number) =>
    times(random.int(0, most), () =>
      random.chance(0.6) ? `Bash(${random.pick(commands)})` : random.pick(START_RULES),
    );
  const text = () =>
    JSON.stringify({
      permissions: {
        allow: rules(3),
        deny: rules(2),
        ...(random.chance(0.15) && { additionalDirectories: ['..'] }),
      },
    });
  const places = [
    ...STARTS.flatMap((folder) => [
      `${folder}/.claude/settings.json`,
      `${folder}/.claude/settings.local.json`,
    ]),
    ...[
      '/home/dev/.claude/settings.json',
      '/srv/.claude/settings.json',
      '/etc/claude-code/managed-settings.d/10-team.json',
    ],
  ];
  const projectRoot = random.pick(STARTS);
  const files = {
    ...Object.fromEntries(places.filter(() => random.chance(0.45)).map((place) => [place, text()])),
    '/srv/app/.claude/worktrees/w/.git': 'gitdir: /srv/app/.git/worktrees/w\n',
    '/srv/w/.git': 'gitdir: /srv/app/.git/worktrees/w2\n',
  };
  const folders = [...new Set([projectRoot, ...random.sample(STARTS, 2)])];
  return {
    session: {
      root: '/srv/app',
      projectRoot,
      files,
      ...(random.chance(0.2) && { additionalDirectories: [random.pick(STARTS)] }),
    },
    calls: [
      ...commands.map((command) => bash(command)),
      ...folders.flatMap((folder) => [
        read(`${folder}/.env`),
        write(`${folder}/src/new.ts`),
        bash(`cat ${folder}/.env`),
      ]),
    ],
  };
}

const LINKS = {
  '/srv/app/config/env': '/srv/app/.env',
  '/srv/app/state': '/srv/data',
  '/srv/app/lib': 'src',
  '/srv/app/keys': '/home/dev/.ssh',
  '/srv/app/alias': '/srv/app/state',
  '/srv/app/tools': '/srv/app/.vscode',
  '/srv/mirror': '/srv/app/src',
  '/srv/app/note.txt': '/srv/data/a.txt',
};
const LINKED_FOLDERS = words(
  '/srv/app/state /srv/app/lib /srv/app/keys /srv/app/alias /srv/app/tools /srv/mirror /srv/data /srv/app/src',
);
const LINK_RULES = words(
  '.env config/** /config/env state/** /state/** /lib/** lib/** /src/** src/** //srv/data/** //srv/mirror/** ~/.ssh/** /alias/** *.txt //srv/**',
);

function linked(random: Random): Made {
  const rules = (most: number) =>
    times(random.int(0, most), () => `${random.pick(['Read', 'Edit'])}(${random.pick(LINK_RULES)})`);
  const targets = words(
    '/srv/app/.env /srv/data/a.txt /srv/app/src/a.txt /home/dev/.ssh/a.txt /srv/app/.vscode/a.txt',
  );
  const existing = [
    ...LINKED_FOLDERS.map((folder) => `${folder}/a.txt`),
    '/srv/app/config/env',
    '/srv/app/note.txt',
    '/srv/app/.env',
  ];
  const inShell = (path: string) => path.replace('/srv/app/', '');
  const fresh = (index: number) => `${random.pick(LINKED_FOLDERS)}/new${index}.txt`;
  return {
    session: {
      settings: { project: { permissions: { allow: rules(5), ask: rules(1), deny: rules(2) } } },
      files: Object.fromEntries(targets.map((path) => [path, 'a'])),
      symlinks: LINKS,
      ...(random.chance(0.25) && {
        additionalDirectories: [random.pick(['/srv/data', '/srv/mirror', '/srv/app/state'])],
      }),
    },
    calls: [
      ...random.sample(existing, 7).map(read),
      ...times(6, (index) => write(fresh(index))),
      ...random.sample(existing, 6).map((path) => bash(`cat ${inShell(path)}`)),
      ...times(6, (index) =>
        bash(
          random
            .pick(['touch %', 'echo a > %', 'cp README.md %', 'rm %'])
            .replace('%', inShell(fresh(index))),
        ),
      ),
    ],
  };
}

function switched(random: Random): Made {
  const commands = times(20, () => simpleCommand(random));
  const file = {
    permissions: {
      ...permissions(random, commands, 16),
      [random.pick([...SWITCHES, SWITCHES[0] ?? ''])]: true,
    },
  };
  const paths = random.sample(
    words('/srv/app/src /srv/lib /tmp /home/dev /home/dev/.claude /srv/app/.vscode'),
    4,
  );
  return {
    session: { settings: { [random.pick(SCOPES)]: file } },
    calls: [
      ...times(25, () => bash(commandLine(random, () => random.pick(commands)))),
      ...paths.flatMap((folder) => [read(`${folder}/old.txt`), write(`${folder}/new.txt`)]),
    ],
  };
}

export function generate(seed: number, count: number, surface: Surface): Question[] {
  const random = new Random(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    const { session, calls } = random.weighted([
      [3, sandboxed],
      [5, hooked],
      [2, started],
      [2, linked],
      [1, switched],
    ])(random);
    // In the terminal, each call that reaches the classifier ends its run.
    const mode = random.weighted([
      [10, 'default'],
      [4, 'acceptEdits'],
      [2, 'dontAsk'],
      [2, 'bypassPermissions'],
      [surface === 'terminal' ? 0 : 1, 'auto'],
      [surface === 'terminal' ? 0 : 1, 'plan'],
    ]);
    questions.push(...calls.map((call) => ({ kind: 'permission', mode, ...session, call })));
  }
  return questions.slice(0, count);
}
