// Shows the differences between the two releases that the address names.
import {
  compareVersions,
  includesRelease,
  measuredVersionFor,
  NEWEST_VERSION,
  OLDEST_VERSION,
  versionIn,
  whyNotMeasured,
} from '#core/versions';
import { readerVersion } from '../../site/reader-version.ts';

/** Up to this many changes, every topic is open. */
const FEW = 12;

const root = document.querySelector('.comparison') as HTMLElement;
const form = root.querySelector('form') as HTMLFormElement;
const selects = [...form.querySelectorAll('select')];
const shownIn = (part: Element) => part.querySelectorAll('li:not([hidden])').length;

function covers(range = '', version = ''): boolean {
  const [from = '', to = ''] = range.split(' ');
  return includesRelease({ from, to }, version);
}

/** Each end, and what to say if it is not what the address asks for. Without a start, it is the reader's release. */
function endsInAddress(): { release: string; remark?: string }[] {
  const own = measuredVersionFor(readerVersion() ?? NEWEST_VERSION);
  const defaults = { from: own === NEWEST_VERSION ? OLDEST_VERSION : own, to: NEWEST_VERSION };
  return Object.entries(defaults).map(([name, otherwise]) => {
    const version = versionIn(new URLSearchParams(location.search).get(name) ?? otherwise);
    if (!version) return { release: otherwise, remark: `The address has no version after “${name}”.` };
    const why = whyNotMeasured(version);
    return { release: measuredVersionFor(version), remark: why && `${why}.` };
  });
}

function show(): void {
  const ends = endsInAddress();
  const releases = ends.map(({ release }) => release);
  for (const [index, select] of selects.entries()) select.value = releases[index] ?? '';
  (root.querySelector('[data-own]') as HTMLAnchorElement).search = addressOfChoice();
  const [older, newer] = releases.toSorted(compareVersions);
  for (const item of root.querySelectorAll('li'))
    item.hidden = !covers(item.dataset.before, older) || !covers(item.dataset.after, newer);
  const total = shownIn(root);
  for (const group of root.querySelectorAll<HTMLElement>('[data-group]')) {
    group.hidden = shownIn(group) === 0;
    group.querySelector('[data-count]')?.replaceChildren(String(shownIn(group)));
    if (group instanceof HTMLDetailsElement) group.open = total <= FEW;
  }
  const sentences = [
    ...ends.map(({ remark }) => remark),
    older !== releases[0] && 'This is shown as the upgrade, so going back undoes each change.',
    `From ${older} to ${newer}: ${total || 'no measured'} ${total === 1 ? 'change' : 'changes'}.`,
    total > 0 && !root.querySelector('#looser ~ * li:not([hidden])') && 'None loosens a protection.',
  ];
  root.querySelector('[role=status]')?.replaceChildren(sentences.filter(Boolean).join(' '));
}

const addressOfChoice = () =>
  `?${new URLSearchParams(selects.map(({ name, value }) => [name, value])).toString()}`;

form.addEventListener('change', () => {
  history.pushState(null, '', addressOfChoice());
  show();
});
addEventListener('popstate', show);
show();
// A start that only this browser knows goes into the address, so that a copied link shows the same.
if (!location.search && readerVersion()) history.replaceState(null, '', addressOfChoice() + location.hash);
