// Phrases that the indexes share.
import { MEASURED_VERSIONS, NEWEST_VERSION, OLDEST_VERSION, whenOf, type Releases } from '#core/versions';
import { capitalised, listed } from '#core/view';

export const NOT_KNOWN = 'Not known';

export const either = (items: string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);

/** The releases that have something, such as "Since 2.1.290". Nothing if none has. */
export function releasesWith(has: (version: string) => boolean): string | undefined {
  const ranges: Releases[] = [];
  let open: Releases | undefined;
  for (const version of MEASURED_VERSIONS) {
    if (!has(version)) open = undefined;
    else if (open) open.to = version;
    else ranges.push((open = { from: version, to: version }));
  }
  const [first] = ranges;
  if (!first) return undefined;
  return first.from === OLDEST_VERSION && first.to === NEWEST_VERSION
    ? `Since ${OLDEST_VERSION} or earlier`
    : capitalised(listed(ranges.map(whenOf)));
}
