import { expect, test } from 'vitest';
import { LIMITS } from '#core';
import { listDirectory, readFolder } from '#src/playgrounds/frame/files/read-folder.ts';

/** A picked folder that notes each folder entered and each file opened. */
function folder(tree, touched, name = 'app') {
  return {
    kind: 'directory',
    name,
    *values() {
      touched.push(`${name}/`);
      for (const [child, content] of Object.entries(tree)) {
        const getFile = async () => {
          touched.push(child);
          if (content instanceof Error) throw content;
          return new File([content], child);
        };
        yield content.constructor === Object
          ? folder(content, touched, child)
          : { kind: 'file', name: child, getFile };
      }
    },
  };
}

const wants = (path) => path.endsWith('CLAUDE.md');
const read = async (tree, filter = { wants }, touched = []) =>
  readFolder(await listDirectory(folder(tree, touched)), filter);

test('only wanted files are opened, and node_modules is never entered', async () => {
  const touched = [];
  const tree = {
    '.env': 'secret',
    src: { 'CLAUDE.md': 'a' },
    node_modules: { 'CLAUDE.md': 'b' },
    '.git': {},
  };
  expect(await read(tree, { wants }, touched)).toEqual({
    folder: 'app',
    subfolders: ['src'],
    files: [{ path: 'src/CLAUDE.md', text: 'a' }],
    problems: [],
  });
  expect(touched).toEqual(['app/', 'src/', 'CLAUDE.md']);
});

test('files that are referred to are read once each, even in a cycle', async () => {
  const tree = { 'CLAUDE.md': 'a.md gone.md', 'a.md': 'CLAUDE.md', 'b.md': '' };
  const { files } = await read(tree, { wants, follow: ({ text }) => text.split(' ') });
  expect(files.map(({ path }) => path)).toEqual(['CLAUDE.md', 'a.md']);
});

test('a file that is too large or cannot be opened is named, and the rest are read', async () => {
  const { files, problems } = await read({
    'CLAUDE.md': 'a',
    big: { 'CLAUDE.md': 'x'.repeat(LIMITS.settingsBytes + 1) },
    locked: { 'CLAUDE.md': new Error('No access.') },
  });
  expect(files).toHaveLength(1);
  expect(problems).toEqual([
    expect.stringMatching(/big\/CLAUDE.md.*2 MiB/),
    expect.stringMatching(/locked\/CLAUDE.md.*No access/),
  ]);
});

test('a huge folder is cut short with a message, keeping the files nearest its top', async () => {
  const data = Object.fromEntries(Array.from({ length: 60_000 }, (_, index) => [`f${index}`, '']));
  const { files, problems } = await read({ data, 'CLAUDE.md': 'a' });
  expect(files).toHaveLength(1);
  expect(problems).toEqual([expect.stringContaining('The search stopped')]);
});
