import { describe, expect, test } from 'vitest';
import { ask } from './ask.ts';

const NO_CURL = { deny: ['Bash(curl *)'] };
const BYPASS = { mode: 'bypassPermissions' };
const unsearched = ({ caveats }) => caveats.filter(({ text }) => text.includes('were not compared'));

describe('nested commands', () => {
  test.each([
    'echo ${x:-$(curl a)}',
    'echo "${x:-${y:-`curl a`}}"',
    'echo ${x/a/$(curl a)}',
    'echo "${x#"$(curl a)"}"',
    'echo ${x[$(curl a)]}',
    '[[ ! ( -f a && -n $(curl a) ) ]]',
    '[[ b =~ "$(curl a)" ]]',
    'echo $(( $(curl a) + 1 ))',
    'for ((i=0; i<$(curl a); i++)); do echo b; done',
    'case $(curl a) in b) echo b;; esac',
    'case b in $(curl a)) echo b;; esac',
    'declare -a x=($(curl a))',
    'cat <<EOF\n${x:-$(curl a)}\nEOF',
    'while read l; do echo b; done < <(curl a)',
    'echo {a,$(curl a)}',
  ])('a deny rule finds the one in %j', (line) => {
    const answer = ask(line, NO_CURL, BYPASS);
    expect(answer).toMatchObject({ decision: 'deny', rule: { text: 'Bash(curl *)' } });
    expect(unsearched(answer)).toEqual([]);
  });

  test.each([
    '[[ b =~ $(curl a) ]]',
    'x[$(curl a)]=1',
    'cat <<EOF\n`curl a`\nEOF',
    'while read l; do echo b; done <<EOF\n$(curl a)\nEOF',
    'coproc curl a',
  ])('a deny rule misses the one in %j, and a caveat says so', (line) => {
    const answer = ask(line, NO_CURL, BYPASS);
    expect(answer.decision).toBe('allow');
    expect(unsearched(answer)).toHaveLength(1);
    expect(ask(line, NO_CURL).decision).toBe('ask');
  });

  test.each(['echo ${x#$(curl a)}', 'echo ${x/$(curl a)/b}', 'echo $(( `curl a` + 1 ))'])(
    'the unreadable one in %j is a safety check on the newest version',
    (line) => {
      expect(ask(line, NO_CURL, BYPASS).decision).toBe('ask');
      expect(ask(line, NO_CURL, { ...BYPASS, version: '2.1.284' }).decision).toBe('allow');
    },
  );

  test('single quotes hold no command', () => {
    expect(ask("echo ${x:-'$(curl a)'}", NO_CURL, BYPASS).decision).toBe('allow');
  });

  test('a long sum is searched to its end', () => {
    expect(ask(`echo $(( $(curl a)${'+1'.repeat(20_000)} ))`, NO_CURL).decision).toBe('deny');
  });
});

describe('commands that a rule allows', () => {
  const allow = ['Bash(git *)', 'Bash(mkdir *)', 'Bash(touch *)', 'Bash(test *)', 'Bash([[ *)'];

  test.each([
    ['mkdir objects && git status', 'mkdir src/objects && git status'],
    ['git status; touch HEAD', 'ls; touch HEAD'],
    ['test a -eq 2', 'test 1 -eq 2'],
    ['test -t a', 'test -t 1'],
    ['[[ a -eq 2 ]]', '[[ 1 -eq 2 ]]'],
    ['git log @{u}..HEAD', "git log '@{u}..HEAD'"],
    ['git log stash@{"0"}', 'git log stash@{0}'],
    ["git log --grep='{a,b}'", "git log --grep '{a,b}'"],
  ])('%j prompts, unlike %j', (prompts, runs) => {
    expect([ask(prompts, { allow }).decision, ask(runs, { allow }).decision]).toEqual(['ask', 'allow']);
  });
});

test.each([
  ['wc --files0-from=.env', '2.1.284'],
  ['diff --from-file=.env a', '2.1.284'],
  ['grep --exclude-from=.env a b', '2.1.251'],
])('a file rule reaches the option in %j, but not on %s', (line, version) => {
  const rules = { deny: ['Read(.env)'] };
  expect([ask(line, rules).decision, ask(line, rules, { version }).decision]).toEqual(['deny', 'allow']);
});

test.each(['time out=$(whoami)', 'echo "result: $(tee notes.md)"'])(
  'auto mode sends %j to the classifier',
  (line) => {
    expect(ask(line, { allow: ['Bash(tee *)'] }, { mode: 'auto' }).decision).toBe('classifier');
  },
);

test.each(['grep -efoo .env', 'rg -f.env a', 'rg --ignore-file .env a'])(
  'a file rule reaches the search in %j',
  (line) => expect(ask(line, { deny: ['Read(.env)'] }).decision).toBe('deny'),
);

test.each([
  ['> .env', 'deny'],
  ['out=a > .env', 'deny'],
  ['> .env npm test', 'deny'],
  ['> .git/config', 'ask'],
  ['> out.txt', 'allow'],
  ['npm > .env test', 'allow'],
])('with all of Bash allowed, the redirect in %j gives %s', (line, decision) => {
  expect(ask(line, { allow: ['Bash'], deny: ['Edit(.env)'] }).decision).toBe(decision);
});

test('a `;` in a substitution hides its files from file rules', () => {
  const decide = (line) => ask(line, { deny: ['Read(.env)'] }, BYPASS).decision;
  expect(decide('echo "r: $(ls; cat .env)"')).toBe('allow');
  expect(decide('echo "r: $(ls && cat .env)"')).toBe('deny');
});
