import { nameOfRange } from '#core/versions';
import type { Claim } from './catalog.ts';
import { MARK_LABELS } from './marks.ts';
import { holds } from './ranges.ts';

/** A statement without its backticks, for titles and previews. */
export function plainText(text: string): string {
  return text.replaceAll('`', '');
}

/** The version and date that a claim's mark stands on. */
export function groundsOf(claim: Claim): { version?: string; date?: string } {
  const version = claim.ranges.at(-1)?.to;
  if (version) return { version, date: claim.recording?.dates[version] };
  return claim.mark === 'documented' ? { date: claim.docs?.date } : {};
}

/** The releases on which a claim holds, such as "2.1.251 to 2.1.258 and 2.1.260 to 2.1.358". */
export function supportOf(claim: Claim): string {
  return new Intl.ListFormat('en-GB').format(claim.ranges.filter(holds).map(nameOfRange));
}

/** The sign beside a mark, which says that the claim's page has more to tell. */
export function signOf({ ranges, docsSay }: Claim): string | undefined {
  const signs = [ranges.length > 1 && `changed in ${ranges.at(-1)?.from}`, docsSay && 'docs differ'];
  return signs.filter(Boolean).join(', ') || undefined;
}

/** Such as "Confirmed · measured on Claude Code 2.1.349 to 2.1.358, 2026-12-25". */
export function standingOf(claim: Claim): string {
  const { version, date } = groundsOf(claim);
  const label = MARK_LABELS[claim.mark];
  if (version) return `${label} on Claude Code ${supportOf(claim)}, ${date}`;
  return date ? `${label} in the official docs of ${date}` : label;
}

/** A Markdown citation that ends in a link to `address`. */
export function citationOf(claim: Claim, address: string): string {
  const escaped = claim.statement.replace(/(`+).+?\1|[\\*_[\]<>|~]/gs, (piece) =>
    piece.length > 1 ? piece : `\\${piece}`,
  );
  return `${escaped} ([Touchstone: ${standingOf(claim)}](${address}))`;
}
