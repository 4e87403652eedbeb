/** A sentence from the core, split at its backticks into plain text and code. */
export function splitCode(sentence: string): { text: string; isCode: boolean }[] {
  return sentence.split(/(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s).flatMap((piece, index) => {
    if (index % 3 === 0) return { text: piece, isCode: false };
    return index % 3 === 2 ? { text: piece.replace(/^ (.*) $/s, '$1'), isCode: true } : [];
  });
}
