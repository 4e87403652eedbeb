import type { Claim } from './catalog.ts';
import { MARK_LABELS } from './marks.ts';

/** A statement without its backticks, for titles and previews. */
export function plainText(text: string): string {
  return text.replaceAll('`', '');
}

/** The version and date that a claim's mark stands on. */
export function groundsOf(claim: Claim): { version?: string; date?: string } {
  const newest = claim.results.at(-1);
  if (newest) return { version: newest.version, date: newest.recording.date };
  return claim.mark === 'documented' ? { date: claim.docs?.date } : {};
}

/** Such as "Confirmed · measured on Claude Code 2.1.358, 2026-12-25". */
export function standingOf(claim: Claim): string {
  const { version, date } = groundsOf(claim);
  const label = MARK_LABELS[claim.mark];
  if (version) return `${label} on Claude Code ${version}, ${date}`;
  return date ? `${label} in the official docs of ${date}` : label;
}

/** A Markdown citation that ends in a link to `address`. */
export function citationOf(claim: Claim, address: string): string {
  const escaped = claim.statement.replace(/(`+).+?\1|[\\*_[\]<>|~]/gs, (piece) =>
    piece.length > 1 ? piece : `\\${piece}`,
  );
  return `${escaped} ([Touchstone: ${standingOf(claim)}](${address}))`;
}
