// What keeps `autoAllowBashIfSandboxed` from skipping the prompt for a line that no rule stops.
import { code } from '../../base/index.ts';
import {
  isOpaque,
  SENSITIVE_VARIABLE,
  type BashCommand,
  type FeatureKind,
  type OpaqueFeature,
  type View,
} from '../../bash/index.ts';
import { innerCommand } from '../../catalog/index.ts';
import type { Finding } from '../finding.ts';
import { HIDDEN_COMMENT, UNKNOWN_FLAG, whatIsOpaque } from './checks/stops.ts';
import type { Line } from './line.ts';
import { isExported, isSafeVariable } from './safe-variables.ts';

export const AUTO_ALLOWED: Finding = {
  decision: 'allow',
  decidedBy: 'sandbox',
  cause: 'sandbox',
  reason: '`autoAllowBashIfSandboxed` skips the prompt for a command that runs inside the sandbox.',
  claim: 'sandbox-auto-allow',
};

type Subject = Pick<Line, 'policy' | 'text' | 'moves'>;

const programOf = ({ words }: BashCommand) => innerCommand(words)[0] ?? '';
const first = <Item>(items: Item[], find: (item: Item) => string | undefined | false) =>
  items.map(find).find(Boolean) || undefined;

/** Any word with a `=` in it is taken for a variable, unless it is an option. In an interpreter's code, the `=` must follow the first word. */
function settingIn({ assignments, words }: BashCommand): string | undefined {
  const takesCode = /^(python[23]?|node|perl|ruby|bun|deno)$/.test(innerCommand(words)[0] ?? '');
  const setting = [...assignments, ...words].find(
    (word) =>
      (takesCode ? /^\s*[^\s=]*\s*\+?=/ : /=/).test(word) &&
      !word.startsWith('-') &&
      !isSafeVariable(word.slice(0, word.indexOf('='))),
  );
  return setting && `${code(setting, 40)} could set a variable`;
}

