// Whether a command runs inside the sandbox.
import { code, type Call, type Step } from '../../base/index.ts';
import { readBash, type BashCommand, type FeatureKind, type View } from '../../bash/index.ts';
import { innerCommand, isAssignment } from '../../catalog/index.ts';
import { matchesCommand } from '../../settings/index.ts';
import { isSafeAssignment } from '../bash/safe-variables.ts';
import type { Policy } from '../policy.ts';
import type { Entry } from './settings.ts';

export interface Placement extends Step {
  /** `retry` is outside too: the call asked to leave. */
  runs: 'inside' | 'excluded' | 'retry';
}

const HOLDS_INSIDE: FeatureKind[] = ['subshell', 'group', 'block', 'assignment', 'syntax-error', 'raw-text'];
/** What could run anything under the name of an excluded program. */
const OPEN_ENDED =
  /^(sudo|xargs|eval|source|env|export|watch|sed|awk|cd|pushd|popd|((ba|z)?sh|python3?|perl|ruby|node) -[ce]|git( -\S+)* -[cC])( |$)/;

function entryFor(excluded: Entry[], { text, assignments, words }: BashCommand): Entry | undefined {
  const isUnwrapped = !/^(command|builtin)$/.test(words[0] ?? '');
  const texts = [text, words.join(' '), ...(isUnwrapped ? [innerCommand(words).join(' ')] : [])];
  return excluded.find((entry) =>
    texts.slice(Number(assignments.length > 0)).some((one) => matchesCommand(entry.text, one)),
  );
}

/** Whether the line is no more than its programs and their arguments. */
function mayBeExcluded({ behaviour }: Policy, text: string, view: View, commands: BashCommand[]): boolean {
  const isBare = ({ nested, assignments, words, offsets, text }: BashCommand) => {
    const inner = innerCommand(words);
    const settings = [...assignments, ...words.slice(0, -inner.length).filter(isAssignment)];
    const isQuoted = /^\S*["'\\$]/.test(text.slice(offsets[assignments.length]));
    return (
      !nested &&
      !isQuoted &&
      !OPEN_ENDED.test(inner.join(' ')) &&
      settings.every((one) => isSafeAssignment(one, behaviour))
    );
  };
  const hasMore =
    view.redirects.length > 0 ||
    text.includes('<<') ||
    view.features.some(({ kind }) => HOLDS_INSIDE.includes(kind));
  return !hasMore && commands.every(isBare);
}

function exclusionOf(policy: Policy, excluded: Entry[], text: string): Placement | undefined {
  const view = readBash(text, policy.directories.home).written();
  const commands = view.commands.filter((command) => command.text !== `cd ${policy.directories.cwd}`);
  const entries = commands.map((command) => (command.topLevel ? entryFor(excluded, command) : undefined));
  const entry = entries.find(Boolean);
  if (!entry) return undefined;
  const named = `${code(entry.text)} in \`excludedCommands\` of the ${entry.scope} settings`;
  if (
    !policy.behaviour.exclusionsNeedWholeLine ||
    (entries.every(Boolean) && mayBeExcluded(policy, text, view, commands))
  )
    return {
      runs: 'excluded',
      text: `It runs outside the sandbox, because ${named} matches.`,
      claim: 'sandbox-excluded-commands',
    };
  return {
    runs: 'inside',
    text: `It runs inside the sandbox: ${named} matches, but the line holds more than excluded commands.`,
    claim: 'sandbox-exclusion-needs-whole-line',
  };
}

/** Nothing for a call that the sandbox has no part in. */
export function placementOf(policy: Policy, { tool, input }: Call): Placement | undefined {
  const { sandbox } = policy;
  if (!sandbox || tool !== 'Bash' || typeof input.command !== 'string') return undefined;
  const exclusion =
    sandbox.excluded.length > 0 ? exclusionOf(policy, sandbox.excluded, input.command) : undefined;
  if (exclusion?.runs === 'excluded') return exclusion;
  if (input.dangerouslyDisableSandbox !== true)
    return (
      exclusion ?? { runs: 'inside', text: 'It runs inside the sandbox.', claim: 'sandbox-default-writes' }
    );
  const claim = 'sandbox-unsandboxed-retry';
  return sandbox.mayLeave
    ? {
        runs: 'retry',
        text: 'It runs outside the sandbox, because the call sets `dangerouslyDisableSandbox`.',
        claim,
      }
    : {
        runs: 'inside',
        text: 'It runs inside the sandbox, because `allowUnsandboxedCommands` is false.',
        claim,
      };
}
