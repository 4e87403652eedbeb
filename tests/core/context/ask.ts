import { evaluate } from '#core';

const inProject = (path) => (path.startsWith('/') ? path : `/srv/app/${path}`);

export const short = (paths) => paths.map((path) => path.replace('/srv/app/', ''));
export const read = (path) => ({ tool: 'Read', input: { file_path: inProject(path) } });
export const bash = (command) => ({ tool: 'Bash', input: { command } });
export const rule = (paths, body = 'Text.') => `---\npaths: ${paths}\n---\n${body}\n`;

/** A question whose file names may be relative to the project. */
export function questionOf(files, rest = {}) {
  const entries = Object.entries(files).map(([path, text]) => [inProject(path), text]);
  return { kind: 'context', files: Object.fromEntries(entries), ...rest };
}

export const ask = (files, rest = {}) => evaluate(questionOf(files, rest));
