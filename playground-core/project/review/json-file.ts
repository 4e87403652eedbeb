import {
  isObject,
  jsonErrorIn,
  nodeAt,
  parseJson,
  refuseOverLimits,
  spansIn,
  treeOf,
  unlessRefused,
  type FieldPath,
  type JsonObject,
  type Problem,
  type Span,
} from '../../base/index.ts';

/** The object that a text holds, or else an empty one. */
export function objectIn(text: string | undefined): JsonObject {
  const json = text && unlessRefused(() => (refuseOverLimits(text), parseJson(text)));
  return isObject(json) ? json : {};
}

/** The place of a value or, where it is missing, of the nearest one around it. */
export function spanNear(text: string, path: FieldPath): Span {
  const node = nodeAt(treeOf(text), path);
  if (!node && path.length > 0) return spanNear(text, path.slice(0, -1));
  return spansIn(text)(node?.offset ?? 0, (node?.offset ?? 0) + (node?.length ?? 0));
}

/** Why a text is no JSON object, if it is not. `outcome` completes "…, so". */
export function syntaxOf(text: string, outcome: string): Omit<Problem, 'severity' | 'code'> | undefined {
  refuseOverLimits(text);
  const json = parseJson(text);
  if (isObject(json)) return undefined;
  const { cause, start, end, label, repair } =
    json === undefined && text.trim() !== ''
      ? jsonErrorIn(text)
      : { cause: 'no object at its top level', start: 0, end: 0, label: undefined, repair: undefined };
  return { message: `The file has ${cause}, so ${outcome}.`, span: spansIn(text)(start, end), label, repair };
}
