// Every fix to a file keeps what its writer meant. Each property starts from that meaning, and then miswrites it.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { runs } from '../../runs.ts';
import { bash, read } from '../permissions/ask.ts';

/** The question once every fix on offer has been taken, or nothing if a problem is left that has none. */
function mended(question, check = () => undefined, fixesLeft = 12) {
  const problems = evaluate(question).diagnostics.filter(({ severity }) => severity !== 'info');
  const fix = problems.find((problem) => problem.fix)?.fix;
  if (!fix) return problems.length > 0 ? undefined : question;
  expect(fixesLeft, 'The fixes never settle').toBeGreaterThan(0);
  const next = applyFix(question, fix);
  check(next);
  return mended(next, check, fixesLeft - 1);
}

/** Runs a property that returns whether its input was mended, and requires that most were. */
async function holdsForFixes(arbitrary, predicate) {
  let [count, total] = [0, 0];
  await fc.assert(
    fc.property(arbitrary, (input) => void (total++, (count += Number(predicate(input))))),
    runs(400),
  );
  expect(count / total).toBeGreaterThan(0.5);
}

const slips = (list) => fc.subarray(list, { minLength: 1, maxLength: 3 });
const miswritten = (text, made) => made.reduce((next, [from, to]) => next.replace(from, to), text);
const write = (file_path) => ({ tool: 'Write', input: { file_path } });

test('a mended hook runs for exactly the calls that its rules name', async () => {
  const calls = [
    bash('git push a'),
    bash('npm test'),
    bash('ls'),
    write('/srv/app/a.ts'),
    write('/srv/app/a.md'),
    read('/srv/app/a.ts'),
    { tool: 'mcp__a__x' },
  ];
  const named = {
    'Bash(git push *)': [0],
    'Bash(npm *)': [1],
    'Write(*.ts)': [3],
    Write: [3, 4],
    Read: [5],
    Raed: [5],
    mcp__a: [6],
  };
  const input = fc.record({
    rules: fc.shuffledSubarray(Object.keys(named), { minLength: 1, maxLength: 3 }),
    key: fc.constantFrom('matcher', 'if'),
    joint: fc.constantFrom('|', ', ', ' | '),
    isCut: fc.boolean(),
  });
  await holdsForFixes(input, ({ rules, key, joint, isCut }) => {
    const text = rules.join(joint).replace(isCut ? /\)$/ : /$^/, '');
    const handler = { type: 'command', command: './guard.sh', timeout: 7 };
    const group = key === 'if' ? { hooks: [{ ...handler, if: text }] } : { matcher: text, hooks: [handler] };
    const question = mended({
      kind: 'hook-settings',
      event: 'PreToolUse',
      settings: { project: JSON.stringify({ hooks: { PreToolUse: [group] } }) },
    });
    if (!question) return false;
    const firing = calls.map((call) => evaluate({ ...question, call }).hooks.some(({ fires }) => fires));
    expect(firing).toEqual(calls.map((_, index) => rules.some((rule) => named[rule].includes(index))));
    for (const { hooks } of JSON.parse(question.settings.project).hooks.PreToolUse)
      for (const one of hooks) expect(one).toMatchObject(handler);
    return true;
  });
});

