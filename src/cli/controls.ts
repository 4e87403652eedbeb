/** Characters that a terminal obeys, or that reorder or break a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are also JSON's own, so JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const asJson = (value: object) =>
  JSON.stringify(value, null, 2).split('\n').map(escapeControls).join('\n');
