import { expect } from 'vitest';
import { evaluate } from '#core';
import { gather } from '#core/gather';

export const SETTINGS = '.claude/settings.json';
export const EXPECTATIONS = '.claude/expectations.json';
export const GUARD = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh';

export const bash = (command) => ({ tool: 'Bash', input: { command } });
export const hooks = (command, { event = 'PreToolUse', matcher = undefined, ...fields } = {}) => ({
  hooks: {
    [event]: [
      { matcher, hooks: [command].flat().map((one) => ({ type: 'command', command: one, ...fields })) },
    ],
  },
});

export const textsOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => [
      path,
      typeof file === 'string' ? file : JSON.stringify(file, null, 2),
    ]),
  );

/** Reviews a tree as the command does. What is gathered of it must give the same answer as the whole of it. */
export async function review(tree, { symlinks = {}, plain = [], unreadable = {}, ...fields } = {}) {
  const files = textsOf(tree);
  const paths = Object.keys(files);
  const executable = paths.filter((path) => !plain.includes(path));
  const gathered = await gather({
    ...{ paths, symlinks, unreadable },
    read: async (path) => new TextEncoder().encode(files[path]),
    isExecutable: (path) => executable.includes(path),
  });
  const answer = evaluate({ ...gathered, ...fields });
  expect(answer.error).toBeUndefined();
  expect(evaluate({ kind: 'project', files, symlinks, executable, unreadable, ...fields })).toEqual(answer);
  return { ...answer, gathered };
}

/** Each finding as its severity and code, without the notes that any Bash deny rule gets. */
export async function found(tree, fields = {}) {
  const { findings } = await review(tree, fields);
  return findings
    .map(({ severity, code }) => `${severity} ${code}`)
    .filter((one) => !['info deny-gap', 'info powershell-open'].includes(one));
}
