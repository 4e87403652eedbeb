import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../playground-core/base/limits.ts';
import { readFrontmatter } from '../../../playground-core/frontmatter/read.ts';
import { runs } from '../../runs.ts';

const fenced = (yaml: string) => `---\n${yaml}\n---\nBody\n`;
const read = (text: string, version = '2.1.358') => readFrontmatter(text, version);
const description = (text: string, version?: string) => read(text, version).fields.get('description')?.value;

describe('what is read', () => {
  test.each([
    ['description: plain', 'parsed', 'plain'],
    ['description: first\ndescription: last', 'parsed', 'last'],
    ['description: fix #12', 'parsed', 'fix'],
    ['base: &base { description: shared }\n<<: *base', 'parsed', 'shared'],
    ['description: Use when: asked', 'retried', 'Use when: asked'],
    ['description: *.ts files', 'retried', '*.ts files'],
    ['description: !*.ts', 'retried', '!*.ts'],
    ['description: say "a: b" \\d', 'retried', 'say "a: b" \\d'],
    ['description: fix #12\nhint: [a] [b]', 'retried', 'fix #12'],
    ['description: tabs\nmetadata:\n\towner: me', 'retried', 'tabs'],
    ['description: Use\n  when: asked', 'invalid', undefined],
    ['description: >\n  folded\nhint: [a] [b]', 'invalid', undefined],
    ['description: lost\npaths:\n  - **/*.ts', 'invalid', undefined],
    ['description: a\0b', 'invalid', undefined],
  ])('%j is %s', (yaml, status, value) => {
    expect([read(fenced(yaml)).status, description(fenced(yaml))]).toEqual([status, value]);
  });

  test('the fence must open the file and be closed', () => {
    expect(read(`\n${fenced('a: b')}`).status).toBe('absent');
    expect(read('---\na: b\n')).toMatchObject({ status: 'unclosed', body: '---\na: b\n' });
    expect(read('---\n---\nBody')).toMatchObject({ status: 'parsed', body: 'Body' });
  });

  test('hyphens inside a value close the block', () => {
    expect(read(fenced('description: a --- b')).body).toBe('b\n---\nBody\n');
  });

  test('only the newest version rescues a colon in a CRLF file, and not beside a comment', () => {
    const crlf = (yaml: string) => fenced(yaml).replaceAll('\n', '\r\n');
    expect(description(crlf('description: a: b'))).toBe('a: b');
    expect(description(crlf('description: a: b #1'))).toBeUndefined();
    expect(description(crlf('description: a: b'), '2.1.284')).toBeUndefined();
    expect(description(crlf('description: a: b\nmodel: opus # why'))).toBeUndefined();
  });
});

describe('places', () => {
  test.each([
    ['a byte-order mark', `\uFEFF${fenced('name: x\ntools: Read, Edit')}`],
    ['CRLF', fenced('name: x\ntools: Read, Edit').replaceAll('\n', '\r\n')],
    ['a rewritten line above', fenced('description: a: "b"\ntools: Read, Edit')],
  ])('a value is found in the original text despite %s', (_, text) => {
    const { start, end, line, column } = read(text).fields.get('tools')?.valueSpan ?? {};
    expect([text.slice(start, end), line, column]).toEqual(['Read, Edit', 3, 8]);
  });

  test('the problem is the YAML error, not what the second attempt makes of a block', () => {
    expect(read(fenced('description: >\n  folded\nhint: *.ts')).error?.span).toMatchObject({
      line: 4,
      column: 7,
    });
  });
});

describe('hostile input', () => {
  const aliases = Array.from(
    { length: 12 },
    (_, level) => `k${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`,
  );

  const merges = Array.from(
    { length: 40 },
    (_, level) => `k${level + 1}: &a${level + 1} { <<: [*a${level}, *a${level}] }`,
  );

  test.each([
    ['an alias bomb', ['k0: &a0 [x]', ...aliases].join('\n'), /aliases/],
    ['a bomb of merge keys', ['k0: &a0 { x: 1 }', ...merges].join('\n'), /aliases/],
    ['deep flow nesting', `a: ${'['.repeat(20_000)}`, /64 levels/],
    ['deep block nesting', `a:\n${'- '.repeat(20_000)}x`, /64 levels/],
    ['a huge block', `a: ${'x'.repeat(100_001)}`, /100,000/],
  ])('%s is refused', (_, yaml, message) => {
    expect(() => read(fenced(yaml))).toThrow(message);
  });

  test('__proto__ is an ordinary key', () => {
    expect([...read(fenced('__proto__: { description: x }')).fields.keys()]).toEqual(['__proto__']);
  });

  test('any text is read or refused, with spans inside it', async () => {
    const piece = fc.constantFrom(
      ...'\n|\r\n|\r|\t| |a|: |- |[|]|{|}|"|\'|#|&a |*a|!|>|?|<<|---|,|\0|é'.split('|'),
      '|',
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = fenced(pieces.join(''));
      try {
        const { fields, problem } = read(text);
        const spans = [
          ...[...fields.values()].flatMap((field) => [field.keySpan, field.valueSpan]),
          problem?.span,
        ];
        return spans.every((span) => !span || (span.start <= span.end && span.end <= text.length));
      } catch (error) {
        return error instanceof Refusal;
      }
    });
    await fc.assert(property, runs(500));
  });
});
