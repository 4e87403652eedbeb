// What a hook's JSON sets out to do, whether or not it is in a form that the event reads.
import { isObject, lettersOf, type JsonObject } from '../base/index.ts';

export type Wish = 'refuse' | 'allow' | 'ask';

export interface Intent {
  wish: Wish;
  /** The field that says so. */
  path: string[];
}

export const WISH_WORDS: Record<Wish, RegExp> = {
  refuse: /^(deny|denied|block|blocked|reject|rejected|refuse)$/i,
  allow: /^(allow|allowed|approve|approved)$/i,
  ask: /^(ask|prompt|confirm)$/i,
};
const WISHES = Object.keys(WISH_WORDS) as Wish[];
const DECISION_KEYS = /^(permission)?(decision|behaviou?r)$|^(permission|action)$/;
const MESSAGE_KEYS = /^((permission)?(decision)?reason|message)$/;

const wishNamed = (word: string) => WISHES.find((wish) => WISH_WORDS[wish].test(word));

/** The fields at the top level, in `hookSpecificOutput` and in a `decision` object. The innermost come first. */
function fieldsOf(
  object: JsonObject,
  path: string[] = [],
): { key: string; value: unknown; path: string[] }[] {
  const entries = Object.entries(object).map(([key, value]) => ({ key, value, path: [...path, key] }));
  const inner = entries.flatMap(({ key, value, path }) =>
    isObject(value) && /^(hookspecificoutput|decision)$/.test(lettersOf(key)) ? fieldsOf(value, path) : [],
  );
  return [...inner, ...entries];
}

function wishIn(key: string, value: unknown): Wish | undefined {
  if (typeof value === 'string') return DECISION_KEYS.test(lettersOf(key)) ? wishNamed(value) : undefined;
  const wish = typeof value === 'boolean' ? wishNamed(key) : undefined;
  return value ? wish : wish === 'allow' ? 'refuse' : undefined;
}

/** Of several, the strictest. */
export function intentOf(raw: JsonObject): Intent | undefined {
  const intents = fieldsOf(raw).flatMap(({ key, value, path }) => {
    const wish = wishIn(key, value);
    return wish ? { wish, path } : [];
  });
  return (['refuse', 'ask', 'allow'] as const)
    .map((strictest) => intents.find(({ wish }) => wish === strictest))
    .find(Boolean);
}

/** The text that goes with a decision, under any of its names. */
export function messageOf(raw: JsonObject): { text: string; path: string[] } | undefined {
  const found = fieldsOf(raw).find(
    ({ key, value }) => MESSAGE_KEYS.test(lettersOf(key)) && typeof value === 'string',
  );
  return found && { text: String(found.value), path: found.path };
}