function inFollowed({ policy, moves }: Subject, commands: BashCommand[]): string | undefined {
  const programs = commands.filter((command) => !moves.isIdle(command)).map(programOf);
  if (
    programs.some((name) => /^(cd|pushd|popd)$/.test(name)) &&
    programs.some((name) => /^rm(dir)?$/.test(name))
  )
    return 'it changes directory and removes something';
  return first(commands, (command) => {
    const opaque = whatIsOpaque(command, policy.behaviour);
    if (opaque) return `Claude Code cannot check ${opaque}`;
    if (/^(declare|typeset|local) -[aAin]/.test(innerCommand(command.words).join(' ')))
      return `${code(command.text, 40)} sets a variable`;
    if (programOf(command) === 'find' && command.shapes.includes('with-substitution'))
      return 'an argument of `find` is known only at run time';
    if (command.redirects.some(({ target }) => /^\/dev\/(tcp|udp)\//.test(target)))
      return 'a redirect opens a connection';
    return settingIn(command);
  });
}

const UNPARSED: FeatureKind[] = [
  ...(['block', 'subshell', 'group', 'leading-redirect', 'harmless-leading-redirect'] as const),
  ...(['syntax-error', 'raw-text', 'too-long', 'here-document-after-and', 'joined-assignments'] as const),
];
/** Programs that are not trusted with arguments which Claude Code cannot work out. */
const NEEDS_KNOWN_ARGUMENTS =
  /^(export|unset|declare|typeset|local|readonly|eval|source|\.|exec|let|trap|alias|watch|rm|rmdir|[gmn]?awk|jq|\[)$/;

function isComputed(command: BashCommand): boolean {
  const { text, words, shapes, assignments, offsets, redirectAt, hasGlob } = command;
  const inner = innerCommand(words);
  const [program = ''] = inner;
  const name = text.slice(offsets[assignments.length + words.length - inner.length]).split(/\s/, 1)[0] ?? '';
  const isBare = shapes.some((shape) => /^(variable|expansion|substitution)$/.test(shape));
  const substitutes = shapes.some((shape) => /substitution/.test(shape));
  if (redirectAt !== undefined || /["'$`*?\\]/.test(name + assignments.join())) return true;
  if (words[0] === 'env' && words.slice(0, -inner.length).some((word) => word.includes('$'))) return true;
  if (program === 'find')
    return (
      hasGlob || isBare || substitutes || inner.some((word) => /^-(exec|ok|delete|fprint|fls)/.test(word))
    );
  if (/^(printf|set|command|timeout)$/.test(program)) return substitutes || (isBare && program !== 'printf');
  return NEEDS_KNOWN_ARGUMENTS.test(program);
}

/** A line that Claude Code cannot follow is judged by its outermost commands, and by its text. */
function inOpaque({ text }: Subject, { commands, features }: View): string | undefined {
  const unchecked = (part: string) => `Claude Code cannot check ${code(part, 40)}`;
  const [odd] =
    /\$\{!|[@!+]\(|\/proc\/.*\/environ/.exec(text) ??
    (/[$`]/.test(text) ? /(?<!<)<<(?!<)/.exec(text) : null) ??
    [];
  const own = features.filter(({ nested }) => !nested);
  return (
    (odd && unchecked(odd)) ||
    first(own, ({ kind, start, end }) => {
      const part = text.slice(start, end);
      const isSet = kind === 'assignment' && /["'$`(]/.test(part);
      return (UNPARSED.includes(kind) || isSet) && unchecked(part);
    }) ||
    first(commands, (command) => !command.nested && isComputed(command) && unchecked(command.text)) ||
    /<<-?\s*['"]?\w+['"]?[ \t]*[^\s|'"\w]/.exec(text)?.map(unchecked)[0]
  );
}

/** Completes "The sandbox does not skip the prompt, because…". `view` has the line's variables put in. */
export function whyNotAutoAllowed(line: Subject, view: View): string | undefined {
  const name = view.assigned.find((one) => SENSITIVE_VARIABLE.test(one) || isExported(one, true));
  if (name !== undefined) return `it sets ${code(name)}`;
  const isLoose =
    line.policy.behaviour.checksInlinedText && view.commands.some(({ hasLooseText }) => hasLooseText);
  const opaque = view.commands.map((command) => whatIsOpaque(command, line.policy.behaviour)).find(Boolean);
  const hasOddText = opaque === HIDDEN_COMMENT || opaque === UNKNOWN_FLAG;
  // A here-document with nothing to expand is as good as a quoted one.
  const isFollowed = (feature: OpaqueFeature) =>
    feature.isParsed ?? (feature.kind === 'here-document' && !/[$`\\]/.test(line.text));
  const isUnfollowed = view.features.filter(isOpaque).some((feature) => !isFollowed(feature));
  return isLoose || hasOddText || isUnfollowed ? inOpaque(line, view) : inFollowed(line, view.commands);
}

/** Each step of a pipeline is also tried alone. */
export function isAutoAllowedStep(line: Line, command: BashCommand): boolean {
  const { commands } = line.view;
  const cuts = commands
    .filter(
      ({ piped, topLevel, start }) =>
        piped &&
        topLevel &&
        /\|&?\s*$/.test(line.text.slice(Math.max(0, start - 40), start)) &&
        !/\|\|\s*$/.test(line.text.slice(Math.max(0, start - 40), start)),
    )
    .map(({ start }) => start);
  const stepOf = ({ start }: BashCommand) => cuts.findLast((cut) => cut <= start);
  const step = stepOf(command);
  const setsVariable = line.view.features.some(
    (feature) => feature.kind === 'assignment' && cuts.findLast((cut) => cut <= feature.start) === step,
  );
  return (
    cuts.length > 0 &&
    !setsVariable &&
    !inFollowed(
      line,
      commands.filter((other) => stepOf(other) === step),
    )
  );
}