test('mended settings are the ones that were meant', async () => {
  const meant = {
    env: { A: 'KEEP1' },
    permissions: {
      allow: ['Bash(KEEP2 *)'],
      deny: ['Edit(KEEP3/**)', 'Read(~/KEEP4)'],
      defaultMode: 'acceptEdits',
    },
    hooks: { Stop: [{ hooks: [{ type: 'command', command: 'KEEP5', timeout: 30 }] }] },
  };
  const made = slips([
    ['"permissions"', '"permisions"'],
    ['"deny"', '"denied"'],
    ['Edit(', 'Write('],
    ['~/', '$HOME/'],
    ['Bash(', 'bash('],
    ['acceptEdits', 'accept-edits'],
    ['30', '"30"'],
    ['"Stop"', '"stop"'],
    ['"KEEP1"', '"KEEP1",'],
    ['"KEEP5"', "'KEEP5'"],
    [/\],/, ']'],
    [/\s+\],/, ','],
    ['"timeout"', '"timeOut"'],
    ['"type": "command",', ''],
    ['"command",', '"script",'],
  ]);
  await holdsForFixes(made, (list) => {
    const keepsAll = ({ settings }) => expect(new Set(settings.project.match(/KEEP\d/g)).size).toBe(5);
    const question = mended(
      { kind: 'audit', settings: { project: miswritten(JSON.stringify(meant, null, 2), list) } },
      keepsAll,
    );
    if (question) expect(JSON.parse(question.settings.project)).toEqual(meant);
    return Boolean(question);
  });
});

test('a mended skill or subagent is read as the one that was meant', async () => {
  const files = {
    '.claude/agents/a.md':
      '---\nname: a\ndescription: KEEP1\n\ntools: Read, WebFetch\nbackground: true\n---\nKEEP2\n',
    '.claude/skills/b/SKILL.md':
      '---\ndescription: KEEP1\nwhen_to_use: KEEP3\nuser-invocable: false\npaths:\n  - "**"\n---\nKEEP2\n',
  };
  const made = slips([
    [/^/, '\n'],
    [/\n---\n(?=KEEP2)/, '\n'],
    ['tools:', '  tools:'],
    ['tools:', 'allowed-tools:'],
    ['WebFetch', 'webfech'],
    ['true', 'ture'],
    ['false', 'flase'],
    ['when_to_use', 'when-to-use'],
    ['"**"', '**'],
    [/\n/g, '\r\n'],
  ]);
  const outcome = (question) => {
    const { listing, commands, agents } = evaluate(question);
    return { listing, commands, agents };
  };
  await holdsForFixes(fc.tuple(fc.constantFrom(...Object.entries(files)), made), ([[path, text], list]) => {
    const keepsAll = (next) => expect(next.files[path].match(/KEEP\d/g)).toEqual(text.match(/KEEP\d/g));
    const question = mended({ kind: 'skills', files: { [path]: miswritten(text, list) } }, keepsAll);
    if (question) expect(outcome(question)).toEqual(outcome({ kind: 'skills', files: { [path]: text } }));
    return Boolean(question);
  });
});

test('a mended rule file loads for the files that it names, and no others', async () => {
  const text = '---\npaths:\n  - "**/*.ts" # KEEP1\n  - "/lib/**"\n---\nKEEP2\n';
  const made = slips([
    ['paths', 'globs'],
    ['"**/*.ts"', '**/*.ts'],
    ['"/lib', '"./lib'],
    [/\n/g, '\r\n'],
  ]);
  await holdsForFixes(made, (list) => {
    const question = mended({
      kind: 'context',
      files: { '/srv/app/.claude/rules/a.md': miswritten(text, list) },
    });
    if (!question) return false;
    expect(JSON.stringify(question)).toMatch(/KEEP1.*KEEP2/);
    const loads = (path) => evaluate({ ...question, calls: [read(`/srv/app/${path}`)] }).loaded.length;
    expect(['a.ts', 'lib/a.md', 'a.md'].map(loads)).toEqual([1, 1, 0]);
    return true;
  });
});

test('a mended loop keeps its rounds, and is no longer endless', async () => {
  const round = fc.record({
    toolTurns: fc.nat(2),
    returns: fc.constantFrom('exit-2', 'block', 'exit-1'),
    text: fc.string(),
  });
  await holdsForFixes(fc.array(round, { minLength: 1, maxLength: 3 }), (rounds) => {
    const question = mended({ kind: 'stop-loop', rounds });
    if (!question) return false;
    expect(question.rounds.map(({ text }) => text)).toEqual(rounds.map(({ text }) => text));
    expect(['nothing', 'exit-1']).not.toContain(evaluate(question).endedBy);
    return true;
  });
});
