import {
  blankByteOrderMark,
  code,
  diagnoseFile,
  fieldName,
  isObject,
  jsonErrorIn,
  LIMITS,
  nodeAt,
  parseJson,
  refuseOver,
  refuseOverLimits,
  spansIn,
  treeOf,
  type ClaimId,
  type FieldPath,
  type JsonError,
  type JsonObject,
  type Problem,
  type Span,
  type Step,
} from '../base/index.ts';
import { behaviourOf } from '../versions/index.ts';
import { SETTINGS_CODES, settingsProblem } from './codes.ts';
import type { RuleEntry, SettingsFile } from './file.ts';
import { lostKeyProblems } from './lost-keys.ts';
import { MOST_PROBLEMS, problemOfRejection } from './rejection-problem.ts';
import { RULE_LISTS, type Scope } from './scopes.ts';
import { holdsOnlyBrokenGuard, validate } from './validate.ts';

type Source = Pick<SettingsFile, 'scope' | 'text' | 'spanAt'>;
/** A file whose repairs have not been tried yet. */
type Read = Pick<SettingsFile, 'ignored' | 'stopsLaunch' | 'isFlawless' | 'values' | 'rules'> & {
  problems: Problem[];
};

function ignoredBecause(scope: Scope, reason: string, span: Span | undefined, claim: ClaimId): Step {
  const place = span ? ` (line ${span.line}, column ${span.column})` : '';
  return { text: `Claude Code ignores the whole ${scope} settings file, because ${reason}${place}.`, claim };
}

function unreadable(
  { scope, text }: Source,
  { cause, start, end, ...error }: JsonError,
  version: string,
): Read {
  const span = spansIn(text)(start, end);
  const stopsLaunch = scope === 'managed' && behaviourOf(version).unreadableManagedSettingsStopLaunch;
  const ignored: Step = stopsLaunch
    ? {
        text: `Claude Code refuses to start, because the managed settings file has ${cause} (line ${span.line}, column ${span.column}).`,
        claim: 'managed-invalid-json-stops-launch',
      }
    : ignoredBecause(scope, `it has ${cause}`, span, SETTINGS_CODES[error.code][1]);
  const message = `The file has ${cause}, so Claude Code ${stopsLaunch ? 'refuses to start' : 'ignores all of it'}.`;
  const problems = [settingsProblem({ ...error, message, span, claim: ignored.claim })];
  return { ignored, ...(stopsLaunch && { stopsLaunch }), values: {}, rules: [], problems };
}

function rulesOf({ text, scope }: Source): RuleEntry[] {
  const span = spansIn(text);
  const rules = RULE_LISTS.flatMap((list) =>
    (nodeAt(treeOf(text), ['permissions', list])?.children ?? []).flatMap(
      ({ type, value, offset, length }) =>
        type === 'string' ? { text: String(value), scope, list, span: span(offset, offset + length) } : [],
    ),
  );
  refuseOver(rules.length, LIMITS.rulesPerFile, 'The settings file', 'rules');
  return rules;
}

function readable(source: Source, json: JsonObject, version: string): Read {
  const written = rulesOf(source);
  const { values, rejections, isExact } = validate(json, source.scope, version);
  const parsed = { ...source, json };
  const voiding = rejections.filter(({ voids }) => voids);
  const rejected = [...voiding, ...rejections.filter(({ voids }) => !voids)]
    .slice(0, MOST_PROBLEMS)
    .map((rejection) => problemOfRejection(rejection, parsed));
  const reported = new Set(rejected.map(({ span }) => span?.start));
  const lost = lostKeyProblems(parsed).filter(({ span }) => !reported.has(span?.start));
  const problems = [...rejected, ...lost];
  if (source.scope === 'managed' && holdsOnlyBrokenGuard(json, version)) {
    const ignored: Step = {
      text: 'Claude Code refuses to start, because the managed settings file holds nothing but a malformed permission hook.',
      claim: 'managed-invalid-json-stops-launch',
    };
    return { ignored, stopsLaunch: true, values: {}, rules: [], problems };
  }
  const [fatal] = voiding;
  if (!fatal) {
    const rules = written.filter(({ list }) => values.permissions?.[list]);
    return { values, rules, problems, isFlawless: isExact && problems.length === 0 };
  }
  const ignored = ignoredBecause(
    source.scope,
    `${code(fieldName(fatal.path))} ${fatal.why}`,
    problems[0]?.span,
    fatal.claim,
  );
  return { ignored, values: {}, rules: [], problems };
}

function read(text: string, scope: Scope, version: string): Source & Read {
  refuseOverLimits(text);
  const span = spansIn(text);
  const spanAt = (path: FieldPath) => {
    const node = nodeAt(treeOf(text), path);
    return node && span(node.offset, node.offset + node.length);
  };
  const source = { scope, text, spanAt };
  const json = blankByteOrderMark(text).trim() === '' ? {} : parseJson(text);
  if (isObject(json)) return { ...source, ...readable(source, json, version) };
  const notAnObject = {
    code: 'not-an-object',
    cause: 'no object at its top level',
    start: 0,
    end: 1,
  } as const;
  return { ...source, ...unreadable(source, json === undefined ? jsonErrorIn(text) : notAnObject, version) };
}

export function readSettingsFile(
  text: string,
  scope: Scope,
  version: string,
  field: FieldPath,
): SettingsFile {
  const { problems, ...file } = read(text, scope, version);
  const diagnostics = diagnoseFile(
    problems,
    { field, text },
    (repaired) => read(repaired, scope, version).problems,
  );
  return { ...file, field, diagnostics };
}
