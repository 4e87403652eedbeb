const QUOTED = String.raw`'[^']*'|"(?:[^"\\$\`]|\\.|\$(?="))*"`;
const WORD = String.raw`(?![~#=]|\d+[<>])(?:[\w@%+=:,./^*?~#-]|\\[^\s]|${QUOTED})+`;
const REDIRECT = String.raw`[12]?>&[12]|(?:[12]?>>?|<)[ \t]*${WORD}`;
const TOKEN = new RegExp(String.raw`[ \t]*(?:(&&|\|\||[;|](?!&))|${REDIRECT}|(${WORD}))`, 'ys');
const KEYWORD_OR_ASSIGNMENT = /^(\w+\+?=|(if|for|while|until|case|time|select|function|coproc|export)$)/;

/**
 * A plain line is words, quotes and ordinary redirects, joined on one line by `&&`, `||`, `;` or `|`.
 * Returns the offset of the first thing that is not, if there is one.
 */
export function firstUnplain(written: string): number | undefined {
  const line = written.trimEnd();
  let startsCommand = true;
  for (let offset = line.length - line.trimStart().length; offset < line.length; offset = TOKEN.lastIndex) {
    TOKEN.lastIndex = offset;
    const token = TOKEN.exec(line);
    const [, operator, word = ''] = token ?? [];
    const isStray = operator && (startsCommand || TOKEN.lastIndex === line.length);
    if (!token || isStray || (startsCommand && KEYWORD_OR_ASSIGNMENT.test(word))) return offset;
    startsCommand = operator !== undefined;
  }
  return undefined;
}
