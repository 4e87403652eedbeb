// What the command prints ends up in build logs, so it holds no secret from the files that it read.
import { refuseOverLimits } from '#core/readers';
import { credentialsIn, isObject } from '#core/view';
import { hasPrivateKey, privateValuesIn } from '#src/privacy/private-values.ts';

const MASK = '***';
/** A shorter value, such as `true` or `dev`, is also an ordinary word. */
const SHORTEST_MASKED = 6;

export type Mask = (text: string) => string;

function valuesIn(file: string): string[] {
  try {
    refuseOverLimits(file);
  } catch {
    // Nothing of a file that is over a limit is printed.
    return [];
  }
  return privateValuesIn(file).filter(({ length }) => length >= SHORTEST_MASKED);
}

/** Masks credentials, and the `env` values and helper commands of these settings files. */
export function maskFor(settingsFiles: string[]): Mask {
  const values = [...new Set(settingsFiles.filter(hasPrivateKey).flatMap(valuesIn))].sort(
    (a, b) => b.length - a.length,
  );
  return (text) => {
    const known = values.reduce((left, value) => left.replaceAll(value, MASK), text);
    return credentialsIn(known).reduceRight(
      (left, [start, end]) => left.slice(0, start) + MASK + left.slice(end),
      known,
    );
  };
}

/** The fields of an answer that repeat the reader's rules, commands and addresses. */
const QUOTING = new Set([
  'summary',
  'text',
  'message',
  'reason',
  'label',
  'note',
  'name',
  'action',
  'if',
  'matcher',
  'command',
  'input',
  ...['id', 'hook', 'args', 'env', 'stdout', 'stderr', 'example', 'subject'],
]);

/** A masked edit would put the mask into the reader's file, so a fix that holds a secret is printed without its edits. */
function holdsSecret(edits: unknown[], mask: Mask): boolean {
  const texts = edits
    .flatMap((edit) => (isObject(edit) ? edit.value : []))
    .filter((value) => typeof value === 'string');
  return texts.some((text) => hasPrivateKey(text) || mask(text) !== text);
}

function masked(value: unknown, mask: Mask, isQuoting: boolean): unknown {
  if (typeof value === 'string') return isQuoting ? mask(value) : value;
  if (Array.isArray(value)) return value.map((item) => masked(item, mask, isQuoting));
  if (!isObject(value)) return value;
  if (Array.isArray(value.edits) && !isQuoting) {
    const label = mask(String(value.label));
    return holdsSecret(value.edits, mask) ? { label, edits: [], withheld: true } : { ...value, label };
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      masked(inner, mask, isQuoting || QUOTING.has(key) || (key === 'fix' && typeof inner === 'string')),
    ]),
  );
}

/** The texts of the settings, and of the other JSON files, in a question or one side of it. */
function settingsTextsOf(holder: unknown): string[] {
  const { settings, files } = isObject(holder) ? holder : {};
  const named = Object.entries(isObject(files) ? files : {}).filter(([path]) => path.endsWith('.json'));
  const sources = [...Object.values(isObject(settings) ? settings : {}), ...named.map(([, text]) => text)];
  return sources.flatMap((source) => (typeof source === 'string' ? source : (JSON.stringify(source) ?? [])));
}

const OWN_TEXT = [
  'settings',
  'files',
  'call',
  'expectations',
  'allowedTools',
  'disallowedTools',
  'after',
  'history',
];

/** A reply as it may be printed. Only a question with files or a call has secrets that were not typed for it. */
export function maskReply<Reply extends object>(question: unknown, reply: Reply): Reply {
  if (!isObject(question) || !OWN_TEXT.some((key) => key in question)) return reply;
  const texts = 'error' in reply ? [] : [question, question.before, question.after].flatMap(settingsTextsOf);
  return masked(reply, maskFor(texts), false) as Reply;
}
