import { LineSplitter } from '#core/history';

/** The lines of a stream of text. A line over `longest` characters comes as `null`. */
export async function* boundedLines(
  chunks: AsyncIterable<string>,
  longest: number,
): AsyncGenerator<string | null> {
  const splitter = new LineSplitter(longest);
  for await (const chunk of chunks) yield* splitter.take(chunk);
  yield* splitter.rest();
}
