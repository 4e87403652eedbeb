import { code, replacing, spansIn, type Problem } from '../../base/index.ts';
import type { Field, YamlError } from '../../frontmatter/read.ts';
import type { Source } from '../source.ts';
import { definitionProblem } from './codes.ts';
import { endOfFields, firstLineSpan, lineEnding, removing } from './places.ts';
import { repairYaml } from './yaml-repair.ts';

/** Problems that leave Claude Code with no fields at all. Nothing else is worth reporting until they are gone. */
export function unreadable(source: Source): Problem | undefined {
  const { text, frontmatter } = source;
  if (text.includes('\0')) {
    const message = 'This is binary or UTF-16, and Claude Code reads no fields from it. Save it as UTF-8.';
    return definitionProblem({ code: 'not-utf-8', message, span: firstLineSpan(source) });
  }
  if (frontmatter.status === 'absent') return lateFence(source);
  if (frontmatter.status === 'unclosed') return missingFence(source);
  const { error, status } = frontmatter;
  return (
    earlyFence(source) ?? (status === 'invalid' && error ? invalidYaml(source, error) : missingSpace(source))
  );
}

function lateFence({ text }: Source): Problem | undefined {
  const start = text.search(/\S/);
  if (!/^---\r?\n[\w-]+:/.test(text.slice(start, start + 200))) return undefined;
  return definitionProblem({
    code: 'frontmatter-not-first',
    message: 'The opening `---` is not at the very start of the file, so Claude Code reads no fields.',
    span: spansIn(text)(start, start + 3),
    ...replacing({ start: 0, end: start }, '', 'Remove the space before it'),
  });
}

function missingFence(source: Source): Problem {
  const [end, fence] = [endOfFields(source.text), `${lineEnding(source)}---`];
  return definitionProblem({
    code: 'frontmatter-unclosed',
    message: 'The frontmatter has no closing `---`, so Claude Code reads no fields.',
    span: firstLineSpan(source),
    ...replacing({ start: end, end }, fence, 'Close it after the last field'),
  });
}

function earlyFence({ text, frontmatter: { block } }: Source): Problem | undefined {
  if (!block || text.slice(text.lastIndexOf('\n', block.end) + 1, block.end).trim() === '') return undefined;
  const span = spansIn(text)(block.end, block.end + text.slice(block.end).search(/[^-]|$/));
  return definitionProblem({
    code: 'frontmatter-closed-early',
    message: 'These hyphens end the frontmatter here. Everything after them is read as the body.',
    span,
    ...replacing(span, '—', 'Use a dash'),
  });
}

function missingSpace({ text, frontmatter: { block, fields } }: Source): Problem | undefined {
  if (!block || fields.size > 0) return undefined;
  const [key] = /^[\w-]+:(?=\S)/.exec(text.slice(block.start, block.end)) ?? [];
  if (!key) return undefined;
  const span = spansIn(text)(block.start, block.start + key.length);
  return definitionProblem({
    code: 'frontmatter-no-space',
    message: 'Without a space after the colon this is not a field, so Claude Code reads none.',
    span,
    ...replacing(span, `${key} `, 'Add the space'),
  });
}

function invalidYaml(source: Source, error: YamlError): Problem {
  return definitionProblem({
    code: 'frontmatter-invalid',
    message: `The YAML does not parse, so Claude Code ignores every field. ${error.message}.`,
    span: error.span,
    ...repairYaml(source, error),
  });
}

/** Problems in frontmatter that Claude Code does read. */
export function syntaxProblems(source: Source): Problem[] {
  return [...secondAttempt(source), ...duplicates(source), ...comments(source)];
}

function secondAttempt(source: Source): Problem[] {
  const { error } = source.frontmatter;
  if (!error) return [];
  return [
    definitionProblem({
      code: 'frontmatter-retried',
      message: `This is not valid YAML. Claude Code reads it on a second attempt; other tools may not. ${error.message}.`,
      span: error.span,
      ...repairYaml(source, error),
    }),
  ];
}

function duplicates(source: Source): Problem[] {
  const written = (field?: Field) => source.text.slice(field?.valueSpan.start, field?.valueSpan.end).trim();
  const isRepeat = (field: Field) => written(field) === written(source.frontmatter.fields.get(field.key));
  return source.frontmatter.replaced.map((field) =>
    definitionProblem({
      code: 'frontmatter-duplicate-key',
      ...((isRepeat(field) || field.key === 'color') && { severity: 'info' }),
      message: `${code(field.key)} is set again further down, and only the last value counts.`,
      span: field.keySpan,
      ...(isRepeat(field) ? removing(source, field, 'Remove this one') : undefined),
    }),
  );
}

/** A `#` glued to a word, as in `issue #12`, is seldom meant as a comment. */
function comments({ text, frontmatter }: Source): Problem[] {
  return ['description', 'when_to_use'].flatMap((key) => {
    const value = frontmatter.fields.get(key)?.valueSpan;
    const rest = value && /^ #\S[^\r\n]*/.exec(text.slice(value.end))?.[0];
    if (!value || !rest || /["']/.test(text.charAt(value.start))) return [];
    const end = value.end + rest.length;
    return definitionProblem({
      code: 'frontmatter-comment',
      message: `\`#\` starts a comment, so \`${key}\` ends before ${code(rest.trim(), 40)}.`,
      span: spansIn(text)(value.end + 1, end),
      ...replacing(
        { start: value.start, end },
        JSON.stringify(text.slice(value.start, end)),
        'Quote the value',
      ),
    });
  });
}
