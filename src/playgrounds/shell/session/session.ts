import { applyFix, type Fix } from '#core/explanation.ts';
import type { AnyQuestion, Tone } from '../playground.ts';

export interface Notice {
  tone: Tone;
  text: string;
}

/** What the reader has in front of them, and what they can go back to. */
export interface Session {
  question: AnyQuestion;
  /** The example, link or draft that `question` still is, apart from its version. */
  origin: AnyQuestion;
  /** Counts the times that the whole question was replaced. */
  opened: number;
  /** The draft, then the one before it: editing an example or a link must not cost the reader their own work. */
  drafts: AnyQuestion[];
  notice?: Notice;
}

export type SessionEvent =
  | { open: AnyQuestion; notice?: Notice; drafts?: AnyQuestion[] }
  | { edits: Fix['edits'] }
  | { drafts: AnyQuestion[] }
  | { notice: Notice | undefined };

export function nextSession(session: Session, event: SessionEvent): Session {
  if ('open' in event) {
    const { open, notice, drafts = session.drafts } = event;
    return { question: open, origin: open, opened: session.opened + 1, drafts, notice };
  }
  if (!('edits' in event)) return { ...session, ...event };

  const question = applyFix(session.question, { label: '', edits: event.edits });
  const others = session.drafts.filter((draft) => draft !== session.origin);
  const isDraft = others.length < session.drafts.length;
  if (!isDraft && event.edits.every(({ field }) => field[0] === 'version')) return { ...session, question };
  return { ...session, question, origin: question, drafts: [question, ...others.slice(0, 1)] };
}
