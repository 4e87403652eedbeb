// What keeps Claude Code from following a line. The first that applies takes the place of every grant.
import { code, type ClaimId, type Range } from '../../../base/index.ts';
import { featureOf, opaqueFeatureOf, type BashCommand, type OpaqueKind } from '../../../bash/index.ts';
import { innerCommand, isAssignment, programsOf, UNKNOWN } from '../../../catalog/index.ts';
import type { Behaviour } from '../../../versions/index.ts';
import { builtIn } from '../../finding.ts';
import type { Line } from '../line.ts';
import type { Check } from './check.ts';

const CLAIMS: Record<OpaqueKind, ClaimId> = {
  'syntax-error': 'bash-unchecked-syntax-prompts',
  'unchecked-syntax': 'bash-unchecked-syntax-prompts',
  variable: 'bash-variables-prompt',
  substitution: 'bash-substitutions-prompt',
  lookalike: 'bash-lookalikes-prompt',
  'raw-text': 'bash-raw-text-prompts',
  'stray-dollar': 'bash-stray-dollar-prompts',
  'here-document': 'bash-here-documents',
  'here-document-after-and': 'bash-here-document-after-and-prompts',
  'joined-assignments': 'bash-joined-assignments-prompt',
  'subshell-list': 'bash-subshells-prompt',
  'too-long': 'bash-long-commands-prompt',
};

const COMPARES_NUMBERS = /^-(eq|ne|lt|le|gt|ge)$/;
const INTEGER = /^-?(0x[\da-f]+|\d+)$/i;

/** The shell may evaluate an operand that should be a number as arithmetic, which can run commands. */
function testsNonNumber(args: readonly string[]): boolean {
  return args.some((arg, index) => {
    const [before = '', after] = [args[index - 1], args[index + 1]];
    const isNumeric = before === '-t' || COMPARES_NUMBERS.test(before) || COMPARES_NUMBERS.test(after ?? '');
    return isNumeric && !INTEGER.test(arg);
  });
}

export const HIDDEN_COMMENT = 'a quoted line that starts with `#`';
export const UNKNOWN_FLAG = 'a flag that is known only at run time';

/** What a command that parses well does, that Claude Code does not follow. */
export function whatIsOpaque({ words, hasGlob }: BashCommand, behaviour: Behaviour): string | undefined {
  if (behaviour.stopsAtWrappedAssignment && words[0] === 'time' && isAssignment(words[1] ?? ''))
    return 'an assignment behind `time`';
  const [name = '', ...args] = innerCommand(words);
  const { runs, opaqueGlob, comparesNumbers, opaqueArgument, unknownOption } =
    programsOf(behaviour).get(name) ?? {};
  if (runs === 'text' || (runs && args.length > 0)) return `what ${code(name)} runs`;
  if (opaqueGlob && hasGlob) return `${code(name)} with an unquoted glob`;
  if (comparesNumbers && testsNonNumber(args)) return 'a numeric test on what is not a number';
  const opaque = opaqueArgument && args.find((arg) => opaqueArgument.test(arg));
  if (opaque) return `${code(name)} with ${code(opaque.replaceAll(UNKNOWN, '…'), 30)}`;
  if (unknownOption?.(args)) return `this option of ${code(name)}`;
  if (args.some((arg) => arg.startsWith('-') && arg.includes(UNKNOWN))) return UNKNOWN_FLAG;
  if (args.some((arg) => arg.includes('/proc/') && arg.includes('/environ')))
    return "a process's environment";
  return args.some((arg) => /\n[ \t]*#/.test(arg)) ? HIDDEN_COMMENT : undefined;
}

export function cannotCheck(text: string, what: string, at: Range | undefined): string | undefined {
  return (
    at &&
    `Claude Code cannot check ${what} (${code(text.slice(at.start, at.end), 40)}), so no wildcard rule allows this line.`
  );
}

export const STOPS = [
  {
    name: 'opaque-feature',
    claim: 'bash-unchecked-syntax-prompts',
    find({ text, view, exactRule }) {
      const opaque = opaqueFeatureOf(view);
      const reason = opaque && cannotCheck(text, opaque.what, opaque);
      return reason && (exactRule ?? builtIn('ask', reason, CLAIMS[opaque.kind]));
    },
  },
  {
    name: 'opaque-command',
    claim: 'bash-opaque-commands-prompt',
    find({ policy, text, view, exactRule }) {
      for (const command of view.commands) {
        const what = whatIsOpaque(command, policy.behaviour);
        if (!what) continue;
        // An exact rule lifts the stop, and leaves the line to the usual checks.
        if (exactRule && !policy.behaviour.exactRuleAllowsOpaqueSteps) return undefined;
        return exactRule ?? cannotCheck(text, what, command);
      }
      return undefined;
    },
  },
  {
    name: 'opaque-command',
    claim: 'bash-here-document-joined-prompts',
    find({ policy, text, view, exactRule }) {
      const loose = policy.behaviour.checksInlinedText
        ? view.commands.find(({ hasLooseText }) => hasLooseText)
        : undefined;
      return loose && (exactRule ?? cannotCheck(text, 'a here-document that is not a whole message', loose));
    },
  },
  {
    name: 'subshell',
    claim: 'bash-subshells-prompt',
    find: ({ text, view }) => cannotCheck(text, 'a subshell', featureOf(view, 'subshell')),
  },
] as const satisfies Check<Pick<Line, 'policy' | 'text' | 'view' | 'exactRule'>>[];
