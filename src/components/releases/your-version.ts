// Flags the statements that do not hold on the reader's release, and runs the input above them.
import {
  includesRelease,
  MEASURED_VERSIONS,
  measuredVersionFor,
  NEWEST_VERSION,
  whyNotMeasured,
} from '#core/versions';
import {
  choiceIn,
  NOT_A_VERSION,
  readerVersion,
  setReaderVersion,
  watchReaderVersion,
} from '../../site/reader-version.ts';

const notes = [...document.querySelectorAll<HTMLElement>('.instead')];
const flagged = () => notes.filter(({ hidden }) => !hidden);
const part = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag) =>
  document.querySelector('.your-version')?.querySelector(tag);
const [input, status, next, upgrade] = [part('input'), part('span'), part('button'), part('a')];
const invitation = [...(status?.childNodes ?? [])];

function tally(version: string): string {
  const [release, why, { length }] = [measuredVersionFor(version), whyNotMeasured(version), flagged()];
  const found = length === 1 ? '1 statement here does' : `${length} statements here do`;
  const verdict =
    length > 0 ? `${found} not hold on ${release}.` : `What is measured here holds on ${release}.`;
  return why ? `${why}. ${verdict}` : verdict;
}

function follow(version: string | undefined): void {
  const release = measuredVersionFor(version ?? NEWEST_VERSION);
  for (const note of notes) {
    const { from = '', to = '' } = note.dataset;
    note.hidden = !includesRelease({ from, to }, release);
  }
  if (!input || !status || !next || !upgrade) return;
  input.value = version ?? '';
  input.ariaInvalid = null;
  status.replaceChildren(...(version ? [tally(version)] : invitation));
  next.hidden = flagged().length === 0 || document.querySelector('.standing') !== null;
  upgrade.hidden = release === NEWEST_VERSION;
}

function take(event: Event): void {
  const choice = choiceIn(event);
  if (choice) setReaderVersion(choice.version);
  else if (event.type === 'change' && input) {
    input.ariaInvalid = 'true';
    status?.replaceChildren(NOT_A_VERSION);
  }
}

let shown = 0;
next?.addEventListener('click', () => {
  const note = flagged()[shown++ % flagged().length];
  note?.closest('details')?.setAttribute('open', '');
  note?.focus();
});
for (const type of ['input', 'change']) input?.addEventListener(type, take);
part('datalist')?.append(...MEASURED_VERSIONS.toReversed().map((version) => new Option('', version)));
watchReaderVersion(follow);
// Text can be pasted before this script has loaded.
if (input?.value) input.dispatchEvent(new Event(document.activeElement === input ? 'input' : 'change'));
else follow(readerVersion());
