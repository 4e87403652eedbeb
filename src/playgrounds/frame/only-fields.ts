import type { ZodType } from 'zod';
import { pathOf } from '#core/readers';
import { without } from '#core/view';

/** A playground holds more than it asks, such as expectations or the fields of its other view. The core takes no more. */
export function onlyFieldsOf<State extends object>(schema: ZodType | undefined, state: State): State {
  const { issues = [] } = schema?.safeParse(state).error ?? {};
  const others = issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys' ? issue.keys.map((key) => [...pathOf(issue), key]) : [],
  );
  return without(state, others);
}
