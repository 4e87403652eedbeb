import type { FieldPath } from '#core/view';
import { credentialsIn } from '#core/view';
import { hasPrivateKey } from '#src/privacy/private-values.ts';

export interface Secret {
  field: FieldPath;
  /** Enough to find it by, and no more. */
  start: string;
}

function textsIn(value: unknown, field: FieldPath = []): { field: FieldPath; text: string }[] {
  if (typeof value === 'string') return [{ field, text: `${field.at(-1)}: ${value}` }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => textsIn(inner, [...field, key]));
}

/** Whatever looks like a token or a password in a question, with where it is. */
export function findSecrets(question: object): Secret[] {
  return textsIn(question).flatMap(({ field, text }) =>
    credentialsIn(text).map(([start, end]) => ({
      field,
      start: `${text.slice(start, Math.min(end, start + 4))}…`,
    })),
  );
}

/** Whether a question holds variables, headers or helper commands, which need not look like anything. */
export function holdsPrivateKeys(question: object): boolean {
  return hasPrivateKey(JSON.stringify(question).replaceAll('\\"', '"'));
}
