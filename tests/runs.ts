/** How many times longer than usual the property tests run. */
export const FUZZ = Number(process.env.TOUCHSTONE_FUZZ) || undefined;

/** A property's options: a fixed seed, or when fuzzing a fresh one and more runs. */
export function runs(numRuns: number, seed = 1) {
  return FUZZ ? { numRuns: numRuns * FUZZ } : { seed, numRuns };
}
