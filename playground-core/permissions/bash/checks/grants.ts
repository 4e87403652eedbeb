// What becomes of a command that nothing stops. The first entry that applies decides.
import { code, type ClaimId } from '../../../base/index.ts';
import { programsOf, sedForm, unwrap } from '../../../catalog/index.ts';
import { builtIn, byMode, noRule, type Finding } from '../../finding.ts';
import { AUTO_ALLOWED, isAutoAllowedStep } from '../auto-allow.ts';
import type { InLine } from '../line.ts';
import { isSafeAssignment } from '../safe-variables.ts';
import { allowSpellings } from '../spellings.ts';
import type { Check } from './check.ts';
import { whyNotReadOnly, type NotReadOnly } from './read-only.ts';
import { ruleFinding } from './rules.ts';
import { checkXargs } from './xargs.ts';

function notPlain(text: string, from: string, otherwise: string): Finding {
  const reason = `No rule matches ${code(text)}, and ${otherwise} only in a plain line, which this one stops being at ${code(from, 24)}.`;
  return noRule(reason, 'bash-read-only-needs-plain-line', 'not-plain');
}

function allowRule({ line: { policy }, command }: InLine, afterXargs = false): Finding | undefined {
  const spellings = allowSpellings(command, policy.behaviour);
  return ruleFinding(
    policy,
    'allow',
    spellings.filter((spelling) => Boolean(spelling.afterXargs) === afterXargs),
  );
}

function acceptedEdit(
  { line, command: { words, text, hasGlob, redirectAt, piped } }: InLine,
  claim: ClaimId,
): Finding | undefined {
  if (line.policy.mode !== 'acceptEdits') return undefined;
  if (redirectAt === 0 && !piped && !line.policy.behaviour.readsPastLeadingRedirect) return undefined;
  const [program = '', ...args] = unwrap(words);
  if (program === 'mv' && line.policy.isAutoEdit && line.policy.behaviour.classifierDecidesMoves)
    return undefined;
  const { acceptEdits } = programsOf(line.policy.behaviour).get(program) ?? {};
  if (acceptEdits === undefined || (program === 'sed' && (hasGlob || !sedForm(args)))) return undefined;
  if (!acceptEdits || (acceptEdits === 'unwrapped' && words[0] !== program)) {
    const what = `${code(program)}${acceptEdits ? ' behind a wrapper' : ''}`;
    return noRule(
      `No rule matches ${code(text)}, and \`acceptEdits\` mode does not cover ${what}.`,
      acceptEdits ? 'accept-edits-wrapped-touch-asks' : 'accept-edits-mv-asks',
    );
  }
  if (line.notPlain) return notPlain(text, line.notPlain, '`acceptEdits` mode covers it');
  return byMode(
    'allow',
    `\`acceptEdits\` mode allows ${code(program)} inside the working directories.`,
    claim,
  );
}

function notReadOnly(
  {
    line,
    command: {
      text,
      words: [program = ''],
    },
  }: InLine,
  cause: NotReadOnly,
): Finding {
  const but = (how: string, claim: ClaimId) =>
    noRule(`No rule matches ${code(text)}, and ${how} it does not count as read-only.`, claim);
  const untried = (what: string, name: string, claim: ClaimId) => ({
    text: `The read-only ${what} were found by trying common ones, and ${code(name)} may not have been among them.`,
    claim,
  });
  if (cause.why === 'glob') return but('with an unquoted glob', 'bash-read-only-globs');
  if (cause.why === 'arguments') return but('with these arguments', 'bash-read-only-flags');
  if (cause.why === 'flag')
    return {
      ...but(`with ${code(cause.flag)}`, 'bash-read-only-flags'),
      caveat: untried('flags', cause.flag, 'bash-read-only-flags'),
    };
  const finding = noRule(`No rule matches ${code(text)}.`);
  // A program that is named by its path is never read-only.
  const wasTried =
    program.includes('/') || programsOf(line.policy.behaviour).get(program)?.readOnly !== undefined;
  return wasTried ? finding : { ...finding, caveat: untried('commands', program, 'bash-read-only-commands') };
}

function readOnly(subject: InLine, claim: ClaimId): Finding {
  const { line, command } = subject;
  const { behaviour } = line.policy;
  const cause = whyNotReadOnly(command, behaviour);
  if (cause) return notReadOnly(subject, cause);
  // A read-only command stops being one when a command substituted into it is not.
  const substitutes = !command.nested && /\$\(|`/.test(command.text);
  if (substitutes && line.view.commands.some((other) => other.nested && whyNotReadOnly(other, behaviour)))
    return notReadOnly(subject, { why: 'arguments' });
  if (line.notPlain) return notPlain(command.text, line.notPlain, 'it counts as read-only');
  return builtIn('allow', `${code(command.text)} is a built-in read-only command.`, claim, 'read-only');
}

export const GRANTS = [
  {
    name: 'idle-cd',
    claim: 'bash-cd-inside-is-read-only',
    find: ({ line, command }, claim) =>
      line.moves.isIdle(command) &&
      builtIn('allow', 'A `cd` to the current directory counts for nothing.', claim),
  },
  { name: 'allow-rule', claim: 'bash-wildcard-rule', find: (subject) => allowRule(subject) },
  {
    name: 'rule-for-whole-line',
    claim: 'bash-exact-rule',
    find: ({ line }) => line.view.commands.length < 2 && line.exactRule,
  },
  {
    name: 'sandboxed-step',
    claim: 'sandbox-auto-allow',
    find: ({ line, command }) => line.autoAllows && isAutoAllowedStep(line, command) && AUTO_ALLOWED,
  },
  {
    name: 'xargs',
    claim: 'bash-wrappers-are-stripped',
    find: (subject) =>
      subject.command.words.includes('xargs') &&
      checkXargs(subject.line.policy, subject.command, allowRule(subject, true)),
  },
  {
    name: 'unsafe-assignment',
    claim: 'bash-safe-variables-are-stripped',
    find({ line, command: { assignments, text } }, claim) {
      const unsafe = assignments.find((assignment) => !isSafeAssignment(assignment, line.policy.behaviour));
      return (
        unsafe && noRule(`No rule matches ${code(text)}: allow rules do not see past ${code(unsafe)}.`, claim)
      );
    },
  },
  { name: 'accepted-edit', claim: 'accept-edits-allows-file-commands', find: acceptedEdit },
  { name: 'read-only', claim: 'bash-read-only-commands', find: readOnly },
] as const satisfies Check<InLine>[];
