import fs from 'node:fs';
import path from 'node:path';
import { anchorOf } from '../../claims/anchor.ts';
import type { Claim } from '../../claims/catalog.ts';
import { readGlossary } from '../../claims/glossary.ts';
import { readMessages } from '../../claims/messages.ts';
import { readSymptoms } from '../../claims/symptoms.ts';
import { ENTRIES_FILE, type Entry } from '../../search/entry.ts';
import { REDIRECTS } from '../redirects.ts';
import type { Page, Site } from './pages.ts';
import type { Searchable } from './search-pages.ts';

/** The pages that are written by hand. A claim's own page, or a release's, would only repeat them. */
export const isSearched = ({ isListed, source }: Page) => isListed && source.endsWith('.mdx');

function claimEntries(claims: Claim[], pages: Searchable[]): Entry[] {
  const places = pages.flatMap((page) => [...page.places]);
  const byAnchor = new Map(places.map(([address, place]) => [address.split('#')[1], { address, ...place }]));
  const formerIds = (id: string) =>
    Object.entries(REDIRECTS).flatMap(([from, to]) =>
      to === `/claims/${id}/` ? (from.split('/')[2] ?? []) : [],
    );
  return claims.map(({ id, statement, mark, asked, belief, inTerminal }) => {
    const place = byAnchor.get(anchorOf(id));
    return {
      kind: 'claim',
      address: place?.address ?? `/claims/${id}/`,
      title: statement,
      where: place?.where ?? '',
      mark,
      names: [id, ...formerIds(id)],
      asked,
      more: [id.replaceAll('-', ' '), belief, inTerminal].filter(Boolean).join('\n'),
      minor: place?.isFolded || undefined,
    };
  });
}

/** Writes everything that search can find. The browser indexes it when search is opened. */
export function writeSearchEntries(claims: Claim[], pages: Searchable[], site: Site): void {
  const byId = new Map(claims.map((claim) => [claim.id, claim]));
  const symptoms = readSymptoms().map(({ id, symptom, cause, fix, asked, claims: [first = ''] }): Entry => ({
    kind: 'symptom',
    address: `/reference/silent-failures/#${id}`,
    title: symptom,
    detail: cause,
    where: 'Silent failures',
    mark: byId.get(first)?.mark,
    asked,
    more: fix,
  }));
  const shown = readMessages();
  const messages = shown.map(({ id, text, formerly, cause, fix, claim }): Entry => ({
    kind: 'message',
    address: `/reference/messages/#${id}`,
    title: text,
    detail: cause,
    where: 'Messages',
    mark: byId.get(claim)?.mark,
    names: [claim],
    wordings: formerly ? [text, formerly] : [text],
    asked: byId.get(claim)?.asked,
    more: `${fix}\n${byId.get(claim)?.statement}`,
  }));
  const terms = readGlossary().map(({ id, term, definition }): Entry => ({
    kind: 'term',
    address: `/reference/glossary/#${id}`,
    title: term,
    detail: definition,
    where: 'Glossary',
  }));
  // A message stands in for the claim that records its wording.
  const others = claims.filter(({ id }) => !shown.some(({ claim }) => claim === id));
  const entries = [...claimEntries(others, pages), ...symptoms, ...messages, ...terms];
  fs.writeFileSync(
    path.join(site.folder, ENTRIES_FILE),
    JSON.stringify([...pages.flatMap((page) => page.entries), ...entries]),
  );
}
