import type { Mark } from '../claims/schema.ts';

/** The file that holds every entry, at the site's root. */
export const ENTRIES_FILE = 'search.json';

export type EntryKind = 'claim' | 'symptom' | 'message' | 'name' | 'term' | 'page' | 'section';

/** One thing that a search can find. Text in backticks is code. */
export interface Entry {
  kind: EntryKind;
  /** Without the base. */
  address: string;
  title: string;
  /** Shown under the title. */
  detail?: string;
  /** The page and heading that it stands under. */
  where: string;
  mark?: Mark;
  /** Typing one of these finds it outright: an id, a key, a variable, a page's title. */
  names?: string[];
  /** A message as each release words it, with `<placeholders>`. A paste that holds one finds it outright. */
  wordings?: string[];
  /** The words that readers search for it by. */
  asked?: string[];
  /** Searched, but not shown. */
  more?: string;
  /** It is folded away on its page, or is not meant for the reference's readers. */
  minor?: true;
}
