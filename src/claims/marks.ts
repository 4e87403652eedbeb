import type { Mark } from './schema.ts';

export const MARK_LABELS: Record<Mark, string> = {
  measured: 'Confirmed · measured',
  documented: 'Confirmed · documented',
  unconfirmed: 'Unconfirmed',
};
