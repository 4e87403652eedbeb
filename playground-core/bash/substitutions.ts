import type { ParsedScript, SyntaxNode } from 'unbash';
import { LIMITS } from '../base/index.ts';
import { refuseDeepNesting } from './limits.ts';

/**
 * What Claude Code makes of a nested script: it searches it for rules, it notices it but cannot read it,
 * or it takes it for plain text.
 */
export type Sight = 'searched' | 'unreadable' | 'missed';

export interface Substitution {
  node: SyntaxNode & { text: string; script: ParsedScript | undefined };
  sight: Sight;
}

type Child = SyntaxNode | undefined;

/** The words and expressions directly in a node. The blocks of a compound command are not among them. */
function childrenOf(node: SyntaxNode): readonly Child[] {
  switch (node.type) {
    case 'ParameterExpansion':
      return [node.index, node.operation];
    case 'Replace':
      return [node.pattern, node.replacement];
    case 'Slice':
      return [node.offset, node.length];
    case 'ArithmeticTernary':
      return [node.test, node.consequent, node.alternate];
    case 'ArithmeticFor':
      return [node.initialize, node.test, node.update];
    case 'TestLogical':
      return node.operands;
    case 'ArrayValue':
      return node.elements;
    case 'Case':
      return [node.word, ...node.items.flatMap((item) => item.pattern)];
    case 'Select':
      return node.wordlist ?? [];
    case 'Redirected':
      return node.redirects;
    case 'HereDoc':
      return [node.body];
  }
  if ('left' in node) return [node.left, node.right];
  if ('operand' in node) return [node.operand];
  if ('expression' in node) return [node.expression];
  if ('target' in node) return [node.target];
  return ('parts' in node && node.parts) || [];
}

const isBackticks = (node: SyntaxNode) => 'script' in node && node.text.startsWith('`');

function isPatternOf(parent: SyntaxNode, child: SyntaxNode): boolean {
  if (parent.type === 'Replace') return child === parent.pattern;
  return parent.type === 'Remove' || parent.type === 'CaseModification';
}

/** Claude Code's parser keeps patterns as text, up to the next double quote, and knows backticks in fewer places. */
function sightOf(child: SyntaxNode, parent: SyntaxNode, inherited: Sight): Sight {
  if (child.type === 'DoubleQuoted') return 'searched';
  if (isPatternOf(parent, child)) return 'unreadable';
  if (isBackticks(child) && parent.type.startsWith('Arithmetic')) return 'unreadable';
  if (isBackticks(child) && parent.type === 'HereDocBody') return 'missed';
  if (parent.type === 'TestBinary' && parent.operator === '=~' && child === parent.right) return 'missed';
  return parent.type === 'Redirected' && child.type === 'HereDoc' ? 'missed' : inherited;
}

/** The outermost command and process substitutions in the words and expressions of a node. */
export function substitutionsIn(root: SyntaxNode, sight: Sight): Substitution[] {
  const found: Substitution[] = [];
  // A queue, because a long sum is a tree as deep as it has terms.
  const queue = [{ node: root, sight, depth: 0 }];
  for (const { node, sight, depth } of queue) {
    if (depth > LIMITS.nestingDepth) refuseDeepNesting();
    if ('script' in node) found.push({ node, sight });
    const below = node.type === 'ParameterExpansion' ? depth + 1 : depth;
    for (const child of childrenOf(node))
      if (child) queue.push({ node: child, sight: sightOf(child, node, sight), depth: below });
  }
  return found;
}
