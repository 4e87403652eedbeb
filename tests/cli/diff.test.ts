import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch.ts';
import { transcriptOf } from '../transcript.ts';
import { SETTINGS, touchstone } from './project.ts';

const permissions = (lists, more = {}) => JSON.stringify({ permissions: lists, ...more });
const DENIES = permissions({ deny: ['Bash(git push *)'] });

function repository(files) {
  const root = scratchFolder(files);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], {
      cwd: root,
      encoding: 'utf8',
    });
  const write = (name, text) => fs.writeFileSync(path.join(root, name), text);
  const commit = () => (git('add', '-A'), git('commit', '-qm', 'a'));
  git('init', '-qb', 'main');
  commit();
  return { root, git, write, commit };
}

test('a revision is compared with the working tree, less what git ignores, and nothing is touched', () => {
  const { root, git, write } = repository({ [SETTINGS]: DENIES, '.gitignore': '*.local.json' });
  write('.claude/settings.local.json', permissions({ allow: ['Bash'] }));
  expect(touchstone(root, 'diff', 'main')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No change was found'),
  });
  write(SETTINGS, '{}');
  const state = () => [
    git('status', '--porcelain', '--ignored'),
    fs.readFileSync(path.join(root, SETTINGS), 'utf8'),
  ];
  const before = state();
  const { status, stdout } = touchstone(root, 'diff', 'HEAD', '--json');
  expect([status, state()]).toEqual([1, before]);
  expect(JSON.parse(stdout).changes).toMatchObject([
    { direction: 'looser', call: { tool: 'Bash' }, before: 'deny', after: 'ask' },
  ]);
});

test('three dots leave out what the other branch did, and links in a revision are followed', () => {
  const { root, git, write, commit } = repository({ 'api/shared.json': '{}', 'api/.claude/keep': '' });
  fs.symlinkSync('../shared.json', path.join(root, 'api', SETTINGS));
  commit();
  git('branch', 'topic');
  write('api/shared.json', DENIES);
  commit();
  const statusOf = (...args) => touchstone(path.join(root, 'api'), 'diff', ...args).status;
  expect([statusOf('main', 'topic'), statusOf('main...topic'), statusOf('topic..main')]).toEqual([1, 0, 0]);
});

test('a name that is a folder and a branch, or neither, is refused', () => {
  const { root } = repository({ 'main/a': '' });
  expect(touchstone(root, 'diff', 'main')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('both a path and a git revision'),
  });
  expect(touchstone(root, 'diff', 'mian')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is no folder'),
  });
});

test('Markdown keeps a rule as text, and no format prints a value of env', () => {
  const rule = 'Bash(acme `x` <img src=a> @team [a](b) | \u001b[2J hunter22)';
  const root = scratchFolder({
    'old.json': '{}',
    [`new/${SETTINGS}`]: permissions({ deny: [rule] }, { env: { ANTHROPIC_BASE_URL: 'hunter22' } }),
  });
  const [markdown, json] = ['markdown', 'json'].map(
    (format) => touchstone(root, 'diff', 'old.json', 'new', '--format', format).stdout,
  );
  expect(markdown).toContain('<img src=a>');
  expect(marked.parse(markdown)).not.toMatch(/<img|<a /);
  expect(markdown + json).not.toContain('\u001b');
  expect(markdown + json).not.toContain('hunter22');
});

test('two releases are compared on the current folder, with a history whose commands stay out of Markdown', () => {
  const root = scratchFolder({ [SETTINGS]: DENIES, 'a.jsonl': transcriptOf(['pyright private.py', 'ls']) });
  const { stdout } = touchstone(
    root,
    'diff',
    '2.1.251',
    '2.1.358',
    '--history',
    'a.jsonl',
    '--format',
    'markdown',
  );
  expect(stdout).toContain('After this upgrade, 1 of your 2 calls starts to prompt.');
  expect(stdout).not.toContain('private.py');
});
