// What one tab had on screen, for a reload or Back. It lasts as long as the tab does.
import { attempt } from '#src/site/attempt.ts';
import type { Placement } from '../playground.ts';
import { isQuestion } from '../share/link.ts';
import { newId } from './drafts.ts';
import type { Memory } from './session.ts';

const PREFIX = 'touchstone:screen:';

/** The mark on the current history entry, if a playground's page has been there. */
export const entryMark = () => (history.state as { touchstone?: string } | null)?.touchstone;

export function markEntry(mark = newId()): string {
  history.replaceState({ touchstone: mark }, '');
  return mark;
}

/** A playground's own page has a memory for each history entry, and an embed one for each link. */
export function memoryKey(id: string, placement: Placement, mark = ''): string {
  return [PREFIX + location.pathname, id, placement === 'iframe' ? location.hash : mark].join(' ');
}

export function recall(key: string): Memory | undefined {
  const memory = attempt(() => JSON.parse(sessionStorage.getItem(key) ?? '') as Memory);
  return isQuestion(memory?.screen?.question) && Array.isArray(memory.undo) && Array.isArray(memory.own)
    ? memory
    : undefined;
}

/** Short of room, it gives up the older steps, and then all of it: the drafts still hold what was typed. */
export function remember(key: string, { screen, undo, own, readerVersion }: Memory): void {
  const fits = (steps: Memory['undo']) =>
    attempt(
      () => (sessionStorage.setItem(key, JSON.stringify({ screen, undo: steps, own, readerVersion })), true),
    );
  if (![undo, undo.slice(-1), []].some(fits)) attempt(() => sessionStorage.removeItem(key));
}
