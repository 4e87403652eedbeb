import type { APIContext } from 'astro';
import { makeBadge } from 'badge-maker';
import type { Claim } from '../../claims/catalog.ts';
import { currentClaims } from '../../claims/current.ts';
import { supportOf } from '../../claims/describe.ts';
import { MARK_LABELS } from '../../claims/marks.ts';
import { REDIRECTS } from '../redirects.ts';

const COLOURS = { measured: '#14663c', documented: '#1d52a3', unconfirmed: '#7a4f00' };

/** A retired claim keeps a badge, so that pages which embed it stop showing its old mark. */
export function getStaticPaths() {
  const retired = Object.keys(REDIRECTS).flatMap(
    (address) => /^\/claims\/([^/]+)\/$/.exec(address)?.[1] ?? [],
  );
  return [...currentClaims().keys(), ...retired].map((id) => ({
    params: { id },
    props: { claim: currentClaims().get(id) },
  }));
}

export function GET({ props: { claim } }: APIContext<{ claim?: Claim }>): Response {
  const message = claim ? [MARK_LABELS[claim.mark], supportOf(claim)].join(' ').trim() : 'Retired';
  const svg = makeBadge({
    label: 'Touchstone',
    message,
    labelColor: '#2b313a',
    color: claim ? COLOURS[claim.mark] : '#565d67',
  });
  return new Response(svg, { headers: { 'content-type': 'image/svg+xml' } });
}
