// Mistakes with which an expectations file still opens, though it does not check what it says.
import {
  code,
  fieldName,
  nearestName,
  nodeAt,
  parseJson,
  replacedValues,
  spansIn,
  treeOf,
  valueAt,
  isObject,
  type FieldPath,
  type Span,
} from '../../base/index.ts';
import { getNodePath } from 'jsonc-parser';
import { currentName, isMcp, isMissingTool, subjectOf, toolMeantBy, TOOLS } from '../../catalog/index.ts';
import type { Behaviour } from '../../versions/index.ts';
import { expectationSchema, expectationsFileSchema, type ExpectationsFile } from './expectations-file.ts';

interface Mistake {
  message: string;
  span: Span;
  /** The index of an expectation whose verdict would mean nothing. */
  voids?: number;
}

const OUTER_KEYS = [
  ...Object.keys(expectationSchema.shape),
  ...Object.keys(expectationsFileSchema.shape.session.unwrap().shape),
].filter((key) => key !== 'name');

function whyNoTool(tool: string, behaviour: Behaviour): string | undefined {
  if (isMcp(tool))
    return /^mcp__.+__[^*]+$/.test(tool) ? undefined : 'An MCP tool is named `mcp__server__tool`.';
  if (isMissingTool(tool, behaviour)) return 'This release does not have it.';
  const meant = currentName(tool) === tool ? toolMeantBy(tool) : currentName(tool);
  return TOOLS.has(tool) ? undefined : meant ? `Did you mean ${code(meant)}?` : '';
}

export function mistakesOf(
  text: string,
  { expectations }: ExpectationsFile,
  behaviour: Behaviour,
): Mistake[] {
  const [root, json, span] = [treeOf(text), parseJson(text), spansIn(text)];
  const at = (path: FieldPath) => {
    const { offset = 0, length = 0 } = nodeAt(root, path) ?? {};
    return span(offset, offset + length);
  };
  const duplicates = (root ? replacedValues(root) : []).map(([lost]) => ({
    message: `${code(fieldName(getNodePath(lost)))} is written twice, and only the last one counts.`,
    span: span(lost.offset, lost.offset + lost.length),
  }));
  const ofCalls = expectations.flatMap(({ call }, index): Mistake[] => {
    const path = ['expectations', index, 'call'];
    const why = whyNoTool(call.tool, behaviour);
    if (why !== undefined)
      return [
        {
          message: `No tool is named ${code(call.tool, 60)}. ${why}`.trim(),
          span: at([...path, 'tool']),
          voids: index,
        },
      ];
    const { field, needs = [] } = TOOLS.get(call.tool) ?? {};
    if (field && field !== 'path' && subjectOf(call) === undefined)
      return [
        {
          message: `A ${call.tool} call needs ${code(field)} in its \`input\`.`,
          span: at(path),
          voids: index,
        },
      ];
    const written = valueAt(json, path);
    const known = [...OUTER_KEYS, ...needs, ...(field ? [field] : [])];
    const inCall = Object.keys(isObject(written) ? written : {}).filter(
      (key) =>
        known.includes(key) || (!['tool', 'input'].includes(key) && nearestName(key, [...known, 'input'])),
    );
    // An MCP tool or a subagent may have a field of such a name.
    const inInput = field ? Object.keys(call.input).filter((key) => OUTER_KEYS.includes(key)) : [];
    return [...inCall.map((key) => [key]), ...inInput.map((key) => ['input', key])].map((inner) => ({
      message: `${code(fieldName(['call', ...inner]))} counts for nothing where it stands.`,
      span: at([...path, ...inner]),
    }));
  });
  return [...duplicates, ...ofCalls];
}
