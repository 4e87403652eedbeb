import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch.ts';
import { transcriptOf } from '../transcript.ts';
import { SETTINGS, touchstone } from './project.ts';

const SHOP = transcriptOf([
  'go test ./a',
  'go test ./b',
  'make lint',
  'ls',
  'curl -H "Authorization: Bearer hunter22hunter22" a.test',
]);
const FILES = {
  'projects/shop/one.jsonl': `${SHOP}{"type":"assis`,
  'projects/shop/resumed.jsonl': SHOP,
  'projects/blog/two.jsonl': transcriptOf(['hugo build'], '/home/kim/blog'),
  'projects/shop/memory/notes.md': 'No transcript',
  [SETTINGS]: JSON.stringify({ permissions: { allow: ['Bash(make lint)', 'Bash(tsc *)'] } }),
};

test('a folder of transcripts is replayed under the current folder’s settings', () => {
  const { status, stdout } = touchstone(
    scratchFolder(FILES),
    'suggest',
    'projects',
    '--project',
    '/home/kim/shop',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ calls: 5, prompts: 3, files: 3, repeats: 5, skippedLines: 1 },
    rules: [{ rule: 'Bash(go test *)', saves: 2 }],
    withheld: [{ rule: 'Bash(curl *)', saves: 1, reason: 'It can send data out.' }],
    unused: [{ text: 'Bash(tsc *)' }],
  });
  expect(stdout).not.toContain('hunter22');
});

test('the text has the counts and the rules, and a missing path is misuse', () => {
  const root = scratchFolder(FILES);
  expect(touchstone(root, 'suggest', 'projects').stdout).toMatch(
    /4 of your 6 calls would prompt[^]*2 {2}Bash\(go test \*\)/,
  );
  expect(touchstone(root, 'suggest', 'gone')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('ENOENT'),
  });
});
