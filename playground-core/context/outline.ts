import { readInstructionFile } from './instruction-file.ts';
import { mentionsIn, withoutPunctuation } from './mentions.ts';
import { MISNAMED_PATHS } from './problems.ts';

const NOTICE = 'The text was left out of this link';

/**
 * A file reduced to what decides the answer: its `paths`, its imports, and the names that it mentions for
 * which `isFile` holds. Dots stand in for the rest, so that its estimated size stays the same.
 */
export function outlineOf(text: string, version: string, isFile: (name: string) => boolean): string {
  const { frontmatter, content, imports } = readInstructionFile(text, version, []);
  const { fields, block, status } = frontmatter;
  const kept = ['paths', ...MISNAMED_PATHS]
    .flatMap((key) => fields.get(key) ?? [])
    .map(({ keySpan, valueSpan }) => `${text.slice(keySpan.start, valueSpan.end).trimEnd()}\n`);
  const yaml = status === 'invalid' ? text.slice(block?.start, block?.end) : kept.join('');
  const imported = imports.filter(({ target }) => isFile(withoutPunctuation(target)));
  const mentioned = mentionsIn(text).filter(
    (name) => isFile(name) && !imported.some(({ target }) => withoutPunctuation(target) === name),
  );
  const names = [
    ...imported.map(({ written }) => `@${written}\n`),
    ...mentioned.map((name) => `\`@${name}\`\n`),
  ].join('');
  const room = Math.max(0, content.length - names.length);
  const filler = (room < NOTICE.length ? '' : NOTICE).padEnd(room, '.');
  return `${yaml && `---\n${yaml}---\n`}${names}${filler}`;
}
