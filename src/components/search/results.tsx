// The search dialog's results. It is loaded, with the entries, when the dialog first opens.
import { render } from 'preact';
import { MARK_LABELS } from '../../claims/marks.ts';
import { LONGEST_QUERY, searchOver } from '../../search/engine.ts';
import { ENTRIES_FILE, type Entry } from '../../search/entry.ts';
import { attempt } from '../../site/attempt.ts';
import { href } from '../../site/href.ts';
import { InlineText } from '../InlineText.tsx';

const SHOWN = 12;
/** Kept for the tab, so that a reader who lands on the wrong result need not type again. */
const LAST_QUERY = 'touchstone:search';

function Result({ entry: { kind, address, title, detail, where, mark } }: { entry: Entry }) {
  const marked = mark && <span class="mark" data-mark={mark} role="img" aria-label={MARK_LABELS[mark]} />;
  return (
    <li>
      <a href={href(address)} data-kind={kind}>
        <span class="title">
          {kind === 'message' ? <samp>{title}</samp> : <InlineText text={title} />}
          {!detail && marked}
        </span>
        {detail && (
          <span class="detail">
            <InlineText text={detail} />
            {marked}
          </span>
        )}
        {where && (
          <small>
            <InlineText text={where} />
          </small>
        )}
      </a>
    </li>
  );
}

/** A variable or a flag that the site lacks would otherwise seem to be answered by those with a similar name. */
function isUnknownName(query: string, found: Entry[]): boolean {
  const name = /^\s*\$?([A-Z]+_[A-Z_]+|--[a-z-]{4,})\s*$/.exec(query)?.[1];
  return name !== undefined && !found.some(({ title, detail = '' }) => (title + detail).includes(name));
}

function statusOf(query: string, entries: Entry[]): string {
  const found = entries.length;
  if (!query.trim()) return 'Describe what goes wrong, paste a message, or type a key or a variable.';
  const cut =
    query.length > LONGEST_QUERY ? ` Only the first ${LONGEST_QUERY} characters were searched.` : '';
  if (found === 0) return `Nothing here has those words.${cut}`;
  if (isUnknownName(query, entries)) return 'Nothing here has that exact name. These are the nearest.';
  return `${found === 1 ? '1 result' : `The best ${found} results`}.${cut}`;
}

/** The arrow keys go from the field through the links, and Enter in the field takes the first result. */
function steer(event: KeyboardEvent, dialog: HTMLDialogElement, input: HTMLInputElement): void {
  const stops = [input, ...dialog.querySelectorAll('a')];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing) return;
  if (step) stops[stops.indexOf(event.target as HTMLAnchorElement) + step]?.focus();
  else if (event.key === 'Enter' && event.target === input)
    dialog.querySelector<HTMLElement>('.results a')?.click();
  else return;
  event.preventDefault();
}

async function connect(dialog: HTMLDialogElement): Promise<void> {
  const [input, status, results] = ['input', '[role=status]', '.results'].map((part) =>
    dialog.querySelector(part),
  );
  if (!(input instanceof HTMLInputElement) || !status || !results) return;
  status.replaceChildren('Loading…');
  if (!input.value) {
    attempt(() => (input.value = sessionStorage.getItem(LAST_QUERY) ?? ''));
    input.select();
  }
  const search = searchOver((await (await fetch(href(`/${ENTRIES_FILE}`))).json()) as Entry[]);

  const show = () => {
    const found = search(input.value).slice(0, SHOWN);
    const items = found.map((entry) => <Result key={entry.kind + entry.address} entry={entry} />);
    render(items.length > 0 && <ol>{items}</ol>, results);
    status.replaceChildren(statusOf(input.value, found));
    results.parentElement?.scrollTo(0, 0);
    attempt(() => sessionStorage.setItem(LAST_QUERY, input.value.slice(0, LONGEST_QUERY)));
  };
  input.addEventListener('input', show);
  dialog.addEventListener('keydown', (event) => steer(event, dialog, input));
  show();
}

let started: Promise<void> | undefined;
export const start = (dialog: HTMLDialogElement) => (started ??= connect(dialog));
