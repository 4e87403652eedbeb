/** One row of the report. A row without `isMet` is there for information. */
export interface Figure {
  what: string;
  measured: string;
  target?: string;
  isMet?: boolean;
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1];
}

export const median = (samples: number[]) => percentile(samples, 0.5);

export function rounded(value: number): string {
  return value.toLocaleString('en-GB', { maximumSignificantDigits: 3 });
}
