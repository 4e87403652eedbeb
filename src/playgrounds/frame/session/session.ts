import { NEWEST_VERSION } from '#core/versions';
import { applyFix, type Fix } from '#core/view';
import type { AnyQuestion, Tone } from '../playground.ts';
import { newId, type Draft, type Shelf } from './drafts.ts';

export interface Notice {
  tone: Tone;
  text: string;
  offers?: 'undo' | 'redo';
}

/** What the reader has in front of them. */
export interface Screen {
  question: AnyQuestion;
  /** The example's id, or `link`, while the question is still that but for how it is viewed. */
  source?: string;
  /** The draft that holds it, as it was when last read or written here. */
  draft?: Pick<Draft, 'id' | 'savedAt'>;
  /** Whether it has input that no earlier draft has. The result of a fix, say, has none. */
  hasNewInput?: boolean;
  /** What the sender of a link left out. */
  leftOut?: string[];
}

interface Step {
  /** Completes "Undo: …". */
  label: string;
  screen: Screen;
  cleared?: Draft[];
}

/** What a reload or Back brings back. */
export interface Memory {
  screen: Screen;
  undo: Step[];
  /** The drafts that were started here. No other is ever written to. */
  own: string[];
  /** The release that the reader had chosen for the site. */
  readerVersion?: string;
}

export interface Replacement extends Fix {
  /** Whether it brings in something of the reader's, such as a file. */
  bringsInput?: boolean;
}

const MOST_STEPS = 50;
const VIEW_FIELDS: unknown[] = ['version', 'view'];

const isOn = ({ question }: Screen, version = NEWEST_VERSION) =>
  (question.version ?? NEWEST_VERSION) === version;

/**
 * The question on screen, and everything that the reader can go back to. Typing goes into a draft of this session's
 * own. Whatever replaces typed input leaves that draft as it is, and goes on in another.
 */
export class Session implements Memory {
  screen: Screen;
  undo: Step[] = [];
  own: string[] = [];
  readerVersion?: string;
  redo?: Step;
  notice?: Notice;
  drafts: Draft[] = [];
  isSaved = true;
  /** Counts the times that the whole question was replaced. */
  opened = 0;
  readonly #shelf: Shelf;

