// What a hook answers, as far as its command shows it or a run has.
import { code, type Problem } from '../../../base/index.ts';
import { literalOf } from '../../../bash/outline.ts';
import type { HookEvent } from '../../../catalog/index.ts';
import { CONTRACTS } from '../../../hooks/contracts.ts';
import { outputDiagnostics } from '../../../hooks/correction.ts';
import type { Output } from '../../../hooks/effects.ts';
import { reportFields } from '../../../hooks/output-fields.ts';
import { runOf } from '../../../hooks/run.ts';
import type { Closer } from '../answer.ts';
import { reviewProblem } from '../codes.ts';
import { guardsCalls, type HookCommand } from './command.ts';

export type Explored = Problem & { closer?: Closer };

/** The mistakes in one output that change what the hook does. */
export function mistakesIn(output: Output, event: HookEvent, version: string): Explored[] {
  const run = runOf({ ...output, event, version });
  const closer: Closer = { kind: 'hook-output', event, exitCode: output.exitCode, stdout: output.stdout };
  const [mistake] = outputDiagnostics(run).filter(({ severity }) => severity === 'error');
  if (mistake)
    return [
      { severity: 'warning', code: mistake.code, message: mistake.message, claim: mistake.claim, closer },
    ];
  const fields = reportFields(run);
  const invented = fields
    .filter(({ status }) => status === 'unknown')
    .map(({ path }) => code(path.join('.'), 40));
  if (invented.length === 0) return [];
  const problem = reviewProblem({
    code: 'output-unknown-field',
    severity: fields.some(({ status }) => status === 'used') || output.exitCode === 2 ? 'info' : 'warning',
    message: `A \`${event}\` hook’s output has no field ${invented.slice(0, 3).join(' or ')}, so nobody sees what it holds.`,
  });
  return [{ ...problem, closer }];
}

const wordsIn = ({ outline }: HookCommand) => outline.commands.map(({ words }) => words.map(literalOf));

/** Each JSON object that the line prints as it stands, with the exit code that follows it. */
function printedBy(command: HookCommand): Output[] {
  const commands = wordsIn(command);
  return commands.flatMap(([program, ...args], index) => {
    const stdout =
      (program === 'printf' && args.length === 1 ? args[0]?.replace(/\\n$/, '') : args.at(-1)) ?? '';
    const isWhole =
      program === 'echo'
        ? args.every((arg, at) => at === args.length - 1 || arg === '-n')
        : program === 'printf' &&
          (args.length === 1 ? !stdout.includes('%') : args.length === 2 && /^%s(\\n)?$/.test(args[0] ?? ''));
    if (!isWhole || !command.outline.commands[index]?.prints || !/^\s*\{.*\}\s*$/s.test(stdout)) return [];
    const [next, status] = commands[index + 1] ?? [];
    return { stdout, stderr: '', exitCode: next === 'exit' && status === '2' ? 2 : 0 };
  });
}

const REFUSES = /\bexit ?\(? ?2\b|["'](deny|block)\\?["']/;

export function outputProblems(command: HookCommand, version: string): Explored[] {
  const { handler, line, scripts } = command;
  const { event } = handler;
  if (!handler.async) {
    const exitsWithOne = wordsIn(command).some(([program, status]) => program === 'exit' && status === '1');
    const isMeantToBlock =
      exitsWithOne &&
      event === 'PreToolUse' &&
      !handler.onFailure &&
      scripts.length === 0 &&
      !REFUSES.test(line);
    const outputs = isMeantToBlock ? [{ exitCode: 1, stdout: '', stderr: 'Refused.' }] : [];
    return [...outputs, ...printedBy(command)].flatMap((output) => mistakesIn(output, event, version));
  }
  const isBeforeCall = guardsCalls({ ...handler, async: false });
  // With `asyncRewake`, exit code 2 is meant to wake the model.
  if (!isBeforeCall && (handler.fields.asyncRewake || CONTRACTS[event].objection?.outcome !== 'blocks'))
    return [];
  const isShown = REFUSES.test(line);
  const isLikely = scripts.some(
    ({ text = '', rest }) => REFUSES.test(text) || (isBeforeCall && /guard|block|protect|deny/i.test(rest)),
  );
  if (!isShown && !isLikely) return [];
  const problem = reviewProblem({
    code: 'hook-async-guard',
    // One script often serves every event, and refuses on only some.
    severity:
      isShown ||
      (event === 'PreToolUse' &&
        !handler.fields.asyncRewake &&
        scripts.some(({ text = '' }) => REFUSES.test(text) && !/hook_event_name/.test(text)))
        ? 'warning'
        : 'info',
    message: `This \`${event}\` hook runs in the background, so it cannot block, whatever it answers.`,
  });
  return [{ ...problem, closer: { kind: 'hook-output', event, exitCode: 2, async: true } }];
}
