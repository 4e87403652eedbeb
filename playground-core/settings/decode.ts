// Every JavaScript runtime has this class, but the language's own types leave it out.
declare const TextDecoder: new (
  label: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/**
 * A file's text as Claude Code reads it: UTF-16 after the little-endian byte-order mark, and otherwise UTF-8.
 * Other UTF-16 stays as garbled as Claude Code finds it, so that the loader can say so.
 */
export function decodeSettings(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

/** Settings may be UTF-16. Markdown, MCP servers and the files of a plugin are always taken for UTF-8. */
export function decodeFile(path: string, bytes: Uint8Array): string {
  return /\.md$|(^|\/)(\.mcp|plugin|marketplace|hooks)\.json$/.test(path)
    ? new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
    : decodeSettings(bytes);
}
