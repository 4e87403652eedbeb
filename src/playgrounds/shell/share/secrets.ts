import type { FieldPath } from '#core/explanation.ts';

/** Every repeat is bounded, so a scan takes time in proportion to the text. */
const SECRET = new RegExp(
  [
    /\b(?:sk|rk|pk)[-_][\w-]{16,200}/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|npm_|hf_|AIza)[\w-]{16,200}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\beyJ[\w-]{10,200}\.[\w-]{10,200}/,
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/,
    /\b(?:Bearer|(?<=Authorization: )Basic) [\w+/=.-]{16,200}/,
    /(?<=:\/\/)[^\s/:@]{1,100}:[^\s/@$]{3,200}(?=@)/,
    /(?:token|secret|passw(?:or)?d|api[-_]?key|access[-_]?key)(?:_\w{1,20})?\\?["']?\s{0,3}[:=]\s{0,3}\\?["']?[\w+/.-]{6,200}/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

/** A long run that mixes both cases with several digits, as random keys do and words, paths and hashes do not. */
function randomRuns(text: string): string[] {
  return (text.match(/[A-Za-z\d+]{24,}/g) ?? []).filter(
    (run) => /[a-z]/.test(run) && /[A-Z]/.test(run) && run.replace(/\D/g, '').length >= 3,
  );
}

export interface Secret {
  field: FieldPath;
  /** Enough to find it by, and no more. */
  start: string;
}

/** Whatever looks like a token or a password in a question, with where it is. */
export function findSecrets(value: unknown, field: FieldPath = []): Secret[] {
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => findSecrets(inner, [...field, key]));
  }
  if (typeof value !== 'string') return [];
  const text = `${field.at(-1)}: ${value}`;
  const found = [...(text.match(SECRET) ?? []), ...randomRuns(text.replace(SECRET, ' '))];
  return found.map((secret) => ({ field, start: `${secret.slice(0, 10)}…` }));
}
