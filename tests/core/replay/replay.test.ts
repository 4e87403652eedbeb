import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { generate } from '#src/probe-runner/generators/permission.ts';
import { runs } from '../../runs.ts';

const bash = (command, times = 1, more = {}) => ({ tool: 'Bash', input: { command }, times, ...more });
const file = (tool, file_path, more = {}) => ({ tool, input: { file_path }, ...more });
const replay = (history, permissions = {}, more = {}) =>
  evaluate({ kind: 'replay', history, settings: { project: { permissions } }, ...more });
const textsOf = (list) => list.map(({ rule }) => rule);
const offered = (...commands) => textsOf(replay(commands.map((command) => bash(command, 2))).rules);

test.each([
  [['go test ./a', 'go test -run X ./b 2>&1 | tail -5'], 'go test *'],
  [['npm run lint', 'npm run lint 2>&1'], 'npm run lint'],
  [['npm run test:unit -- a', 'CI=1 timeout 60 npm run test:unit'], 'npm run test:unit *'],
  [['git fetch origin main', 'git fetch origin topic'], 'git fetch origin *'],
  [['docker compose logs web -f', 'docker compose logs web --tail 5'], 'docker compose logs web *'],
  [['pnpm --filter web exec tsc --noEmit'], 'pnpm --filter web exec tsc *'],
  [['uv run python -m pytest -k a'], 'uv run python -m pytest *'],
  [['.venv/bin/ruff check .'], '.venv/bin/ruff check *'],
  [['./scripts/test.sh --fast'], './scripts/test.sh *'],
  [['git checkout -b a', 'git checkout -b b', 'git checkout .'], 'git checkout -b *'],
  [['git add notes'], 'git add *'],
  [['git stash', 'git stash drop'], 'git stash'],
  [['make test', 'make test -j4', 'make test deploy'], 'make test'],
  [['npm ci', 'npm install left-pad'], 'npm ci'],
])('%j is offered `%s` alone', (commands, content) => {
  expect(offered(...commands)).toEqual([`Bash(${content})`]);
});

test.each([
  [
    'code',
    'python3 -c "print(1)" · node /tmp/test.js · bash -c ls · npx left-pad · uv run evil.py · npm install a · go run . · sudo make test · docker run a · git -c a=b commit · sed -i s/a/b/ a · git fetch --upload-pack=a . · npm exec -c a · pnpm dlx a · ls | xargs -0 sh',
  ],
  [
    'destroys',
    'rm -rf build · git reset --hard · git clean -fd · git branch -D a · git stash clear · make clean · npm run db:reset · kubectl delete pod a · git -C api checkout .',
  ],
  [
    'publishes',
    'git push · npm publish · gh pr merge 1 · cargo publish · npm run deploy:test · ./scripts/release.sh · terraform apply · pnpm --filter a publish',
  ],
  ['sends', 'curl localhost · gh api repos/a · ssh host ls · scp a host: · aws s3 ls'],
  ['secrets', 'gh auth token · kubectl get secrets'],
  ['unknown', 'acme frobnicate · npm run acme · /tmp/acme status'],
])('what is withheld as `%s` is never recommended', (risk, commands) => {
  for (const command of commands.split(' · ')) {
    const { rules, withheld } = replay([bash(command, 9)]);
    expect([rules, withheld.map((one) => one.risk)], command).toEqual([[], [risk]]);
  }
});

test('no rule holds a credential, or a value that was set before the command', () => {
  const key = 'ghp_abcdefghijklmnop1234567890';
  const answer = replay([bash(`TOKEN=hush npm test`), bash(`npm run test ${key}`), bash(`acme ${key}`)]);
  expect(JSON.stringify([textsOf(answer.rules), textsOf(answer.withheld)])).not.toMatch(/hush|ghp_/);
  expect(answer.causes.find(({ remedy }) => remedy).remedy).toContain('`env`');
});

