import * as fc from 'fast-check';
import { runs } from '../../runs.ts';

export const RUNS = runs(200, 20261225);

const RULES = [
  ...[
    'Bash',
    'Bash(git *)',
    'Bash(git push *)',
    'Bash(git push --force)',
    'Bash(npm test)',
    'Bash(npm:*)',
    'Bash(rm -rf *)',
  ],
  ...[
    'Bash(git push:*main)',
    'Bash(sudo :* )',
    'Bash(npm test',
    'bash(ls)',
    'Bash(npm run test *)',
    'Bash(curl * | sh)',
  ],
  ...[
    'Read',
    'Read(.env)',
    'Read(/home/dev/**)',
    'Read(~/**)',
    'Read(!.env)',
    'Edit(src/**)',
    'Edit(src/*.ts)',
    'Write(src/**)',
  ],
  ...[
    'WebFetch(example.com)',
    'WebFetch(domain:example.com)',
    'mcp__docs',
    'mcp__docs__find',
    'mcp__Docs__*',
    '*',
    'Agent(Explore)',
  ],
];

const rules = fc.array(
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...RULES) }, { weight: 1, arbitrary: fc.string() }),
  { maxLength: 5 },
);
const hooks = [
  { matcher: 'Bash', hooks: [{ type: 'command', command: 'SECRET=1 /SECRET/guard.sh SECRET' }] },
];
const sometimesWrong = (value) =>
  fc.oneof({ weight: 6, arbitrary: value }, { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) });

const settingsObject = fc.record(
  {
    permissions: fc.record({ allow: rules, ask: rules, deny: sometimesWrong(rules) }, { requiredKeys: [] }),
    env: sometimesWrong(fc.constant({ TOKEN: 'SECRET' })),
    apiKeyHelper: fc.constantFrom('SECRET', 'SECRET', 'SECRET', ['SECRET']),
    hooks: fc.record({
      PreToolUse: sometimesWrong(fc.constant(hooks)),
      Stop: fc.constantFrom(hooks, hooks, ['SECRET']),
    }),
  },
  { requiredKeys: ['permissions'] },
);

const HABITS = [
  (text) => `// SECRET\n${text}`,
  (text) => `\`\`\`json\n${text}\n\`\`\``,
  (text) => text.replace(/\}$/, ',}'),
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.slice(0, -1),
];

/** Settings files as people write them, mistakes included. Every private string in one is `SECRET`. */
export const settingsText = fc
  .tuple(settingsObject, fc.constantFrom(0, 2, '\t'), fc.nat(HABITS.length * 4))
  .map(([json, indent, habit]) => (HABITS[habit] ?? String)(JSON.stringify(json, null, indent)));

const PIECES = [
  ...'{}[],:"\'\\“”#\n\0\uFEFF ',
  '//',
  '/*',
  '*/',
  '```',
  'null',
  '"hooks"',
  '"PreToolUse"',
  '"__proto__"',
  '1e999',
];

/** Such a file with a stretch of it replaced by punctuation. */
export const damagedText = fc
  .tuple(settingsText, fc.nat(), fc.nat(8), fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }))
  .map(
    ([text, at, length, pieces]) =>
      text.slice(0, at % text.length) + pieces.join('') + text.slice((at % text.length) + length),
  );

const COMMANDS = [
  ...[
    'git push --force',
    'git -C api push',
    'npm test -- --watch',
    'npm run test:unit',
    'rm -rf dist/*',
    'ls',
    'npm test && git push',
  ],
  ...['make "a (b)" > out.txt', 'echo $(date)', 'FOO=1 make', 'for f in a b; do make; done', 'make \\\n all'],
];
const PATHS = [
  '/srv/app/.env',
  '/srv/app/src/a/[id].ts',
  '/srv/app/.git/config',
  '/home/dev/a (1).txt',
  '/etc/hosts',
];

export const call = fc.oneof(
  fc
    .oneof(fc.constantFrom(...COMMANDS), fc.constantFrom(...COMMANDS), fc.string())
    .map((command) => ({ tool: 'Bash', input: { command } })),
  fc.record({
    tool: fc.constantFrom('Read', 'Edit', 'Write'),
    input: fc.record({ file_path: fc.constantFrom(...PATHS) }),
  }),
  fc.constantFrom(
    { tool: 'WebFetch', input: { url: 'https://www.example.com/a' } },
    { tool: 'mcp__docs__find', input: {} },
    { tool: 'Agent', input: { subagent_type: 'Explore' } },
  ),
);
