import { LIMITS, nestsDeeperThan } from '#core/view';
import type { AnyQuestion } from '../playground.ts';

export interface Shared {
  playground: string;
  question: AnyQuestion;
  /** What the sender had, and the link does not. */
  leftOut?: string[];
  /** The reader's own edits, on their way from an embed or a reference page to the full playground. */
  isCarried?: boolean;
}

/** Says, for a reader, why a link cannot be made or opened. */
export class LinkError extends Error {}

const DAMAGED = 'This link is damaged. It may have been cut short when it was copied.';
const OVERSIZED = `This link holds more than Touchstone's limit of ${LIMITS.linkBytes / 2 ** 20} MiB.`;
const NEWER = 'This link was made by a newer release of Touchstone than this site runs.';

const MOST_NAMED = 12;

/** What the receiver of a link is told. */
export function leftOutSentence(leftOut: string[]): string {
  const named = leftOut.slice(0, MOST_NAMED).map((text) => text.slice(0, 300));
  return `The sender left out what this answer does not need: ${named.join('; ')}${leftOut.length > MOST_NAMED ? '; and more' : ''}. Other questions may get other answers from the whole input.`;
}

export function isLink(fragment: string): boolean {
  return /^#v\d+\./.test(fragment);
}

/**
 * `#v1.<base64url of zlib of JSON>.end`. The checksum in zlib keeps a changed character from becoming a changed
 * rule, and the last word keeps Markdown from taking a final `_` or `-` for punctuation.
 */
export async function encodeLink(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  if (json.size > LIMITS.linkBytes) throw new LinkError(OVERSIZED);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return `#v1.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.end`;
}

export async function decodeLink(fragment: string): Promise<Shared> {
  const [format, data = ''] = fragment.split('.');
  if (format !== '#v1') throw new LinkError(NEWER);
  if (data.length > 2 * LIMITS.linkBytes) throw new LinkError(OVERSIZED);
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const shared: unknown = JSON.parse(await inflate(Uint8Array.from(binary, (unit) => unit.charCodeAt(0))));
    if (isShared(shared) && !nestsDeeperThan(shared, 2 * LIMITS.nestingDepth)) return shared;
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw new LinkError(DAMAGED);
}

/** Feeds the stream in small pieces, so that it stops soon after the limit however well the data was packed. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let [offset, size] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull: (stream) =>
      offset < packed.length ? stream.enqueue(packed.slice(offset, (offset += 1024))) : stream.close(),
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LIMITS.linkBytes) {
      await reader.cancel();
      throw new LinkError(OVERSIZED);
    }
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

export function isQuestion(value: unknown): value is AnyQuestion {
  return typeof (value as Partial<AnyQuestion> | null | undefined)?.kind === 'string';
}

function isShared(value: unknown): value is Shared {
  const shared = value as Partial<Shared> | null;
  const leftOut = shared?.leftOut ?? [];
  const isWords = Array.isArray(leftOut) && leftOut.every((text) => typeof text === 'string');
  return typeof shared?.playground === 'string' && isQuestion(shared.question) && isWords;
}
