import { code } from '../../explanation.ts';
import { hookFault } from '../hook-shape.ts';
import type { Source } from '../source.ts';
import { nearMiss, replacing, type Finding } from './finding.ts';

/**
 * Keys that Claude Code ignores but that look meant as one of its own. Any other unknown key is left alone:
 * other tools read these files too.
 */
export function misspeltKeys(source: Source, known: string[], mistaken: Map<string, string>): Finding[] {
  const { fields } = source.frontmatter;
  return [...fields.values()].flatMap(({ key, keySpan }) => {
    const meant = known.includes(key) ? undefined : (mistaken.get(key) ?? nearMiss(key, known));
    if (!meant || fields.has(meant)) return [];
    return {
      severity: 'warning',
      code: 'misspelt-field',
      message: `Claude Code ignores ${code(key)} here. The field is \`${meant}\`.`,
      span: keySpan,
      claim: 'frontmatter-unknown-keys-ignored',
      repair: replacing(keySpan, meant, `Rename it to ${meant}`),
    };
  });
}

export function malformedHooks(
  source: Source,
  consequence: Pick<Finding, 'severity' | 'message' | 'claim'>,
): Finding[] {
  const fault = hookFault(source);
  const field = fault && source.frontmatter.fields.get(fault.key);
  if (!field) return [];
  const shape =
    'Under `hooks`, each event needs a list of groups, each with a `hooks` list of handlers that have a `type`.';
  return [
    {
      ...consequence,
      code: 'malformed-hooks',
      message: `${consequence.message} ${shape}`,
      span: field.keySpan,
    },
  ];
}
