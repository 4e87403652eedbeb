import { bash, type ToolCall } from '../hooks/triggers.ts';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

interface Occurrence {
  event: string;
  call?: ToolCall;
  value?: string;
}

/** One CLI run answers all the questions about one occurrence. */
const QUESTIONS_PER_OCCURRENCE = 10;

const VALUES: Record<string, (string | undefined)[]> = {
  SessionStart: ['startup', 'resume', 'clear', 'compact', 'fork'],
  SessionEnd: ['other', 'clear'],
  Setup: ['init', 'maintenance'],
  InstructionsLoaded: ['session_start', 'include', 'nested_traversal', 'path_glob_match'],
  UserPromptExpansion: ['deploy', 'review-pr'],
  SubagentStart: ['general-purpose', 'Explore', 'code-reviewer'],
  SubagentStop: ['Plan', 'senior-code-reviewer'],
  PreCompact: ['manual'],
  PostCompact: ['manual'],
  PreModelSwitch: ['claude-haiku-4-5'],
  PostModelSwitch: ['claude-haiku-4-5'],
  Notification: ['elicitation_response'],
  Elicitation: ['notes', 'team-wiki'],
  ElicitationResult: ['notes'],
  StopFailure: ['server_error', 'model_not_found'],
  Interrupt: ['user'],
  ConfigChange: ['local_settings', 'user_settings'],
  DirectoryAdded: ['register_repo_root'],
  FileChanged: ['data.csv', '.envrc', 'Makefile'],
  ...Object.fromEntries(
    [
      'Stop',
      'UserPromptSubmit',
      'PostToolBatch',
      'MessageDisplay',
      'TaskCreated',
      'TaskCompleted',
      'CwdChanged',
      'WorktreeRemove',
    ].map((event) => [event, [undefined]]),
  ),
};

const PATHS = [
  'src/index.ts',
  'src/api/user.test.ts',
  'lib/src/m.js',
  '.env',
  'docs/README.md',
  'package.json',
].map((path) => `/srv/app/${path}`);
const OUTSIDE = ['/home/dev/notes.md', '/tmp/build/src/a.ts'];
const COMMANDS = [
  ...[
    'git status',
    'git push origin main',
    'git push --force',
    'git commit -m "Fix the build"',
    'git -C lib push',
    'git',
  ],
  ...[
    'npm test',
    'npm run build',
    'npm publish --dry-run',
    'rm -rf build',
    'ls -la',
    'make',
    'docker ps',
    'echo "git push"',
  ],
];

function command(random: Random): string {
  const [a, b] = [random.pick(COMMANDS), random.pick(COMMANDS)];
  return random.pick([
    ...[
      a,
      a,
      `${a} && ${b}`,
      `${a}; ${b}`,
      `${a} || ${b}`,
      `${a} 2>&1 | tail -5`,
      `${a} > out.log`,
      `cd src && ${a}`,
    ],
    ...[
      `CI=1 ${a}`,
      `timeout 60 ${a}`,
      `time ${a}`,
      `sudo ${a}`,
      `env CI=1 ${a}`,
      `nohup ${a} &`,
      `ls | xargs ${a}`,
    ],
    ...[`(${a})`, `if ${a}; then ${b}; fi`, `for f in a b; do ${a} $f; done`, `bash -c '${a}'`, `${a}\n${b}`],
    ...[
      `echo $(${a})`,
      `echo "Result: $(${a})"`,
      `${a} "$(pwd)"`,
      `${a} $TARGET`,
      `${a} "$TARGET"`,
      `${a} $HOME`,
    ],
    ...[`${a} && echo $(date)`, `${a} {a,b}`, `${a} *.ts`, `git commit -m "$(cat <<'EOF'\nFix\nEOF\n)"`],
  ]);
}

function fileCall(random: Random): ToolCall {
  const file_path = random.pick([...PATHS, ...OUTSIDE]);
  return random.pick([
    { tool: 'Read', input: { file_path } },
    { tool: 'Write', input: { file_path, content: 'a' } },
    { tool: 'Edit', input: { file_path, old_string: 'a', new_string: 'b' } },
  ]);
}

const OTHER_CALLS: ToolCall[] = [
  { tool: 'WebFetch', input: { url: 'https://example.com/', prompt: 'Summarise' } },
  { tool: 'Agent', input: { subagent_type: 'Explore', description: 'Look', prompt: 'Look' } },
  { tool: 'Skill', input: { skill: 'deploy' } },
  ...[
    'CronList',
    'ListAgents',
    'mcp__notes__get_item',
    'mcp__team-wiki__write_page',
    'mcp__github__create_issue',
  ].map((tool) => ({ tool, input: {} })),
];

