import { splitCode } from './code-spans.ts';

/** Plain text in which backticks mark code. Nothing else is interpreted, so a reader's text stays text. */
export function InlineText({ text }: { text: string }) {
  return <>{splitCode(text).map((piece) => (piece.isCode ? <code>{piece.text}</code> : piece.text))}</>;
}
