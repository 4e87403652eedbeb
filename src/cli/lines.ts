/** The lines of a stream of text. A line over `longest` characters is dropped as it arrives, and comes as `null`. */
export async function* boundedLines(
  chunks: AsyncIterable<string>,
  longest: number,
): AsyncGenerator<string | null> {
  let line: string | null = '';
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split('\n').entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line = line === null || line.length + piece.length > longest ? null : line + piece;
    }
  }
  if (line !== '') yield line;
}
