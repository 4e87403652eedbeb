import type { FieldPath } from '../base/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { parseYaml } from './yaml.ts';

const TOP_LEVEL_PAIR = /^([A-Za-z_-]+:[ \t]+)(\S.*)(\r?)$/;
const NEEDS_QUOTES = /[{}[\]*&#!|>%@`]|: /;
/** A comment, or a first character that means something in YAML. Quotes would change such a value. */
const HAS_SYNTAX = /(?:^|\s)#|^["'!&{|>]/;

/**
 * The text that Claude Code tries when the YAML does not parse: awkward one-line values in quotes, and
 * indenting tabs as spaces. Every line keeps its number.
 */
export function secondAttempt(yaml: string, version: string, field: FieldPath): string {
  const isCareful = behaviourOf(version).carefulFrontmatterRetry;
  const mayBeComplete = isCareful ? /^["'[]/ : /^\[.*\]$/;

  function pairToQuote(line: string) {
    const [, key, value, ending] = TOP_LEVEL_PAIR.exec(line) ?? [];
    if (value === undefined || !NEEDS_QUOTES.test(value) || /^(["']).*\1$/.test(value)) return undefined;
    const isComplete = mayBeComplete.test(value) && 'entries' in parseYaml(`${line}\n`, field);
    return isComplete ? undefined : { key, value, ending };
  }

  const lines = yaml.split('\n').map((line) => ({ line, pair: pairToQuote(line) }));
  const quotesCrlf = isCareful && !lines.some(({ pair }) => pair?.ending && HAS_SYNTAX.test(pair.value));
  return lines
    .map(({ line, pair }) => {
      if (!pair || (pair.ending && !quotesCrlf))
        return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
      return `${pair.key}"${pair.value.replace(/["\\]/g, '\\$&')}"${pair.ending}`;
    })
    .join('\n');
}
