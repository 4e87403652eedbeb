import { code, nearestName, replacing, type Problem } from '../../base/index.ts';
import { brokenHooksIn } from '../hooks.ts';
import type { Source } from '../source.ts';
import { definitionProblem } from './codes.ts';

/** Keys of other tools that are one slip from a field. */
const OTHERS_KEYS = ['mode', 'agents', 'contexts'];

/** A misspelt key with such a value changes nothing. */
const DEFAULTS = new Map<string, unknown>([
  ['user-invocable', true],
  ['disable-model-invocation', false],
]);

/**
 * Keys that Claude Code ignores but that look meant as one of its own. Any other unknown key is left alone:
 * other tools read these files too.
 */
export function misspeltKeys(source: Source, known: string[], mistaken: Map<string, string>): Problem[] {
  const { fields } = source.frontmatter;
  return [...fields.values()].flatMap(({ key, keySpan, value }) => {
    const meant = known.includes(key) ? undefined : (mistaken.get(key) ?? nearestName(key, known));
    if (!meant || fields.has(meant) || OTHERS_KEYS.includes(key)) return [];
    return definitionProblem({
      code: 'misspelt-field',
      ...(DEFAULTS.get(meant) === value && { severity: 'info' }),
      message: `Claude Code ignores ${code(key)} here. The field is \`${meant}\`.`,
      span: keySpan,
      // `tools` is written to take tools away, and `allowed-tools` would approve them in advance.
      ...(key === 'tools' ? undefined : replacing(keySpan, meant, `Rename it to ${meant}`)),
    });
  });
}

export function malformedHooks(
  source: Source,
  consequence: Pick<Problem, 'message'> & Partial<Pick<Problem, 'severity' | 'claim'>>,
): Problem[] {
  const broken = brokenHooksIn(source);
  const field = broken && source.frontmatter.fields.get(broken.key);
  if (!field) return [];
  const shape =
    'Under `hooks`, each event needs a list of groups, each with a `hooks` list of handlers that have a `type`.';
  return [
    definitionProblem({
      ...consequence,
      code: 'malformed-hooks',
      message: `${consequence.message} ${shape}`,
      span: field.keySpan,
    }),
  ];
}
