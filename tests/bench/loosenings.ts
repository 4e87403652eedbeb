import { trial } from '../core/compare/random-edits.ts';
import type { Figure } from './figures.ts';

/** Seeds that the tests do not use. */
const [FIRST_SEED, EDITS] = [400_000, 5000];

export function loosenings(): Figure[] {
  let [loosened, reported] = [0, 0];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + EDITS; seed++) {
    const result = trial(seed);
    if (!result.loosened) continue;
    loosened++;
    if (result.answer.loosens) reported++;
    else console.error(`Seed ${seed} loosens ${JSON.stringify(result.loosened)}, which is not reported.`);
  }
  return [
    {
      what: `Of ${EDITS} random edits, those that loosen a generated call and are reported as looser`,
      measured: `${reported} of ${loosened}`,
      target: 'All',
      isMet: reported === loosened,
    },
  ];
}
