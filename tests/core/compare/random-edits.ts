// Random edits to the settings of the generators' sessions, each with the truth about those sessions' calls.
import { evaluate, MEASURED_VERSIONS } from '#core';
import { generate as permissions } from '#src/probe-runner/generators/permission.ts';
import { rule } from '#src/probe-runner/generators/permission/rules.ts';
import { generate as sessions } from '#src/probe-runner/generators/sessions.ts';
import { Random } from '#src/probe-runner/random.ts';

const LISTS = ['allow', 'ask', 'deny'];
const LOOSEST_FIRST = ['allow', 'classifier', 'ask', 'deny'];
const REWRITES = [
  [/ \*\)$/, ')'],
  [/:\*\)$/, ' *)'],
  [/ \S+( \*|:\*)?\)$/, ' *)'],
  [/( \*|:\*)\)$/, ' --force *)'],
  [/^Edit\(/, 'Write('],
  [/^(Read|Edit)\((\.\/)?/, '$1(/'],
  [/\/\*\*\)$/, '/*)'],
  [/\*\*\//, ''],
  [/\(.*\)$/, ''],
  [/\)$/, ''],
];

/** Each changes one file in place. */
function editsOf(random, commands) {
  const listIn = (file, name = random.pick(LISTS)) => (file.permissions[name] ??= []);
  const take = (list) => list.splice(random.int(0, list.length - 1), 1);
  const set = (object, key, ...values) => (object[key] = random.pick(values));
  const sandbox = (file) => (file.sandbox ??= { enabled: true });
  return [
    [6, (file) => listIn(file).push(rule(random, commands))],
    [6, (file) => take(listIn(file))],
    [3, (file) => listIn(file).push(...take(listIn(file)))],
    [
      6,
      (file, list = listIn(file)) =>
        list.push(
          ...take(list).map((text) =>
            text.replace(...random.pick(REWRITES.filter(([from]) => from.test(text)).concat([[/^/, '']]))),
          ),
        ),
    ],
    [
      1,
      (file) =>
        listIn(file, random.pick(['ask', 'deny'])).push(
          `Read(!${random.pick(['*.md', '.env.*', 'src/**'])})`,
        ),
    ],
    [
      1,
      (file) =>
        set(
          file.permissions,
          'defaultMode',
          'default',
          'acceptEdits',
          'plan',
          'auto',
          'dontAsk',
          'bypassPermissions',
        ),
    ],
    [
      1,
      (file) => set(file.permissions, 'additionalDirectories', [], ['/'], ['../lib'], ['~/.ssh'], ['/tmp']),
    ],
    [
      1,
      (file) =>
        set(
          file.permissions,
          random.pick(['disableAutoMode', 'disableBypassPermissionsMode']),
          'disable',
          undefined,
        ),
    ],
    [
      1,
      (file) =>
        set(
          file.permissions,
          random.pick(['blockReadsOutsideWorkingDirectories', 'denyInsteadOfPrompting']),
          true,
          false,
        ),
    ],
    [1, (file) => set(file, random.pick(['model', 'cleanupPeriodDays']), [], 'x')],
    [
      1,
      (file) =>
        set(
          sandbox(file),
          random.pick(['enabled', 'autoAllowBashIfSandboxed', 'allowUnsandboxedCommands']),
          true,
          false,
        ),
    ],
    [1, (file) => set(sandbox(file), 'excludedCommands', [], [`${random.pick(commands).split(' ')[0]} *`])],
  ];
}

const sideOf = ({ project, local, ...settings }) => ({
  settings,
  files: Object.fromEntries(
    Object.entries({ '.claude/settings.json': project, '.claude/settings.local.json': local }).flatMap(
      ([path, file]) => (file ? [[path, JSON.stringify(file)]] : []),
    ),
  ),
});

export function trial(seed) {
  const random = new Random(seed);
  const questions = (random.chance(0.75) ? permissions : sessions)(seed, 60, 'app');
  const [{ settings = {}, mode: chosen }] = questions;
  const calls = questions.filter((one) => one.settings === questions[0].settings).map(({ call }) => call);
  const commands = [
    'ls',
    ...calls.flatMap(({ input: { command } }) => (/^[\w ./-]+$/.test(command ?? '') ? command : [])),
  ];
  const before = structuredClone({ project: {}, ...settings });
  const after = structuredClone(before);
  const file = after[random.pick(Object.keys(after))];
  file.permissions ??= {};
  random.weighted(editsOf(random, commands))(file);

  const session = {
    mode: random.chance(0.5) ? chosen : undefined,
    version: random.chance(0.3) ? random.pick(MEASURED_VERSIONS) : undefined,
  };
  const verdict = (settings, call, more = {}) =>
    evaluate({
      kind: 'permission',
      ...session,
      settings,
      call,
      hookResults: [],
      permissionRequestResults: [],
      ...more,
    }).decision;
  const rank = (settings, call) => LOOSEST_FIRST.indexOf(verdict(settings, call));
  return {
    before,
    after,
    verdict,
    loosened: calls.find((call) => rank(after, call) < rank(before, call)),
    answer: evaluate({ kind: 'compare', ...session, before: sideOf(before), after: sideOf(after) }),
  };
}
