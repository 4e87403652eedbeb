import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { code } from '../../playground-core/base/text.ts';
import { reportAsMarkdown } from '#src/playgrounds/frame/share/markdown.ts';
import { runs } from '../runs.ts';

function report(text) {
  return reportAsMarkdown({
    title: 'Permission tester',
    verdict: 'Denied',
    facts: [
      { label: 'Command', text },
      { label: 'Settings', text, language: 'json' },
    ],
    answer: {
      version: '2.1.358',
      summary: `The rule ${code(text)} matches.`,
      trace: [
        { text: `Deny rules come first, as for ${text.replaceAll('`', '')}.`, claim: 'deny-beats-allow' },
      ],
      caveats: [],
      diagnostics: [],
    },
    link: 'http://localhost/playgrounds/permissions/#v1.a_b.end',
    claimAddress: (id) => `http://localhost/claims/${id}/`,
  });
}

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

test('Markdown gives the verdict, the question, the reason and the link', () => {
  expect(report('git push *')).toBe(
    [
      '**Denied.** The rule `git push *` matches.',
      '- Command: `git push *`',
      'Settings:',
      '```json\ngit push *\n```',
      'Why:',
      '1. Deny rules come first, as for git push \\*. ([source](http://localhost/claims/deny-beats-allow/))',
      'For Claude Code 2.1.358. [Open in Touchstone: Permission tester](http://localhost/playgrounds/permissions/#v1.a_b.end)\n',
    ].join('\n\n'),
  );
});

test("a reader's text is read back as the same text, and never as markup", async () => {
  const piece = fc.constantFrom(
    '`',
    '```',
    '~~~',
    '\n',
    '# ',
    '- ',
    '**',
    '_',
    '\\',
    '|',
    ' ',
    'a',
    '<b>',
    '[a](b)',
    '![a](b)',
    '&amp;',
  );
  const texts = fc.array(piece, { maxLength: 12 }).map((pieces) => `${pieces.join('')}z`);
  await fc.assert(
    fc.property(texts, (text) => {
      const nodes = nodesOf(fromMarkdown(report(text)));
      const ofType = (...types) => nodes.filter(({ type }) => types.includes(type));
      expect(ofType('html', 'image', 'heading', 'emphasis', 'blockquote')).toEqual([]);
      expect([ofType('link').length, ofType('strong').length]).toEqual([2, 1]);
      expect(
        ofType('code', 'inlineCode').filter(({ value }) => value === text).length,
      ).toBeGreaterThanOrEqual(2);
    }),
    runs(500, 5),
  );
});
