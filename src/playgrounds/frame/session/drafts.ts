// Drafts in the browser's storage. Each has a key of its own, so that writing one can never overwrite another.
import { attempt } from '#src/site/attempt.ts';
import type { AnyQuestion } from '../playground.ts';
import { isQuestion } from '../share/link.ts';

export interface Draft {
  id: string;
  question: AnyQuestion;
  /** Milliseconds since 1970. For a draft from format 1, which had no times, only an order: 0 or less. */
  savedAt: number;
  /** The action that replaced it. Such a draft is not written to again. */
  keptBefore?: string;
}

export interface Shelf {
  /** Newest first. */
  list: () => Draft[];
  get: (id: string) => Draft | undefined;
  /** False when storage is blocked or full. */
  put: (draft: Draft) => boolean;
  remove: (id: string) => void;
}

const FORMAT = 2;

export const draftKeyPrefix = (name: string) => `touchstone:draft:${name}:`;

export const newId = () => Math.random().toString(36).slice(2);

export function shelfFor(name: string, storage = () => localStorage): Shelf {
  const prefix = draftKeyPrefix(name);
  const read = (key: string) =>
    attempt(() => JSON.parse(storage().getItem(key) ?? '') as Record<string, unknown> | null);

  function get(id: string): Draft | undefined {
    const { format, question, savedAt, keptBefore } = read(prefix + id) ?? {};
    if (format !== FORMAT || !isQuestion(question) || typeof savedAt !== 'number') return undefined;
    return { id, question, savedAt, keptBefore: typeof keptBefore === 'string' ? keptBefore : undefined };
  }

  function put({ id, ...draft }: Draft): boolean {
    const write = () => (storage().setItem(prefix + id, JSON.stringify({ format: FORMAT, ...draft })), true);
    return attempt(write) ?? false;
  }

  const remove = (id: string) => attempt(() => storage().removeItem(prefix + id));

  /** Format 1 had one key for a playground's two drafts. Gives those that there is no room to move. */
  function migrate(): Draft[] {
    const key = `touchstone:drafts:${name}`;
    const { format, questions } = read(key) ?? {};
    if (format !== 1 || !Array.isArray(questions)) return [];
    const drafts = questions
      .filter(isQuestion)
      .map((question, index) => ({ id: newId(), question, savedAt: -index }));
    // The old key goes first, as it may be what fills the storage.
    storage().removeItem(key);
    if (drafts.every(put)) return [];
    for (const { id } of drafts) remove(id);
    attempt(() => storage().setItem(key, JSON.stringify({ format, questions })));
    return drafts;
  }

  function list(): Draft[] {
    const unmoved = migrate();
    const keys =
      attempt(() => Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? '')) ?? [];
    const drafts = keys.flatMap((key) =>
      key.startsWith(prefix) ? (get(key.slice(prefix.length)) ?? []) : [],
    );
    return [...drafts, ...unmoved].sort((a, b) => b.savedAt - a.savedAt);
  }

  return { list, get, put, remove };
}

/** For an embed, where the reader could neither see nor clear drafts that were stored. */
export function passingShelf(): Shelf {
  const drafts = new Map<string, Draft>();
  return {
    list: () => [...drafts.values()].sort((a, b) => b.savedAt - a.savedAt),
    get: (id) => drafts.get(id),
    put: (draft) => Boolean(drafts.set(draft.id, draft)),
    remove: (id) => void drafts.delete(id),
  };
}
