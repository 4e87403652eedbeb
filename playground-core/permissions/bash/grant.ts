import { code, type Caveat } from '../../explanation.ts';
import { builtIn, byMode, noRule, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { wordSet } from '../word-set.ts';
import { ruleFinding } from './command-rules.ts';
import { whyNotReadOnly, type NotReadOnly } from './read-only.ts';
import { isSafeAssignment } from './safe-variables.ts';
import type { ShellCommand } from './script.ts';
import { sedForm } from './sed.ts';
import { allowSpellings } from './spellings.ts';
import { wasTried } from './tried-programs.ts';
import { unwrap } from './wrappers.ts';
import { checkXargs } from './xargs.ts';

/** What the check of one command needs to know of its line. */
export interface Line {
  text: string;
  commands: readonly ShellCommand[];
  /** The text at which the line stops being plain, on versions where that matters. */
  unplain?: string;
  /** An allow rule that spells out the whole line. */
  exactRule?: Finding;
  caveats: Caveat[];
}

const FILE_COMMANDS = wordSet('mkdir touch rm rmdir cp mv sed');

function notPlain(text: string, unplain: string, otherwise: string): Finding {
  const reason = `No rule matches ${code(text)}, and ${otherwise} only in a plain line, which this one stops being at ${code(unplain, 24)}.`;
  return { ...noRule(reason, 'bash-read-only-needs-plain-line'), unplain: true };
}

function acceptedEdit(
  { mode, behaviour }: Policy,
  { words, text, hasGlob }: ShellCommand,
  line: Line,
): Finding | undefined {
  const [program = '', ...args] = unwrap(words);
  if (mode !== 'acceptEdits' || !FILE_COMMANDS.has(program)) return undefined;
  if (program === 'sed' && (hasGlob || !sedForm(args))) return undefined;
  const isLeftOut = program === 'mv' || (program === 'touch' && words[0] !== program);
  if (isLeftOut && !behaviour.acceptEditsAllowsMove) {
    const what = program === 'mv' ? '`mv`' : '`touch` behind a wrapper';
    return noRule(
      `No rule matches ${code(text)}, and \`acceptEdits\` mode does not cover ${what}.`,
      'accept-edits-mv-asks',
    );
  }
  if (line.unplain) return notPlain(text, line.unplain, '`acceptEdits` mode covers it');
  const reason = `\`acceptEdits\` mode allows ${code(program)} inside the working directories.`;
  return byMode('allow', reason, 'accept-edits-allows-file-commands');
}

function notReadOnly(
  { text, words: [program = ''] }: ShellCommand,
  cause: NotReadOnly,
  { caveats }: Line,
): Finding {
  const but = (how: string, claim: string) =>
    noRule(`No rule matches ${code(text)}, and ${how} it does not count as read-only.`, claim);
  const untried = (what: string, name: string, claim: string) =>
    caveats.push({
      text: `The read-only ${what} were found by trying common ones, and ${code(name)} may not have been among them.`,
      claim,
    });
  switch (cause.why) {
    case 'program':
      if (!wasTried(program)) untried('commands', program, 'bash-read-only-commands');
      return noRule(`No rule matches ${code(text)}.`);
    case 'glob':
      return but('with an unquoted glob', 'bash-read-only-globs');
    case 'arguments':
      return but('with these arguments', 'bash-read-only-flags');
    case 'flag':
      untried('flags', cause.flag, 'bash-read-only-flags');
      return but(`with ${code(cause.flag)}`, 'bash-read-only-flags');
  }
}

/** A read-only command stops being one when a command substituted into it is not. */
function hidesOtherCommand(policy: Policy, { text, nested }: ShellCommand, line: Line): boolean {
  if (nested || !/\$\(|`/.test(text)) return false;
  return line.commands.some((other) => other.nested && whyNotReadOnly(other, policy.behaviour));
}

function readOnly(policy: Policy, command: ShellCommand, line: Line): Finding {
  const cause = whyNotReadOnly(command, policy.behaviour);
  if (cause) return notReadOnly(command, cause, line);
  if (hidesOtherCommand(policy, command, line)) return notReadOnly(command, { why: 'arguments' }, line);
  if (line.unplain) return notPlain(command.text, line.unplain, 'it counts as read-only');
  return builtIn(
    'allow',
    `${code(command.text)} is a built-in read-only command.`,
    'bash-read-only-commands',
  );
}

/** What allows a command that no deny rule, ask rule or check on its paths stops. */
export function grantFor(policy: Policy, command: ShellCommand, line: Line): Finding {
  const spellings = allowSpellings(command, policy.behaviour);
  const direct =
    ruleFinding(
      policy,
      'allow',
      spellings.filter(({ afterXargs }) => !afterXargs),
    ) ?? line.exactRule;
  if (direct) return direct;
  const inner = ruleFinding(
    policy,
    'allow',
    spellings.filter(({ afterXargs }) => afterXargs),
  );
  const viaXargs = checkXargs(policy, command, inner !== undefined) ?? inner;
  if (viaXargs) return viaXargs;
  const unsafe = command.assignments.find((assignment) => !isSafeAssignment(assignment, policy.behaviour));
  if (unsafe) {
    const reason = `No rule matches ${code(command.text)}: allow rules do not see past ${code(unsafe)}.`;
    return noRule(reason, 'bash-safe-variables-are-stripped');
  }
  return acceptedEdit(policy, command, line) ?? readOnly(policy, command, line);
}
