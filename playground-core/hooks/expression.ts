import { RegExpParser, type AST } from '@eslint-community/regexpp';
import { code } from '../base/index.ts';

/** A stretch of a regular expression, in words. `depth` counts the groups around it. */
export interface ExpressionPart {
  text: string;
  meaning: string;
  depth: number;
}

const SETS = { digit: 'a digit', space: 'white space', word: 'a letter, digit or `_`' };

function describeAssertion(node: AST.Assertion): string {
  switch (node.kind) {
    case 'start':
    case 'end':
      return `the ${node.kind} of the name`;
    case 'word':
      return node.negate ? 'not at the edge of a word' : 'the edge of a word';
    case 'lookahead':
    case 'lookbehind':
      return `only where what ${node.kind === 'lookahead' ? 'follows' : 'precedes'} is${node.negate ? ' not' : ''}:`;
  }
}

function describeRepeat({ min, max }: AST.Quantifier): string {
  if (max === Infinity) return min === 0 ? 'any number of times, or not at all' : `${min} or more times`;
  if (min === max) return `${min} times`;
  return min === 0 && max === 1 ? 'optional' : `${min} to ${max} times`;
}

function describe(node: AST.Element): string {
  switch (node.type) {
    case 'Character':
      return `the character ${code(String.fromCodePoint(node.value))}`;
    case 'CharacterSet':
      if (node.kind === 'any' || node.kind === 'property') return 'any one character';
      return `${node.negate ? 'any character but ' : ''}${SETS[node.kind]}`;
    case 'CharacterClass':
    case 'ExpressionCharacterClass':
      return node.negate ? 'one character that is not among these' : 'one of these characters';
    case 'Assertion':
      return describeAssertion(node);
    case 'Backreference':
      return `whatever group ${node.ref} matched`;
    case 'Group':
    case 'CapturingGroup':
      return 'a group:';
    case 'Quantifier':
      if (node.raw === '.*') return 'any text, or none';
      return describe(node.element).replace(/:?$/, (colon) => `, ${describeRepeat(node)}${colon}`);
  }
}

function partsOfAlternative({ elements }: AST.Alternative, depth: number): ExpressionPart[] {
  const parts: ExpressionPart[] = [];
  let literal: { part: ExpressionPart; value: string } | undefined;
  for (const node of elements) {
    if (node.type === 'Character') {
      if (!literal) parts.push((literal = { part: { text: '', meaning: '', depth }, value: '' }).part);
      literal.value += String.fromCodePoint(node.value);
      literal.part.text += node.raw;
      literal.part.meaning = `the text ${code(literal.value)}`;
      continue;
    }
    literal = undefined;
    parts.push({ text: node.raw, meaning: describe(node), depth });
    const inner = node.type === 'Quantifier' ? node.element : node;
    if ('alternatives' in inner) for (const part of partsOf(inner.alternatives, depth + 1)) parts.push(part);
  }
  return parts.length > 0 ? parts : [{ text: '', meaning: 'nothing, which is found in every name', depth }];
}

function partsOf(alternatives: AST.Alternative[], depth: number): ExpressionPart[] {
  return alternatives.flatMap((alternative, index) => [
    ...(index > 0 ? [{ text: '|', meaning: 'or', depth }] : []),
    ...partsOfAlternative(alternative, depth),
  ]);
}

/** Explains a valid pattern piece by piece. */
export function explainExpression(pattern: string): ExpressionPart[] {
  return partsOf(new RegExpParser().parsePattern(pattern, 0, pattern.length, {}).alternatives, 0);
}
