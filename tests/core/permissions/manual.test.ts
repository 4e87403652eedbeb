// Holds the manual's page on how a command is decided to the code.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { readBash } from '#core/readers';
import { ask } from './ask.ts';

const page = fs.readFileSync('content/docs/manual/bash-pipeline.mdx', 'utf8');
const [, line] = /Take the line `(.+?)`/.exec(page);
const RULES = { allow: ['Bash(npm test)'], deny: ['Read(.env)'] };
const squeezed = (text) => text.replaceAll(/\s+/g, ' ').trim();

test('the worked example goes as it is told', () => {
  const { commands, features } = readBash(line).written();
  expect([commands.length, ...features.map(({ kind }) => kind)]).toEqual([
    2,
    'list',
    'variable',
    'not-plain',
  ]);
  expect(ask(line, RULES, { mode: 'default' })).toMatchObject({
    decision: 'ask',
    caveats: [
      {
        text: expect.stringMatching(/`Read\(.env\)`.* not consulted/),
        claim: 'file-rules-skip-opaque-lines',
      },
    ],
  });
  expect(ask(line.replace(' $FLAGS', ''), RULES)).toMatchObject({ decision: 'deny', caveats: [] });
});

test('the check that it shows is in the source', () => {
  const [, entry] = /```ts\n(.+?)```/s.exec(page);
  const source = fs.readFileSync('playground-core/permissions/bash/checks/command.ts', 'utf8');
  expect(squeezed(source)).toContain(squeezed(entry));
});
