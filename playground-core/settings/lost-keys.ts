// Keys that Claude Code accepts without a word, though what they hold has no effect.
import { getNodePath, getNodeValue } from 'jsonc-parser';
import {
  code,
  fieldName,
  merged,
  removeNode,
  replacedValues,
  replaceNode,
  spansIn,
  treeOf,
  type Problem,
} from '../base/index.ts';
import { isKnownKey } from '../catalog/index.ts';
import { settingsProblem } from './codes.ts';
import { MOST_PROBLEMS, type Parsed } from './rejection-problem.ts';
import { strayKeyProblems } from './stray-keys.ts';

function duplicateKeys({ text }: Parsed): Problem[] {
  const root = treeOf(text);
  const span = spansIn(text);
  return (root ? replacedValues(root, isKnownKey) : []).slice(0, MOST_PROBLEMS).map(([lost, last]) => {
    const both = merged(getNodeValue(lost), getNodeValue(last));
    return settingsProblem({
      code: 'duplicate-key',
      message: `${code(fieldName(getNodePath(lost)))} is written again on line ${span(last.offset, last.offset).line}, and Claude Code reads only the last one.`,
      span: span(lost.parent?.offset ?? lost.offset, lost.offset + lost.length),
      label: lost.children ? 'Merge the two' : 'Remove the first',
      // The later edit comes first, so the earlier offsets still hold.
      repair: () => (both === undefined ? undefined : removeNode(replaceNode(text, last, both), lost)),
    });
  });
}

/** The decoder leaves U+FFFD where a file has a byte that is not UTF-8. */
function lostLetters({ text }: Parsed): Problem[] {
  const start = text.indexOf('\uFFFD');
  if (start < 0) return [];
  const message =
    'A letter here was not saved as UTF-8, so a rule that holds it cannot match. Type it again and save the file as UTF-8.';
  return [
    settingsProblem({
      severity: 'warning',
      code: 'encoding',
      message,
      span: spansIn(text)(start, start + 1),
      claim: 'non-ascii-rules-need-utf8',
    }),
  ];
}

export function lostKeyProblems(file: Parsed): Problem[] {
  return [...lostLetters(file), ...duplicateKeys(file), ...strayKeyProblems(file)];
}
