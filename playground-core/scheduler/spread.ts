import { fractionOf, LONGEST_DELAY, LONGEST_LEAD, type Plan } from './jitter.ts';
import { SECOND } from './time.ts';

/** The share of all ids whose fire is this many seconds after the scheduled time. Early is negative. */
export interface SpreadBin {
  fromSeconds: number;
  toSeconds: number;
  share: number;
  /** Whether the given id is among them. */
  holdsId: boolean;
}

const BINS = 6;

/** The share of ids that a run this far from the next leaves at the longest delay. */
export const cappedShare = (gap: number) => Math.max(0, 1 - LONGEST_DELAY / (gap / 2));

/** Ids are spread evenly, and so are delays, up to the cap. Empty where the id makes no difference. */
export function spreadOf({ rule, gap }: Plan, id: string | undefined): SpreadBin[] {
  if (rule !== 'late' && rule !== 'early') return [];
  const capped = rule === 'late' ? cappedShare(gap) : 0;
  const reach = (rule === 'late' ? Math.min(gap / 2, LONGEST_DELAY) : -LONGEST_LEAD) / SECOND;
  const share = (1 - capped) / BINS;
  const own = id === undefined ? -1 : Math.min(BINS, Math.floor(fractionOf(id) / share));
  const bins = Array.from({ length: BINS }, (_, index) => ({
    fromSeconds: (reach * index) / BINS || 0,
    toSeconds: (reach * (index + 1)) / BINS,
    share,
    holdsId: index === own,
  }));
  const atCap = { fromSeconds: reach, toSeconds: reach, share: capped, holdsId: own === BINS };
  return capped > 0 ? [...bins, atCap] : bins;
}
