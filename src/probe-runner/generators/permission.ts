import type { Surface } from '#src/claims/surfaces.ts';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';
import { commandLine, simpleCommand } from './permission/commands.ts';
import { rule } from './permission/rules.ts';

const CALLS_PER_SESSION = 60;

const FOLDERS =
  `/srv/app /srv/app /srv/app/src /srv/app/src/ui /srv/app/docs /srv/app/docs/api /srv/app/secrets
  /srv/app/packages/api/src /srv/app/packages/api/secrets /srv/app/.claude /srv/app/.vscode /srv/app/.git/hooks
  /srv/lib /tmp /home/dev /home/dev/.ssh /home/dev/.claude/secrets`.split(/\s+/);
const NAMES = ['#.ts', '#.ts', '#.md', '#.pem', '#.txt', '#.log', '.env.#'];
const HOSTS = `example.com www.example.com a.b.example.com EXAMPLE.org:8443 example.com.test docs.python.org
  developer.mozilla.org github.com`.split(/\s+/);
const MCP_TOOLS = ['mcp__db__query', 'mcp__db__list_tables', 'mcp__team-chat__post'];

function fileCall(random: Random, serial: number) {
  const file_path = `${random.pick(FOLDERS)}/${random.pick(NAMES).replace('#', `file${serial}`)}`;
  return random.pick([
    { tool: 'Read', input: { file_path } },
    { tool: 'Write', input: { file_path, content: 'a' } },
    // An edit that creates its file needs no earlier read, which the rules might refuse.
    { tool: 'Edit', input: { file_path, old_string: '', new_string: 'b' } },
  ]);
}

function call(random: Random, commands: string[], serial: number) {
  const next = () => (random.chance(0.7) ? random.pick(commands) : simpleCommand(random));
  const timeout = random.chance(0.05) ? { timeout: 60_000 } : {};
  const model = random.chance(0.3) ? { model: 'opus' } : {};
  const agent = {
    subagent_type: random.pick(['Explore', 'Plan']),
    description: 'Look',
    prompt: 'Look.',
    ...model,
  };
  return random.weighted<() => object>([
    [70, () => ({ tool: 'Bash', input: { command: commandLine(random, next), ...timeout } })],
    [20, () => fileCall(random, serial)],
    [4, () => ({ tool: 'WebFetch', input: { url: `https://${random.pick(HOSTS)}/a`, prompt: 'Summarise' } })],
    [4, () => ({ tool: random.pick(MCP_TOOLS), input: { sql: random.pick(['select 1', 'drop table a']) } })],
    [1, () => ({ tool: 'Skill', input: { skill: random.pick(['deploy', 'deploy-docs', 'review']) } })],
    [1, () => ({ tool: 'Agent', input: agent })],
  ])();
}

function session(random: Random, commands: string[], surface: Surface) {
  // In the terminal, each call that reaches the classifier ends its run, and no session starts without trust.
  const hasClassifier = surface !== 'terminal';
  const rules = (most: number) => Array.from({ length: random.int(0, most) }, () => rule(random, commands));
  const sometimes = (probability: number, fields: object) => (random.chance(probability) ? fields : {});
  const mode = random.weighted([
    [40, 'default'],
    [20, 'acceptEdits'],
    [10, 'plan'],
    [hasClassifier ? 10 : 0, 'auto'],
    [8, 'dontAsk'],
    [12, 'bypassPermissions'],
  ]);
  const scopes = random.sample(['managed', 'user', 'project', 'local'], random.int(1, 3));
  const permissions = () => ({
    ...{ allow: rules(16), ask: rules(3), deny: rules(5) },
    ...sometimes(0.1, { additionalDirectories: [random.pick(['../lib', '/tmp', '~/'])] }),
    ...sometimes(mode === 'plan' ? (hasClassifier ? 0.4 : 1) : 0.03, { disableAutoMode: 'disable' }),
    ...sometimes(0.03, { disableBypassPermissionsMode: 'disable' }),
  });
  return {
    settings: Object.fromEntries(scopes.map((scope) => [scope, { permissions: permissions() }])),
    mode,
    ...sometimes(surface === 'terminal' ? 0 : 0.1, { trusted: false }),
    ...sometimes(0.1, { allowedTools: rules(4), disallowedTools: rules(2) }),
    ...sometimes(0.06, { additionalDirectories: ['/srv/lib'] }),
    ...sometimes(0.12, { hookDecision: random.pick(['allow', 'allow', 'allow', 'ask', 'ask', 'deny']) }),
  };
}

/** Sessions whose rules and calls are drawn around the same commands, so that rules often match or nearly match. */
export function generate(seed: number, count: number, surface: Surface): Question[] {
  const random = new Random(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    const commands = Array.from({ length: 20 }, () => simpleCommand(random));
    const fields = session(random, commands, surface);
    for (let serial = 0; serial < CALLS_PER_SESSION; serial++) {
      questions.push({ kind: 'permission', ...fields, call: call(random, commands, serial) });
    }
  }
  return questions.slice(0, count);
}
