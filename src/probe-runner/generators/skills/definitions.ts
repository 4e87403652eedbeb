// The text of skill and subagent files as people write them, mistakes included.
import type { Random } from '../../random.ts';

export const MCP_TOOLS = ['mcp__github__get_issue', 'mcp__github__create_pr', 'mcp__db__query'];

const SENTENCES = [
  'Builds the service and ships it to staging.',
  'Use when the user asks for a release, a hotfix or a rollback.',
  'Checks each migration for locks, missing indexes and lost data.',
  "Writes notes in the team's usual style (short, with links).",
  'Covers Postgres, Redis and the job queue.',
  'Do not use for one-line changes.',
];
const AWKWARD_SENTENCES = [
  'Triggers: deploy, ship, publish.',
  'Handles *.ts and `package.json` files.',
  'Closes tickets such as #142 when done.',
  'Say "go live" to start.',
  'Wraps output in <result> tags & sends it on.',
  'Résumé générator — für große Teams.',
  'リリースノートを作成します。',
  'Ships it 🚀 fast.',
  'Before --- and after.',
];
const TOOLS =
  `Read Read Grep Glob Bash Bash Edit Write WebFetch WebSearch Skill Agent Task NotebookEdit Monitor
  CronList AskUserQuestion ExitPlanMode TodoWrite MultiEdit read Bash(git:*) mcp__github mcp__github__* mcp__db__query mcp__*`.split(
    /\s+/,
  );
const SWITCHES = ['true', 'true', 'false', 'false', 'yes', 'No', '"true"', '0', 'ture'];
const HANDLER = '- type: command\n          command: "true"';

function prose(random: Random, most: number): string[] {
  const sentence = () => random.pick(random.chance(0.12) ? AWKWARD_SENTENCES : SENTENCES);
  return Array.from({ length: random.int(1, most) }, sentence);
}

function textValue(random: Random, sentences: string[]): string {
  const [line, indented] = [sentences.join(' '), sentences.join('\n  ')];
  return random.weighted([
    [12, line],
    [3, JSON.stringify(line)],
    [1, `'${line}'`],
    [2, `${random.pick(['>', '>-', '|', '|-'])}\n  ${indented}`],
    [1, indented],
  ]);
}

function listValue(random: Random, items: string[]): string {
  return random.weighted([
    [6, ` ${items.join(', ')}`],
    [1, ` ${items.join(' ')}`],
    [2, ` [${items.join(', ')}]`],
    [2, items.map((item) => `\n${random.pick(['  ', '  ', '\t'])}- ${item}`).join('')],
  ]);
}

function fileText(random: Random, fields: [probability: number, line: string][]): string {
  const yaml = fields.flatMap(([probability, line]) => (random.chance(probability) ? [line] : [])).join('\n');
  const body = `${random.pick(['# Steps\n\n', '\n', ''])}${prose(random, 3).join(' ')}\n`;
  const text = `---\n${yaml}\n---\n${body}`;
  return random.weighted([
    [40, text],
    [4, text.replaceAll('\n', '\r\n')],
    [1, `\uFEFF${text}`],
    [1, `\n${text}`],
    [1, `---\n${yaml}\n${body}`],
    [1, body],
  ]);
}

export function skillText(random: Random, name: string): string {
  const paths = random.sample(['src/**', '**/*.md', '"*.py"', '**'], random.int(1, 2));
  return fileText(random, [
    [0.6, `name: ${name}`],
    [0.03, 'description: An older description.'],
    [0.93, `description: ${textValue(random, prose(random, random.chance(0.12) ? 45 : 7))}`],
    [0.2, `when_to_use: ${textValue(random, prose(random, 4))}`],
    [0.15, `argument-hint: ${random.pick(['[issue]', '[file] [format]', '<branch>'])}`],
    [0.15, `disable-model-invocation: ${random.pick(SWITCHES)}`],
    [0.12, `user-invocable: ${random.pick(SWITCHES)}`],
    [0.15, `allowed-tools:${listValue(random, random.sample(TOOLS, 2))}`],
    [0.08, `paths:${listValue(random, paths)}`],
    [0.08, 'metadata:\n  owner: platform'],
  ]);
}

export function agentText(random: Random, name: string): string {
  const tools = (most: number) => listValue(random, random.sample(TOOLS, random.int(0, most)));
  const event = random.pick(['PreToolUse', 'PostToolUse']);
  return fileText(random, [
    [0.95, `name: ${random.chance(0.03) ? `team:${name}` : name}`],
    [0.95, `description: ${textValue(random, prose(random, 3))}`],
    [0.65, `tools:${random.chance(0.05) ? ' "*"' : tools(6)}`],
    [0.3, `disallowedTools:${tools(3)}`],
    [0.05, `allowed-tools:${tools(2)}`],
    [0.3, `model: ${random.pick(['inherit', 'sonnet', 'opus', 'haiku'])}`],
    [0.2, `permissionMode: ${random.pick(['plan', 'plan', 'acceptEdits', 'dontAsk', 'Plan'])}`],
    [0.15, `memory: ${random.pick(['user', 'project', 'local', 'true'])}`],
    [0.12, `background: ${random.pick(SWITCHES)}`],
    [
      0.1,
      `hooks:\n  ${event}:\n    ${random.pick([`- matcher: Bash\n      hooks:\n        ${HANDLER}`, '- command: "true"'])}`,
    ],
  ]);
}