  constructor(first: Screen, shelf: Shelf) {
    [this.screen, this.#shelf] = [first, shelf];
  }

  /** Reads the drafts again. If another tab has cleared the one on screen, that is saved afresh. */
  refresh({ keepsScreen = false } = {}): void {
    const { draft } = this.screen;
    this.drafts = this.#shelf.list();
    if (keepsScreen && draft && this.own.includes(draft.id) && !this.#stored(this.screen))
      this.#save(this.screen);
  }

  restore({ screen, undo, own, readerVersion }: Memory): void {
    Object.assign(this, { undo, readerVersion, own: [...new Set([...own, ...this.own])] });
    this.#show(screen);
  }

  /** Moves to the release that the reader has chosen for the site, if that is news. A link stays on its own. */
  follow(version: string | undefined): void {
    if (version === this.readerVersion) return;
    this.readerVersion = version;
    if (this.screen.source !== 'link' && !isOn(this.screen, version))
      this.edit([{ field: ['version'], value: version }]);
  }

  /** Typing, and any other change that takes nothing away. */
  edit(edits: Fix['edits']): void {
    const { screen } = this;
    const question = applyFix(screen.question, { label: '', edits });
    if (edits.every(({ field }) => VIEW_FIELDS.includes(field[0]))) {
      if (this.#writable(screen)) this.#save({ ...screen, question });
      else this.screen = { ...screen, question };
      return;
    }
    if (screen.source) this.#remember('Your edits');
    this.redo = undefined;
    if (this.notice?.offers === 'redo') this.notice = undefined;
    this.#save({ ...screen, question, source: undefined, hasNewInput: true });
  }

  replace({ label, edits, bringsInput }: Replacement): void {
    const before = this.screen;
    this.#remember(label);
    this.#setAside(label);
    const next = {
      ...before,
      question: applyFix(before.question, { label, edits }),
      source: undefined,
      hasNewInput: bringsInput,
    };
    if (before.draft || bringsInput) this.#save(next);
    else this.screen = next;
    this.notice = { tone: 'info', text: `${label}: done.`, offers: 'undo' };
  }

  /** An example, a link or a draft. What was on screen stays in its draft. */
  open(screen: Screen, label?: string): void {
    const isOnlyExample = this.screen.source !== undefined && this.screen.source !== 'link';
    if (label && !isOnlyExample) this.#remember(label);
    const isFromLink = screen.source === 'link' || (!screen.source && !screen.draft);
    this.#show(isFromLink ? screen : this.#forReader(screen));
    if (screen.hasNewInput && !screen.draft) this.#save(screen);
  }

  openDraft({ id, savedAt, question }: Draft, label?: string): void {
    if (this.screen.draft?.id !== id)
      this.open({ question, draft: { id, savedAt }, hasNewInput: true }, label);
  }

  /** Deletes drafts. `otherwise` takes the place of one that is on screen. */
  clear(drafts: Draft[], otherwise: Screen): void {
    const label = drafts.length === 1 ? 'Clear the draft' : `Clear ${drafts.length} drafts`;
    this.#remember(label, drafts);
    for (const { id } of drafts) this.#shelf.remove(id);
    this.refresh();
    if (drafts.some(({ id }) => id === this.screen.draft?.id)) this.#show(this.#forReader(otherwise));
    else if (!this.isSaved) this.#save(this.screen);
    this.notice = { tone: 'info', text: `${label}: done.`, offers: 'undo' };
  }

  takeBack(): void {
    const step = this.undo.at(-1);
    if (!step) return;
    const left = this.screen;
    this.undo = this.undo.slice(0, -1);
    for (const draft of step.cleared ?? []) this.#shelf.put(draft);
    this.#goTo(step.screen, 'Undo');
    this.redo = step.cleared ? undefined : { label: step.label, screen: left };
    this.notice = { tone: 'info', text: `${step.label}: undone.`, offers: this.redo && 'redo' };
  }

  doAgain(): void {
    const { redo } = this;
    if (!redo) return;
    this.#remember(redo.label);
    this.#goTo(redo.screen, redo.label);
    this.notice = { tone: 'info', text: `${redo.label}: done.`, offers: 'undo' };
  }

  #goTo(screen: Screen, label: string): void {
    const left = this.#writable(this.screen);
    if (left && left.savedAt !== screen.draft?.savedAt && !this.screen.hasNewInput)
      this.#shelf.remove(left.id);
    else this.#setAside(label);
    const stored = this.#stored(screen);
    // The draft is the one being worked on again.
    if (stored && this.own.includes(stored.id)) this.#shelf.put({ ...stored, keptBefore: undefined });
    this.#show(screen);
    if (screen.draft && (!stored || this.own.includes(stored.id))) this.#save(screen);
    this.refresh();
  }

  #forReader(screen: Screen): Screen {
    const version = this.readerVersion;
    return !version || isOn(screen, version)
      ? screen
      : { ...screen, question: { ...screen.question, version } };
  }

  #show(screen: Screen): void {
    Object.assign(this, {
      screen,
      notice: undefined,
      redo: undefined,
      isSaved: true,
      opened: this.opened + 1,
    });
  }

  #remember(label: string, cleared?: Draft[]): void {
    this.undo = [...this.undo.slice(1 - MOST_STEPS), { label, screen: this.screen, cleared }];
    this.redo = undefined;
  }

  /** The screen's draft, unless it has been changed or cleared since. */
  #stored({ draft }: Screen): Draft | undefined {
    const stored = draft && this.#shelf.get(draft.id);
    return stored?.savedAt === draft?.savedAt ? stored : undefined;
  }

  #writable(screen: Screen): Draft | undefined {
    const stored = this.#stored(screen);
    return stored && this.own.includes(stored.id) && !stored.keptBefore ? stored : undefined;
  }

  #setAside(keptBefore: string): void {
    const draft = this.screen.hasNewInput ? this.#writable(this.screen) : undefined;
    if (!draft) return;
    this.#shelf.put({ ...draft, keptBefore });
    this.refresh();
  }

  #save(screen: Screen): void {
    const id = this.#writable(screen)?.id ?? newId();
    const draft = {
      id,
      savedAt: Math.max(Date.now(), (this.drafts[0]?.savedAt ?? 0) + 1),
      question: screen.question,
    };
    this.isSaved = this.#shelf.put(draft);
    this.screen = this.isSaved ? { ...screen, draft: { id, savedAt: draft.savedAt } } : screen;
    if (!this.isSaved) return;
    if (!this.own.includes(id)) this.own = [...this.own.slice(1 - MOST_STEPS), id];
    this.drafts = [draft, ...this.drafts.filter((other) => other.id !== id)];
  }
}
