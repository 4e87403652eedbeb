/** Splits text into lines as it arrives. A line over `longest` characters is dropped at once, and comes as `null`. */
export class LineSplitter {
  #line: string | null = '';
  readonly #longest: number;

  constructor(longest: number) {
    this.#longest = longest;
  }

  /** The lines that this piece of text ends. */
  take(text: string): (string | null)[] {
    const lines = text.split('\n').map((piece, index) => {
      const start = index === 0 ? this.#line : '';
      return start === null || start.length + piece.length > this.#longest ? null : start + piece;
    });
    this.#line = lines.pop() as string | null;
    return lines;
  }

  /** The last line, if no line break ends it. */
  rest(): (string | null)[] {
    return this.#line === '' ? [] : [this.#line];
  }
}
