import type { Step } from '../base/answer.ts';
import type { ClaimId } from '../base/claim-id.ts';
import type { FieldPath } from '../base/fix.ts';
import { parseJson, syntaxProblemOf, type SyntaxProblem } from '../base/json/syntax.ts';
import { blankByteOrderMark, nodeAt, refuseOverLimits, treeOf } from '../base/json/tree.ts';
import { fieldName, isObject, type JsonObject } from '../base/json/value.ts';
import { LIMITS, Refusal } from '../base/limits.ts';
import { spansIn, type Span } from '../base/span.ts';
import { code } from '../base/text.ts';
import { behaviourOf } from '../versions/table.ts';
import { problemOfFault } from './fault-problem.ts';
import type { RuleEntry, SettingsFile } from './file.ts';
import { lostKeyProblems } from './lost-keys.ts';
import { MOST_PROBLEMS, toDiagnostics } from './problem.ts';
import { RULE_LISTS, type Scope } from './scopes.ts';
import { holdsOnlyBrokenGuard, validate } from './validate.ts';

type Source = Pick<SettingsFile, 'scope' | 'field' | 'text' | 'spanAt'>;

function ignoredBecause(scope: Scope, reason: string, span: Span | undefined, claim: ClaimId): Step {
  const place = span ? ` (line ${span.line}, column ${span.column})` : '';
  return { text: `Claude Code ignores the whole ${scope} settings file, because ${reason}${place}.`, claim };
}

function unreadable(
  source: Source,
  { repair, cause, start, end, ...problem }: SyntaxProblem,
  version: string,
): SettingsFile {
  const span = spansIn(source.text)(start, end);
  const stopsLaunch = source.scope === 'managed' && behaviourOf(version).unreadableManagedSettingsStopLaunch;
  const ignored: Step = stopsLaunch
    ? {
        text: `Claude Code refuses to start, because the managed settings file has ${cause} (line ${span.line}, column ${span.column}).`,
        claim: 'managed-invalid-json-stops-launch',
      }
    : ignoredBecause(
        source.scope,
        `it has ${cause}`,
        span,
        problem.code === 'encoding' ? 'settings-file-encodings' : 'invalid-json-voids-settings-file',
      );
  const message = `The file has ${cause}, so Claude Code ${stopsLaunch ? 'refuses to start' : 'ignores all of it'}.`;
  const diagnostics = toDiagnostics(
    [
      {
        severity: 'error',
        code: problem.code,
        message,
        span,
        claim: ignored.claim,
        repair: repair && { label: repair.label, text: () => repair.text },
      },
    ],
    source,
  );
  return { ...source, ignored, ...(stopsLaunch && { stopsLaunch }), values: {}, rules: [], diagnostics };
}

function rulesOf({ text, scope }: Source): RuleEntry[] {
  const span = spansIn(text);
  const rules = RULE_LISTS.flatMap((list) =>
    (nodeAt(treeOf(text), ['permissions', list])?.children ?? []).flatMap(
      ({ type, value, offset, length }, index) =>
        type === 'string'
          ? { text: String(value), scope, list, index, span: span(offset, offset + length) }
          : [],
    ),
  );
  if (rules.length <= LIMITS.rulesPerFile) return rules;
  throw new Refusal(
    `The settings file has more than Touchstone's limit of ${LIMITS.rulesPerFile.toLocaleString('en')} rules.`,
  );
}

function readable(source: Source, json: JsonObject, version: string): SettingsFile {
  const written = rulesOf(source);
  const { values, faults } = validate(json, source.scope, version);
  const parsed = { ...source, json };
  const voiding = faults.filter(({ voids }) => voids);
  const problems = [...voiding, ...faults.filter(({ voids }) => !voids)]
    .slice(0, MOST_PROBLEMS)
    .map((fault) => problemOfFault(fault, parsed));
  const reported = new Set(problems.map(({ span }) => span?.start));
  const lost = lostKeyProblems(parsed).filter(({ span }) => !reported.has(span?.start));
  const diagnostics = toDiagnostics([...problems, ...lost], source);
  if (source.scope === 'managed' && holdsOnlyBrokenGuard(json, version)) {
    const ignored: Step = {
      text: 'Claude Code refuses to start, because the managed settings file holds nothing but a malformed permission hook.',
      claim: 'managed-invalid-json-stops-launch',
    };
    return { ...source, ignored, stopsLaunch: true, values: {}, rules: [], diagnostics };
  }
  const [fatal] = voiding;
  if (!fatal)
    return {
      ...source,
      values,
      rules: written.filter(({ list }) => values.permissions?.[list]),
      diagnostics,
    };
  const ignored = ignoredBecause(
    source.scope,
    `${code(fieldName(fatal.path))} ${fatal.problem}`,
    problems[0]?.span,
    fatal.claim,
  );
  return { ...source, ignored, values: {}, rules: [], diagnostics };
}

export function readSettingsFile(
  text: string,
  scope: Scope,
  version: string,
  field: FieldPath,
): SettingsFile {
  refuseOverLimits(text);

  const span = spansIn(text);
  const spanAt = (path: FieldPath) => {
    const node = nodeAt(treeOf(text), path);
    return node && span(node.offset, node.offset + node.length);
  };
  const source = { scope, field, text, spanAt };
  const json = blankByteOrderMark(text).trim() === '' ? {} : parseJson(text);
  if (isObject(json)) return readable(source, json, version);
  const notAnObject = { code: 'not-an-object', cause: 'no object at its top level', start: 0, end: 1 };
  return unreadable(source, json === undefined ? syntaxProblemOf(text) : notAnObject, version);
}
