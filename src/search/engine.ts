import MiniSearch from 'minisearch';
import { splitCode } from '../components/code-spans.ts';
import type { Entry, EntryKind } from './entry.ts';
import { quoteFinder } from './quotes.ts';
import { spellerFor } from './spelling.ts';
import { termsOf, wordsIn } from './terms.ts';

/** A paste is searched by its start. */
export const LONGEST_QUERY = 2000;

const FIELDS = { title: 1, asked: 1.2, detail: 0.6, where: 0.4, more: 0.3 };
const KINDS: Record<EntryKind, number> = {
  symptom: 1.1,
  claim: 1,
  message: 0.9,
  name: 0.85,
  page: 0.8,
  term: 0.7,
  section: 0.6,
};
const MINOR = 0.9;
const SAME_CODE = 1.5;
const PAIR = 0.3;
/** The library's defaults but for `b`: an entry that many phrases lead to should lose little by its length. */
const BM25 = { k: 1.2, b: 0.5, d: 0.5 };

const nameKey = (name: string) => wordsIn(name).join(' ');

/** Code that is no plain word or tool, such as `maxTurns` or `Bash(*)`. */
const tellingCodeIn = (text: string) =>
  splitCode(text).flatMap(({ text, isCode }) =>
    isCode && /[a-z][(:_]|^[a-z]+[A-Z]|[A-Z]_/.test(text) ? text : [],
  );

/** A variable or a flag is described by a claim, which need not be shown twice. */
const whatItSays = (entry: Entry) =>
  entry.kind === 'claim' ? entry.title : entry.kind === 'name' && entry.mark ? entry.detail : entry;

/** A search over the entries, best first. No word has to match, and the reader's own paths and commands are passed over. */
export function searchOver(entries: Entry[]): (query: string) => Entry[] {
  const known = new Set<string>();
  const index = new MiniSearch<Entry & { id: number }>({
    fields: Object.keys(FIELDS),
    stringifyField: (value: string | string[]) => [value].flat().join('\n'),
    tokenize: termsOf,
    processTerm: (term) => (known.add(term), term),
    searchOptions: {
      boost: FIELDS,
      tokenize: (query) => [...new Set(termsOf(query))],
      processTerm: (term) => term,
      boostTerm: (term) => (term.includes('+') ? PAIR : 1),
      bm25: BM25,
    },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  const named = Map.groupBy(
    entries.flatMap((entry) => (entry.names ?? []).map((name) => ({ entry, name }))),
    ({ name }) => nameKey(name),
  );
  const quotedIn = quoteFinder(entries);
  const code = entries.map(({ title }) => tellingCodeIn(title));
  const spell = spellerFor(
    entries.flatMap(({ title, detail = '', asked = [], names = [] }) => [title, detail, ...asked, ...names]),
    (term) => known.has(term),
  );

  function ranked(query: string): Entry[] {
    const scored = index.search(query).flatMap(({ id, score, queryTerms }) => {
      const entry = entries[id as number];
      if (!entry) return [];
      const showsCode = code[id as number]?.some((span) => query.includes(span));
      const weight = KINDS[entry.kind] * (entry.minor ? MINOR : 1) * (showsCode ? SAME_CODE : 1);
      // The library multiplies by the number of terms that match, which favours long entries for long queries.
      return { entry, score: (score * weight) / Math.sqrt(queryTerms.length) };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ entry }) => entry);
  }

  return (typed) => {
    const query = spell(typed.slice(0, LONGEST_QUERY));
    const exact = (named.get(nameKey(query)) ?? [])
      .toSorted((a, b) => Number(b.name === query.trim()) - Number(a.name === query.trim()))
      .map(({ entry }) => entry);
    const found = Map.groupBy([...exact, ...quotedIn(query), ...ranked(query)], whatItSays);
    return [...found.values()].flatMap((alike) => alike.slice(0, 1));
  };
}
