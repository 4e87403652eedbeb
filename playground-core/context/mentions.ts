const PUNCTUATION = new Set('.,;:!?)]}');

export function withoutPunctuation(name: string): string {
  let end = name.length;
  while (PUNCTUATION.has(name.charAt(end - 1))) end--;
  return name.slice(0, end);
}

/** Everything after an `@` that could be a path, whether or not Claude Code reads it as an import. */
export function mentionsIn(text: string): string[] {
  const names = Array.from(text.matchAll(/@((?:[\p{L}\d_./~+&-]|\\ )+)/gu), ([, name = '']) => name);
  return [...new Set(names.map((name) => withoutPunctuation(name).replaceAll('\\ ', ' ')))];
}
