import { describe, expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { AGENT, agent, ask, file, SKILL } from './ask.ts';

const PERSONAL = '~/.claude/skills/deploy/SKILL.md';

describe('which definition wins', () => {
  test('the personal skill, but the project subagent', () => {
    const { skills, agents } = ask({
      files: {
        [SKILL]: 'Project',
        [PERSONAL]: 'Personal',
        [AGENT]: agent(),
        '~/.claude/agents/mine.md': agent(),
      },
    });
    expect(skills.map(({ scope, state }) => [scope, state])).toEqual([
      ['project', 'shadowed'],
      ['user', 'active'],
    ]);
    expect(agents.map(({ scope, state }) => [scope, state])).toEqual([
      ['project', 'active'],
      ['user', 'shadowed'],
    ]);
  });

  test('Claude gets the next skill when it may not invoke the winner', () => {
    const { skills } = ask({
      files: { [SKILL]: 'Project', [PERSONAL]: file('disable-model-invocation: true') },
    });
    expect(skills).toMatchObject([
      { user: false, model: true },
      { user: true, model: false },
    ]);
  });

  test('a skill that waits for its paths shadows nothing', () => {
    const { skills } = ask({ files: { [SKILL]: 'Project', [PERSONAL]: file('paths: src/**') } });
    expect(skills.map(({ state }) => state)).toEqual(['active', 'waiting']);
  });

  test('a name that objects inherit has no override or usage', () => {
    expect(ask({ files: { '.claude/skills/constructor/SKILL.md': 'Text' } }).listing[0]).toBe(
      '- constructor: Text',
    );
  });
});

describe('the listing', () => {
  test('shows where a description is cut, in the answer and in the file', () => {
    const text = file('description: >-', '  one two', '  three four', 'when_to_use: five');
    const { entries, diagnostics } = ask({ files: { [SKILL]: text }, skillListingMaxDescChars: 11 });
    expect(entries[0]).toMatchObject({ state: 'cut', shown: 'one two th', lost: 'ree four - five' });
    expect(diagnostics[0]?.span).toMatchObject({ line: 4, column: 5 });
  });

  test('each fix for the budget brings the description back', () => {
    const question = { files: { [SKILL]: 'Ships it.' }, contextWindow: 200_000 };
    const { entries, fixes, summary } = ask(question);
    expect(entries[0]?.state).toBe('dropped');
    expect(summary).toBe('The listing is over budget, so Claude sees only the name of `deploy`.');
    expect(fixes.map((fix) => ask(applyFix(question, fix)).entries[0]?.state)).toEqual(['whole', 'whole']);
  });

  test('offers no fix that would leave a description dropped', () => {
    const { fixes } = ask({ files: { [SKILL]: 'Ships it.' }, characterBudget: 5 });
    expect(fixes.flatMap(({ edits }) => edits[0]?.field)).toEqual(['characterBudget']);
  });
});

describe('a subagent', () => {
  test('is told why it lacks each tool that it names', () => {
    const files = {
      [AGENT]: agent('tools: Bash, Grep, CronList, Workflow, Nope, Write', 'disallowedTools: Write'),
    };
    const [report] = ask({ files, runInBackground: true }).agents;
    expect(report?.tools).toEqual(['Bash']);
    expect(report?.withheld.map(({ name, claim }) => [name, claim])).toEqual([
      ['Grep', 'subagent-search-tools'],
      ['CronList', 'subagent-background-tools'],
      ['Workflow', 'subagent-inherits-tools'],
      ['Nope', 'subagent-unknown-tools'],
      ['Write', 'subagent-disallowed-tools'],
    ]);
  });

  test('with a broken guard hook loads only on the oldest version', () => {
    const files = { [AGENT]: agent('hooks:', '  PreToolUse: check.sh') };
    expect(['2.1.251', '2.1.284'].map((version) => ask({ files, version }).agents[0]?.state)).toEqual([
      'active',
      'skipped',
    ]);
  });
});

describe('limits', () => {
  test('a file over a limit is reported, and the others are still answered', () => {
    const { diagnostics, commands } = ask({
      files: { [SKILL]: file('description: Ships.'), [AGENT]: file(`a: ${'['.repeat(99)}`) },
    });
    expect(diagnostics).toMatchObject([{ code: 'over-limit', field: ['files', AGENT] }]);
    expect(commands).toEqual(['deploy']);
  });

  test('too many files are refused', () => {
    const files = Object.fromEntries(
      Array.from({ length: 2001 }, (_, index) => [`.claude/commands/${index}.md`, '']),
    );
    expect(evaluate({ kind: 'skills', files })).toMatchObject({ error: { field: ['files'] } });
  });
});

test('a subagent without its `---` lines is skipped, and the trace says so once', () => {
  const { summary, agents, trace } = ask({ files: { [AGENT]: 'name: reviewer\ndescription: Reviews.\n' } });
  expect(summary).toContain('does not read `reviewer`');
  expect(agents[0].state).toBe('skipped');
  expect(trace.filter(({ claim }) => claim === 'subagent-needs-frontmatter')).toHaveLength(1);
});