function occurrence(random: Random): Occurrence {
  const event = random.pick(Object.keys(VALUES));
  return random.weighted<Occurrence>([
    [7, { event: 'PreToolUse', call: bash(command(random)) }],
    [3, { event: 'PreToolUse', call: fileCall(random) }],
    [3, { event: 'PreToolUse', call: random.pick(OTHER_CALLS) }],
    [1, { event: 'PostToolUse', call: random.pick([fileCall(random), bash(random.pick(COMMANDS))]) }],
    [
      1,
      random.pick([
        { event: 'PostToolUseFailure', call: bash('ls missing') },
        { event: 'PermissionRequest', call: bash('npm test') },
        { event: 'PermissionDenied', call: bash('npm publish') },
        { event: 'PreSkillShellCommand', call: bash('ls -la') },
      ]),
    ],
    [6, { event, value: random.pick(VALUES[event] ?? []) }],
  ]);
}

const OTHER_NAMES = [
  'Bash',
  'Edit',
  'Write',
  'Read',
  'MultiEdit',
  'Task',
  'WebFetch',
  'mcp__notes',
  'startup',
  'code-reviewer',
];

function matcher(random: Random, subject: string): string {
  const other = () => random.pick(OTHER_NAMES);
  const name = random.chance(0.7) ? subject : other();
  const [head, tail] = [name.slice(0, random.int(2, 5)), name.slice(-random.int(2, 5))];
  const server = name.replace(/^(mcp__.+?)__.*/, '$1');
  return random.pick([
    ...[
      name,
      name,
      `${other()}|${name}`,
      `${name}, ${other()}`,
      `${other()} | ${name}`,
      `${name} ${other()}`,
      ` ${name} `,
      `${name}|`,
    ],
    ...[
      name.toLowerCase(),
      name.toUpperCase(),
      head,
      tail,
      server,
      `${server}__.*`,
      `${server}__*`,
      'mcp__.*__(get|write).*',
    ],
    ...[
      '',
      '*',
      '.*',
      '.+',
      '**',
      `^${name}$`,
      `^${head}`,
      `${tail}$`,
      `${head}.*`,
      `${head}*`,
      `*${tail}`,
      `(${other()}|${name})`,
    ],
    ...[
      `^(?!${name}).*`,
      `${other()}|${head}.+`,
      `${other()}, ${name}.*`,
      `[A-Z]\\w+`,
      `${name}|.{30,}`,
      `(?i)${name}`,
      `/${name}/`,
    ],
    ...[
      `${name}(git *)`,
      `${name}(*)`,
      `${name}:.*\\.ts`,
      `(${name}`,
      `${other()}|${name}(npm:*)`,
      `${name}|*`,
    ],
  ]);
}

function filter(random: Random, call?: ToolCall): string {
  const words = random
    .pick([
      ...COMMANDS,
      ...(String(call?.input?.command).match(/(git|npm|rm|ls|docker)( [\w-]+)*/g) ?? []).flatMap((found) =>
        Array<string>(6).fill(found),
      ),
    ])
    .split(' ');
  const start = words.slice(0, random.int(1, 2)).join(' ');
  const commandRule = `Bash(${random.pick([`${start} *`, `${start} *`, `${start}:*`, `${start}*`, words.join(' '), '* --force', 'git * main'])})`;
  const path = random.pick([
    '*.ts',
    '*.md',
    '**/*.ts',
    'src/**',
    '**/src/**',
    '/src/**',
    'src/*',
    '.env',
    './docs/**',
    '~/**',
    '//tmp/**',
    '/srv/app/src/**',
    '*.test.*',
  ]);
  const tool = call?.tool ?? 'Bash';
  const pathRule = `${random.chance(0.7) ? tool : random.pick(['Read', 'Edit', 'Write'])}(${path})`;
  const odd = random.pick([
    tool,
    tool,
    `${tool}(*)`,
    'Task',
    'git *',
    'Bash(git *)|Bash(npm *)',
    'mcp__notes',
    'mcp__notes__*',
    'WebFetch(domain:example.com)',
    'Agent(Explore)',
    'Skill(deploy)',
  ]);
  if (random.chance(0.15)) return odd;
  return call?.input?.file_path ? pathRule : tool === 'Bash' ? commandRule : odd;
}

export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  return Array.from({ length: Math.ceil(count / QUESTIONS_PER_OCCURRENCE) }, () => occurrence(random))
    .flatMap((about) =>
      Array.from({ length: QUESTIONS_PER_OCCURRENCE }, () => {
        const subject = about.call?.tool ?? about.value ?? 'Bash';
        const hasSubject = about.call?.input?.command ?? about.call?.input?.file_path;
        const selector = random.chance(hasSubject ? 0.6 : about.call ? 0.2 : 0.05)
          ? { matcher: random.pick(['*', subject]), if: filter(random, about.call) }
          : { matcher: matcher(random, subject) };
        return { kind: 'matcher', ...about, ...selector };
      }),
    )
    .slice(0, count);
}
