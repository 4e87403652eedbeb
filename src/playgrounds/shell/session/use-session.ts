import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { AnyQuestion, Placement, Playground } from '../playground.ts';
import { decodeLink, isLink, LinkError } from '../share/link.ts';
import { inWorker } from '../worker/client.ts';
import { nextSession, type SessionEvent } from './session.ts';
import { load, store } from './storage.ts';

interface Setting {
  name: string;
  playground: Playground;
  placement: Placement;
  first: AnyQuestion;
  /** The reader changed the example before the page's script ran, so nothing may replace it. */
  isTouched: boolean;
}

/** A link is opened only once it is known to have an answer. */
async function openLink(name: string, { examples }: Playground): Promise<SessionEvent> {
  try {
    const { playground, question } = await decodeLink(location.hash);
    const isOwnKind = examples.some((example) => example.question.kind === question.kind);
    if (playground !== name || !isOwnKind) throw new LinkError('This link belongs to another playground.');
    const answer = await inWorker('answer', question);
    if ('error' in answer) throw new LinkError(`This link's question has no answer. ${answer.error.message}`);
    return { open: question };
  } catch (error) {
    return {
      notice: { tone: 'bad', text: `${(error as Error).message} What you see below is not from the link.` },
    };
  }
}

/** The question on screen. On its own page a playground also has drafts, and it or an iframe takes a link. */
export function useSession({ name, playground, placement, first, isTouched }: Setting) {
  const [session, dispatch] = useReducer(nextSession, {
    question: first,
    origin: first,
    opened: 0,
    drafts: [],
  });
  const [isOpeningLink, setOpeningLink] = useState(false);
  const [isSaved, setSaved] = useState(true);
  const stored = useRef(session.drafts);

  async function followLink() {
    if (!isLink(location.hash)) return;
    setOpeningLink(true);
    dispatch(await openLink(name, playground));
    setOpeningLink(false);
  }

  function restore() {
    const drafts = (stored.current = placement === 'page' ? load('drafts', name) : []);
    const [handedOver] = load('hand-over', name);
    store('hand-over', name, []);
    const wanted = new URLSearchParams(location.search).get('example');
    const open = handedOver ?? playground.examples.find(({ id }) => id === wanted)?.question ?? drafts[0];
    dispatch(open && !isTouched ? { open, drafts } : { drafts });
  }

  useLayoutEffect(() => {
    if (placement === 'inline') return;
    restore();
    void followLink();
    addEventListener('hashchange', followLink);
  }, []);

  useLayoutEffect(() => {
    if (placement !== 'page' || session.drafts === stored.current || session.drafts.length === 0) return;
    setSaved(store('drafts', name, (stored.current = session.drafts)));
  }, [session.drafts]);

  /** Once the reader moves on from a link, a reload must bring back their work and not the link. */
  function act(event: SessionEvent) {
    const isFromAddress = isLink(location.hash) || new URLSearchParams(location.search).has('example');
    if (placement === 'page' && isFromAddress) history.replaceState(null, '', location.pathname);
    dispatch(event);
  }

  function clearDrafts() {
    store('drafts', name, []);
    act({ open: first, drafts: [] });
  }

  return { ...session, isOpeningLink, isSaved, act, clearDrafts };
}

export type LiveSession = ReturnType<typeof useSession>;