test('path rules name the deepest shared folder, from the folder where each call ran', () => {
  const at = (name) => ({ projectRoot: `/Users/kim/code/${name}` });
  const answer = replay([
    file('Edit', '/Users/kim/code/a/src/api/one.ts', at('a')),
    file('Write', '/Users/kim/code/b/src/api/deep/two.ts', at('b')),
    file('Read', '/Users/kim/code/a/README.md', at('a')),
    file('Read', '/Users/kim/code/lib/docs/a.md', at('a')),
    file('Edit', '/Users/kim/code/a/package.json', at('a')),
    file('Read', '/Users/kim/.ssh/config', at('a')),
    bash('cat ../README.md', 1, { ...at('a'), cwd: '/Users/kim/code/a/src' }),
  ]);
  expect(answer).toMatchObject({ calls: 7, prompts: 5 });
  expect(textsOf(answer.rules)).toEqual(['Edit(/src/api/**)', 'Read(~/code/lib/docs/**)']);
  expect(textsOf(answer.withheld)).toEqual(['Edit(/package.json)', 'Read(~/.ssh/config)']);
});

test('a rule saves only whole lines, and rules that are needed together are chosen together', () => {
  const history = [
    bash('git add . && git commit -m a', 10),
    bash('go test ./a && git push', 50),
    bash('go test ./b', 4),
    bash('go vet ./a', 3),
  ];
  const { rules, withheld, saved } = replay(history, {}, { limit: 3 });
  expect(rules.map(({ rule, saves }) => [rule, saves])).toEqual([
    ['Bash(git add *)', 10],
    ['Bash(git commit *)', 10],
    ['Bash(go test *)', 4],
  ]);
  expect([saved, withheld[0].saves]).toEqual([14, 50]);
});

test('causes, unused rules and calls that cannot be judged are told apart', () => {
  const history = [
    bash('git push', 4),
    bash('cd a && git status', 3),
    bash('make test', 2),
    bash('cat /opt/a/b'),
    { tool: 'AskUserQuestion' },
    { tool: 'Bash' },
  ];
  const answer = replay(history, { ask: ['Bash(git push *)'], allow: ['Read(//opt/**)', 'Bash(tsc *)'] });
  expect(answer).toMatchObject({ calls: 12, prompts: 9, unjudged: 2, unused: [{ text: 'Bash(tsc *)' }] });
  expect(answer.causes.map(({ prompts, remedy }) => [prompts, remedy])).toEqual([
    [4, expect.stringContaining('Narrow it')],
    [3, expect.stringContaining('would end 3 of them')],
    [2, undefined],
  ]);
});

test('on generated sessions the counts are those of single questions, and the rules save exactly what is said', async () => {
  await fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 1e6 }))), (seed) => {
      const questions = generate(seed, 60, 'app');
      const { kind, call, hookDecision, ...session } = questions[0];
      const history = questions.map((one) => one.call);
      const answer = evaluate({ kind: 'replay', ...session, history });
      const prompting = (texts) => {
        const own = session.settings[answer.scope]?.permissions ?? {};
        const settings = {
          ...session.settings,
          [answer.scope]: { permissions: { ...own, allow: [...(own.allow ?? []), ...texts] } },
        };
        return history.filter((one) => evaluate({ kind, ...session, settings, call: one }).decision === 'ask')
          .length;
      };
      expect(prompting([])).toBe(answer.prompts);
      expect(answer.prompts - prompting(textsOf(answer.rules))).toBe(answer.saved);
    }),
    runs(60),
  );
}, 120_000);

test('the tester offers a prefix rule for Allow, or says why it is withheld', () => {
  const allowing = (command) =>
    evaluate({ kind: 'permission-advice', call: { tool: 'Bash', input: { command } } }).changes.find(
      ({ wanted }) => wanted === 'allow',
    );
  const { prefix, warning } = allowing('go test ./a && git add b');
  expect(warning).toBeUndefined();
  expect(JSON.parse(applyFix({}, prefix).settings.project).permissions.allow).toEqual([
    'Bash(go test *)',
    'Bash(git add *)',
  ]);
  const risky = allowing('git push origin main');
  expect([risky.prefix, risky.warning]).toEqual([
    undefined,
    '`Bash(git push *)` is withheld. It can publish, or change what others see.',
  ]);
});
