import type { BashCommand, Redirect } from '../../bash/index.ts';
import { filesOf, innerCommand } from '../../catalog/index.ts';
import { builtIn, restricts, strictest, type Finding, type PassedOver } from '../finding.ts';
import { runChecks, type Check, type Found } from './checks/check.ts';
import { COMMAND_CHECKS, REDIRECT_CHECKS } from './checks/command.ts';
import { GRANTS } from './checks/grants.ts';
import { PROMPTS } from './checks/prompts.ts';
import { WHOLE_CHECKS } from './checks/whole.ts';
import { COMMAND_EXCEPTIONS, REDIRECT_EXCEPTIONS, WHOLE_EXCEPTIONS, type Exception } from './exceptions.ts';
import { isOpaqueLine, type InLine, type Line, type Part, type WithParts } from './line.ts';
import { underListRule } from './list-rule.ts';

const NOTHING_RUNS = builtIn('allow', 'The line runs no program.', 'bash-read-only-commands');

function inLine(line: Line, command: BashCommand): InLine {
  const { behaviour } = line.policy;
  const words = innerCommand(command.words, {
    pastDashes: isOpaqueLine(line) && behaviour.seesRemovalBesideOpaqueCommand,
  });
  return { line, command, words, files: filesOf(words, behaviour), place: line.moves.placeAt(command.start) };
}

function grantOf(subject: InLine): Finding | undefined {
  const finding = runChecks(GRANTS, subject, 1)[0]?.finding;
  return finding?.decidedBy === 'no-rule' ? { ...finding, wants: { command: subject.command } } : finding;
}

/** The written parts, with those replaced that are stopped once the variables are put in. Nothing is allowed that way. */
function withResolved(written: Part[], { line, parts }: WithParts): Part[] {
  const byStart = new Map(written.map((part) => [part.start, part]));
  const moves = line.view.commands.some(({ words }) => words[0] === 'cd');
  for (const { finding, ...place } of parts) {
    // The check on critical paths does not follow `$PWD` past a `cd`.
    if (!restricts(finding) || (moves && finding.cause === 'critical-path' && /pwd/i.test(place.text)))
      continue;
    const held = byStart.get(place.start)?.finding;
    if (held && restricts(held) && (finding.decision !== 'deny' || held.decision === 'deny')) continue;
    const claim =
      finding.cause === 'rule-through-folder' ? finding.claim : 'bash-deny-rules-follow-variables';
    byStart.set(place.start, { ...place, finding: { ...finding, claim } });
  }
  return [...byStart.values()];
}

/**
 * Precedence, all of it. Each command, each redirect and the whole line get their checks; the exceptions hide some of
 * what those find; and the strictest finding that is left decides. A command with none left gets its first grant.
 * Last, a rule for the whole list may answer the prompts of its steps.
 */
export function combine(
  written: Line,
  resolved?: Line,
): { finding: Finding; parts: Part[]; passedOver: PassedOver[] } {
  const passedOver: PassedOver[] = [];

  function standing<Subject extends { line: Line }, Name extends string>(
    checks: readonly Check<Subject, Name>[],
    exceptions: Exception<Subject, Name>[],
    subject: Subject,
  ): Found<Name>[] {
    return runChecks(checks, subject).filter((found, _, all) => {
      const exception = exceptions.find(({ hides }) => hides(found, subject, all));
      const isDenial = found.finding.decision === 'deny' && subject.line === written;
      if (exception && isDenial)
        passedOver.push({
          check: found.check,
          finding: found.finding,
          because: exception.because,
          claim: exception.claim,
        });
      return !exception;
    });
  }
  const strictestOf = (found: ({ finding: Finding } | undefined)[]) =>
    strictest(found.map((one) => one?.finding));
  const partOf = ({ start, end, text }: BashCommand | Redirect, finding?: Finding) =>
    finding ? [{ start, end, text, finding }] : [];

  function withParts(line: Line): WithParts {
    const { commands, inlined, redirects } = line.view;
    const isOpaque = isOpaqueLine(line);
    const parts = (isOpaque ? [...commands, ...inlined] : commands).flatMap((command) => {
      const subject = inLine(line, command);
      const stopped = strictestOf(standing(COMMAND_CHECKS, COMMAND_EXCEPTIONS, subject));
      return partOf(command, stopped ?? line.stop?.finding ?? grantOf(subject));
    });
    const redirected = (isOpaque ? commands.flatMap((command) => command.redirects) : redirects).flatMap(
      (redirect) =>
        partOf(
          redirect,
          strictestOf(standing(REDIRECT_CHECKS, REDIRECT_EXCEPTIONS, { line, parts, redirect })),
        ),
    );
    return { line, parts: [...parts, ...redirected] };
  }

  function onWhole({ line, parts }: WithParts) {
    const prompt = line.stop ?? runChecks(PROMPTS, { line, parts }, 1)[0];
    return [...standing(WHOLE_CHECKS, WHOLE_EXCEPTIONS, { line, parts, prompt }), prompt];
  }

  const own = withParts(written).parts;
  const second = resolved && withParts(resolved);
  const parts = underListRule({ line: written, parts: second ? withResolved(own, second) : own });
  const inPlaceOfWritten =
    second && written.resolves
      ? onWhole(second).filter((found) => found?.check === 'rule-before-prompt')
      : [];
  const finding = strictestOf([...parts, ...onWhole({ line: written, parts }), ...inPlaceOfWritten]);
  return { finding: finding ?? NOTHING_RUNS, parts, passedOver };
}
