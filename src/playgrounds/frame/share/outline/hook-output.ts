import { COMMON_FIELDS, SPECIFIC_FIELDS } from '#core/readers';
import { HOOK_EVENTS } from '#core/view';
import { contentOf } from './json-pieces.ts';
import { outlineJson } from './json.ts';
import { asItIs, type Outline } from './outline.ts';

const NAMES = new Set([
  ...[COMMON_FIELDS, ...Object.values(SPECIFIC_FIELDS)].flatMap((fields) => Object.keys(fields)),
  ...['hookSpecificOutput', 'hookEventName', ...HOOK_EVENTS],
]);

/** What a hook printed. `seen` is the text of it that the answer shows. */
export function outlineStream(name: string, text: string, seen = ''): Outline<string> {
  if (text.trim() === '') return asItIs(text);
  const leftOut = [`text on ${name} that reaches nobody`];
  if (!text.includes('{'))
    return {
      build: (keep) => (keep(leftOut) ? text : 'Left out of this link'),
      leftOut: (keep) => (keep(leftOut) ? [] : leftOut),
    };
  const { build, missing } = outlineJson(text, {
    // Unescaped text falls apart into words, which would each have to be tried.
    matters: (token) => token.kind === 'word' && seen.includes(token.text),
    isHarmless: (token) => NAMES.has(contentOf(token)),
  });
  return { build, leftOut: (keep) => (missing(keep).length > 0 ? leftOut : []) };
}
