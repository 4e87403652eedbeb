import { useLayoutEffect, useState } from 'preact/hooks';
import { readerVersion, watchReaderVersion } from '#src/site/reader-version.ts';
import type { Example, Placement, Playground } from '../playground.ts';
import { decodeLink, isLink, LinkError } from '../share/link.ts';
import { inWorker } from '../worker/client.ts';
import { draftKeyPrefix, passingShelf, shelfFor } from './drafts.ts';
import { entryMark, markEntry, memoryKey, recall, remember } from './memory.ts';
import { Session, type Screen } from './session.ts';

interface Setting {
  name: string;
  id: string;
  playground: Playground;
  placement: Placement;
  example: Example;
  /** The reader changed the example before the page's script ran, so nothing may replace it. */
  isTouched: boolean;
}

export const screenOf = ({ id, question }: Example): Screen => ({ question, source: id });

/** Someone else's link is opened only once it is known to have an answer. */
async function readLink(name: string, { examples }: Playground): Promise<Screen> {
  const { playground, question, leftOut, isCarried } = await decodeLink(location.hash);
  const isOwnKind = examples.some((example) => example.question.kind === question.kind);
  if (playground !== name || !isOwnKind) throw new LinkError('This link belongs to another playground.');
  if (isCarried) return { question, leftOut, hasNewInput: true };
  const answer = await inWorker('answer', question);
  if ('error' in answer) throw new LinkError(`This link's question has no answer. ${answer.error.message}`);
  return { question, leftOut, source: 'link' };
}

/** Ties a session to the address, the history and the other tabs. */
export function useSession({ name, id, playground, placement, example, isTouched }: Setting) {
  const [, render] = useState({});
  const [live] = useState(() => ({
    session: new Session(screenOf(example), placement === 'iframe' ? passingShelf() : shelfFor(name)),
    mark: undefined as string | undefined,
    key: '',
    isOpeningLink: false,
  }));
  const { session } = live;

  /**
   * The address names a link or an example only while that is what is on screen. Another version of it is kept by the
   * tab's memory: a new link would be ready too late, and written during a reload it costs the history entry its mark.
   */
  function updateAddress(before: Screen) {
    const { screen } = session;
    if (placement !== 'page' || screen === before || !(isLink(location.hash) || location.search)) return;
    if (screen.source === undefined || screen.source !== before.source)
      history.replaceState(history.state, '', location.pathname);
  }

  function act(change: () => void) {
    const before = session.screen;
    change();
    updateAddress(before);
    render({});
  }

  async function followLink() {
    act(() => (live.isOpeningLink = true));
    try {
      const screen = await readLink(name, playground);
      // A link that stays in the address needs no change to it.
      if (screen.source) session.open(screen, 'Open a link');
      else act(() => session.open(screen, 'Open a link'));
    } catch (error) {
      session.notice = {
        tone: 'bad',
        text: `${(error as Error).message} What you see below is not from the link.`,
      };
    }
    act(() => (live.isOpeningLink = false));
  }

  function openFromAddress() {
    const wanted = new URLSearchParams(location.search);
    const named = playground.examples.find(({ id }) => id === wanted.get('example'));
    const draft = session.drafts.find(({ id }) => id === wanted.get('draft')) ?? session.drafts[0];
    const asked = playground.fromAddress?.(wanted, draft?.question);
    if (asked) session.open({ question: asked });
    else if (named) session.open(screenOf(named));
    else if (draft) session.openDraft(draft);
  }

  function leave() {
    if (!live.isOpeningLink) remember(live.key, session);
  }

  /** On loading, and whenever the address changes within the page. */
  function arrive(isLoading: boolean) {
    const hasLink = placement !== 'inline' && isLink(location.hash);
    // A jump to a heading stays with the same input.
    const isJump = !isLoading && !hasLink;
    if (placement === 'page') live.mark = entryMark() ?? markEntry(isJump ? live.mark : undefined);
    const key = memoryKey(id, placement, live.mark);
    if (key === live.key) return;
    if (!isLoading) leave();
    live.key = key;
    const memory = recall(key);
    if (isLoading && isTouched && !hasLink) return;
    if (memory && !(hasLink && placement === 'page' && memory.screen.source !== 'link'))
      session.restore(memory);
    else if (hasLink) {
      if (isLoading && !isTouched) openFromAddress();
      void followLink();
    } else if (placement !== 'inline') openFromAddress();
    session.follow(readerVersion());
    render({});
  }

  useLayoutEffect(() => {
    session.refresh();
    session.follow(readerVersion());
    arrive(true);
    watchReaderVersion((version) => version !== session.readerVersion && act(() => session.follow(version)));
    render({});
    if (placement !== 'inline') addEventListener('popstate', () => arrive(false));
    addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', () => document.hidden && leave());
    addEventListener('pageshow', () => act(() => session.refresh()));
    addEventListener('storage', ({ key }) => {
      if (key === null || key.startsWith(draftKeyPrefix(name)))
        act(() => session.refresh({ keepsScreen: true }));
    });
  }, []);

  return { session, act, isOpeningLink: live.isOpeningLink };
}

export type LiveSession = ReturnType<typeof useSession>;
