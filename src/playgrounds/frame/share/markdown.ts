import type { PhrasingContent, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Explanation } from '#core/view';
import { splitCode } from '#src/components/code-spans.ts';
import type { Fact } from '../playground.ts';
import { leftOutSentence } from './link.ts';

export interface Report {
  title: string;
  facts: Fact[];
  verdict: string;
  results?: string[];
  leftOut?: string[];
  answer: Explanation;
  link: string;
  claimAddress: (id: string) => string;
}

const MOST_PROBLEMS = 5;

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const strong = (value: string): PhrasingContent => ({ type: 'strong', children: [text(value)] });
const link = (value: string, url: string): PhrasingContent => ({
  type: 'link',
  url,
  children: [text(value)],
});
const paragraph = (...children: PhrasingContent[]) => ({ type: 'paragraph' as const, children });

function sentence(source: string): PhrasingContent[] {
  return splitCode(source.replace(/[\r\n]+/g, ' ')).map(({ text: value, isCode }) =>
    isCode ? { type: 'inlineCode', value } : text(value),
  );
}

function list(items: PhrasingContent[][], ordered: boolean): RootContent[] {
  const children = items.map((item) => ({ type: 'listItem' as const, children: [paragraph(...item)] }));
  return items.length > 0 ? [{ type: 'list', ordered, spread: false, children }] : [];
}

function titled(title: string, items: PhrasingContent[][], ordered = false): RootContent[] {
  return items.length > 0 ? [paragraph(text(title)), ...list(items, ordered)] : [];
}

function isBlock({ text: value, language }: Fact): boolean {
  return language !== undefined || /[\r\n]/.test(value);
}

/** The verdict, the question and the reasoning. It is built as a tree, so a reader's text is never markup. */
export function reportAsMarkdown({
  title,
  facts,
  verdict,
  answer,
  claimAddress,
  results = [],
  leftOut = [],
  ...report
}: Report): string {
  const filled = facts.filter((fact) => fact.text !== '');
  const lines = filled
    .filter((fact) => !isBlock(fact))
    .map(({ label, text: value }): PhrasingContent[] => [text(`${label}: `), { type: 'inlineCode', value }]);
  const blocks = filled
    .filter(isBlock)
    .flatMap(({ label, text: value, language }): RootContent[] => [
      paragraph(text(`${label}:`)),
      { type: 'code', lang: language, value: value.trimEnd() },
    ]);
  const steps = answer.trace.map((step) => [
    ...sentence(step.text),
    text(' ('),
    link('source', claimAddress(step.claim)),
    text(')'),
  ]);
  const problems = answer.diagnostics.filter(({ severity }) => severity !== 'info').slice(0, MOST_PROBLEMS);
  const children: RootContent[] = [
    paragraph({ type: 'strong', children: sentence(`${verdict}.`) }, text(' '), ...sentence(answer.summary)),
    ...list(lines, false),
    ...blocks,
    ...titled('Result:', results.map(sentence)),
    ...titled(
      'Problems:',
      problems.map(({ message }) => sentence(message)),
    ),
    ...titled('Why:', steps, true),
    ...answer.caveats.map((caveat) => paragraph(strong('Caveat.'), text(' '), ...sentence(caveat.text))),
    ...(leftOut.length > 0 ? [paragraph(...sentence(leftOutSentence(leftOut)))] : []),
    paragraph(text(`For Claude Code ${answer.version}. `), link(`Open in Touchstone: ${title}`, report.link)),
  ];
  return toMarkdown({ type: 'root', children }, { bullet: '-', extensions: [gfmToMarkdown()] });
}
