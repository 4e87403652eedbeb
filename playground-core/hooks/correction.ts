import { applyFix, diagnose, firstProblemOf, isObject, type Diagnostic, type Fix } from '../base/index.ts';
import { CHANNEL_CHECKS } from './checks/channel.ts';
import { grants } from './checks/decision.ts';
import { JSON_CHECKS } from './checks/json.ts';
import { answerIn, SYNTAX_CHECKS } from './checks/syntax.ts';
import type { Outcome } from './contracts.ts';
import type { HookRun, Output } from './effects.ts';
import { effectsOf } from './event-effects.ts';
import { intentOf, WISH_WORDS } from './intent.ts';
import { readLooseObject } from './loose-json.ts';
import { runOf } from './run.ts';

/** A repair can uncover the next problem, but no real output has more than this. */
const MOST_REPAIRS = 12;

const outputProblemIn = (run: HookRun) =>
  firstProblemOf([...SYNTAX_CHECKS, ...JSON_CHECKS, ...CHANNEL_CHECKS], run);

/** The strings of a JSON value, apart from the words that a repair is meant to change. */
function textsIn(value: unknown, key = ''): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name));
  if (typeof value !== 'string' || /^hook_?event_?name$/i.test(key)) return [];
  const isKeyword =
    /^(true|false|accept|decline|cancel|defer)$/i.test(value) ||
    Object.values(WISH_WORDS).some((words) => words.test(value));
  return isKeyword ? [] : [value];
}

function jsonMeantBy({ read, stdout, stderr, exitCode }: HookRun) {
  if ('raw' in read) return read.raw;
  return (
    readLooseObject(stdout) ?? answerIn(stdout)?.json ?? (exitCode === 2 ? undefined : answerIn(stderr)?.json)
  );
}

/** Whether a corrected run still holds every text of the first, and does what that one did or set out to. */
function keepsMeaning(first: HookRun, corrected: HookRun): boolean {
  const [before, after] = [jsonMeantBy(first), jsonMeantBy(corrected)];
  const kept = JSON.stringify([after, corrected.stderr]);
  const isKept = (text: string): boolean => {
    const escaped = JSON.stringify(text).slice(1, -1);
    const inner = readLooseObject(text);
    const forms = [escaped, JSON.stringify(escaped).slice(1, -1)];
    return forms.some((form) => kept.includes(form)) || (isObject(inner) && textsIn(inner).every(isKept));
  };
  const wasStopped =
    ['blocks', 'halts'].includes(effectsOf(first).outcome) && first.event !== 'WorktreeCreate';
  const wish = wasStopped ? 'refuse' : before && intentOf(before)?.wish;
  return textsIn(before).every(isKept) && (!wish || grants(corrected, wish));
}

/** The run with every repair made. */
function repaired(run: HookRun, repairsLeft = MOST_REPAIRS): HookRun {
  const changes = repairsLeft > 0 ? outputProblemIn(run)?.repair?.(run) : undefined;
  return changes ? repaired(runOf({ ...run, ...changes }), repairsLeft - 1) : run;
}

/** The first problem of a run. Its fix makes every repair, provided that no error is left and nothing is lost on the way. */
export function outputDiagnostics(run: HookRun): Diagnostic[] {
  const problem = outputProblemIn(run);
  const repair = () => [repaired(run)].find((corrected) => corrected !== run);
  return diagnose<HookRun>(problem ? [{ ...problem, repair }] : [], {
    field: ['stdout'],
    input: run,
    works: (corrected) => outputProblemIn(corrected)?.severity !== 'error' && keepsMeaning(run, corrected),
    fixOf(corrected) {
      const changed = (['exitCode', 'stdout', 'stderr'] as const).filter(
        (field) => corrected[field] !== run[field],
      );
      return {
        label: changed.join() === 'exitCode' ? 'Exit 2' : 'Use the corrected output',
        edits: changed.map((field) => ({ field: [field], value: corrected[field] })),
      };
    },
  });
}

/** The output that a fix leaves, and what that does. */
export function correctedBy(fix: Fix, run: HookRun): Output & { outcome: Outcome } {
  const corrected = runOf(applyFix(run, fix));
  const { exitCode, stdout, stderr } = corrected;
  return { exitCode, stdout, stderr, outcome: effectsOf(corrected).outcome };
}
