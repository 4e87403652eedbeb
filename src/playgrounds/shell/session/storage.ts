import type { AnyQuestion } from '../playground.ts';
import { isQuestion } from '../share/link.ts';

/** Drafts stay until they are cleared. A hand-over lasts from a reference page to the full playground. */
type Shelf = 'drafts' | 'hand-over';

const FORMAT = 1;

function place(shelf: Shelf, name: string): [Storage, string] {
  return [shelf === 'drafts' ? localStorage : sessionStorage, `touchstone:${shelf}:${name}`];
}

/** Empty when storage is blocked, or holds something that this release cannot read. */
export function load(shelf: Shelf, name: string): AnyQuestion[] {
  try {
    const [storage, key] = place(shelf, name);
    const { format, questions } = JSON.parse(storage.getItem(key) ?? '') as {
      format: unknown;
      questions: unknown[];
    };
    return format === FORMAT ? questions.filter(isQuestion) : [];
  } catch {
    return [];
  }
}

/** False when storage is blocked or full. */
export function store(shelf: Shelf, name: string, questions: AnyQuestion[]): boolean {
  try {
    const [storage, key] = place(shelf, name);
    if (questions.length === 0) storage.removeItem(key);
    else storage.setItem(key, JSON.stringify({ format: FORMAT, questions }));
    return true;
  } catch {
    return false;
  }
}
