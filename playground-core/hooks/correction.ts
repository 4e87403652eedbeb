import { isObject } from '../base/json/value.ts';
import { CHANNEL_CHECKS } from './channel-mistakes.ts';
import type { Outcome } from './contracts.ts';
import { grants } from './decision-mistakes.ts';
import type { HookRun, Output, OutputMistake } from './effects.ts';
import { effectsOf } from './event-effects.ts';
import { intentOf, WISH_WORDS } from './intent.ts';
import { JSON_CHECKS } from './json-mistakes.ts';
import { readLooseObject } from './loose-json.ts';
import { firstMistake } from './mistake.ts';
import { readStdout } from './stdout.ts';
import { answerIn, SYNTAX_CHECKS } from './syntax-mistakes.ts';

/** A repair can uncover the next mistake, but no real output has more than this. */
const MOST_REPAIRS = 12;

export const runOf = (base: Omit<HookRun, 'read'>): HookRun => ({
  ...base,
  read: readStdout(base.event, base.stdout),
});

export const mistakeIn = (run: HookRun) =>
  firstMistake([...SYNTAX_CHECKS, ...JSON_CHECKS, ...CHANNEL_CHECKS], run);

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

/** The output with every repair made, provided that no error is left in it and nothing was lost on the way. */
export function correct(
  run: HookRun,
  first: OutputMistake | undefined,
): (Output & { outcome: Outcome }) | undefined {
  let [current, mistake] = [run, first];
  for (let repairs = 0; mistake?.repair && repairs < MOST_REPAIRS; repairs++) {
    current = runOf({ ...current, ...mistake.repair });
    mistake = mistakeIn(current);
  }
  if (current === run || mistake?.severity === 'error' || !keepsMeaning(run, current)) return undefined;
  const { exitCode, stdout, stderr } = current;
  return { exitCode, stdout, stderr, outcome: effectsOf(current).outcome };
}
