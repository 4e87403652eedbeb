import { FIELDS } from './cron.ts';

const NICKNAMES = new Map([
  ['@hourly', '0 * * * *'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@weekly', '0 0 * * 0'],
  ['@monthly', '0 0 1 * *'],
  ['@yearly', '0 0 1 1 *'],
  ['@annually', '0 0 1 1 *'],
]);
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

function repairField(field: string, index: number): string {
  const names = [MONTHS, WEEKDAYS][index - 3] ?? [];
  const { low = 0, high = 0 } = FIELDS[index] ?? {};
  return field
    .replace(/^\?$/, '*')
    .replace(/\bsun(?=-)/g, '0')
    .replace(/[a-z]+/g, (name) => (names.includes(name) ? String(names.indexOf(name) + 1) : name))
    .replace(/(?<=^|,)(\d+)\//g, `$1-${high}/`)
    .replace(/(?<=^|,)(\d+)-(\d+)(?=,|$)/g, (range, from: string, to: string) =>
      Number(from) > Number(to) ? `${from}-${high},${low}-${to}` : range,
    );
}

/** The same schedule in the syntax that Claude Code accepts, where it was written for another cron. */
export function repairCron(text: string): string {
  const written = text.trim().toLowerCase();
  const fields = written.split(/\s+/);
  // A number in a sixth field may be a year, or a weekday from a cron that counts Sunday as 1.
  const hasSeconds = fields.length === 6 && fields[0] === '0' && !/\d/.test(fields[5] ?? '');
  return (
    NICKNAMES.get(written) ??
    fields
      .slice(hasSeconds ? 1 : 0)
      .map(repairField)
      .join(' ')
  );
}
