import { builtIn, isAskRule, strictest, type Finding } from '../finding.ts';
import type { Policy } from '../policy.ts';
import { wordSet } from '../word-set.ts';
import { denyOrAskRule } from './command-rules.ts';
import { checkCriticalRemoval } from './critical-paths.ts';
import { directoryChangeOf, type DirectoryChange } from './directory-change.ts';
import { grantFor, type Line } from './grant.ts';
import { checkPathArguments, checkRedirect } from './path-checks.ts';
import type { Range, ShellCommand, ShellScript } from './script.ts';
import { innerCommand } from './wrappers.ts';

/** A command or a file redirect, and what holds for it. */
export interface Part extends Range {
  text: string;
  finding: Finding;
}

/** Claude Code's parser reads these as syntax, so its search for commands passes them by. */
const SHELL_SYNTAX = wordSet('[ [[ export declare local readonly typeset unset');

const IDLE_CD = builtIn(
  'allow',
  'A `cd` to the current directory counts for nothing.',
  'bash-cd-inside-is-read-only',
);

const partOf = ({ start, end, text }: Range & { text: string }, finding: Finding): Part => ({
  start,
  end,
  text,
  finding,
});
const denies = (finding: Finding | undefined) => finding?.decision === 'deny';
export const stops = (finding: Finding | undefined) => finding !== undefined && finding.decision !== 'allow';

/**
 * A redirect that prompts hides the safety check on its command's paths. The oldest versions return the first
 * prompt that they come to, and so miss a denial that lies behind it too.
 */
function commandFinding(policy: Policy, command: ShellCommand, change: DirectoryChange): Finding | undefined {
  const [words, place] = [innerCommand(command.words), change.placeAt(command.start)];
  const rule = denyOrAskRule(policy, command);
  const removal = checkCriticalRemoval(policy, words, place.maybeCwd ?? place.cwd);
  const inStep = change.placeInStep?.(command.start);
  const denials = inStep ? checkPathArguments(policy, words, inStep).filter(denies) : [];
  const paths = [...denials, ...checkPathArguments(policy, words, place)];
  const brought = change.checkCommand(command);
  const isRedirectFirst = command.redirects.some((redirect) => stops(checkRedirect(policy, redirect, place)));
  const reached = isRedirectFirst ? paths.filter((path) => !path?.guard) : paths;
  if (policy.behaviour.denialsOutrankPrompts) return strictest([rule, removal, ...reached, brought]);

  if (change.twice) return change.twice;
  const found = strictest([rule, removal, isRedirectFirst ? undefined : paths.find(stops)]);
  return found?.decision === 'deny' ? found : (change.withGit ?? found);
}

/** The parts of a line that Claude Code can follow. */
export function analysedParts(policy: Policy, script: ShellScript, line: Line): Part[] {
  const { behaviour } = policy;
  const change = directoryChangeOf(policy, line.text, script.commands);
  const commands = script.commands.map((command) => {
    if (change.isIdle(command) && script.commands.length > 1) return partOf(command, IDLE_CD);
    return partOf(command, commandFinding(policy, command, change) ?? grantFor(policy, command, line));
  });
  const stopsInPipeline =
    script.isPipeline && !behaviour.fileRulesSeeIntoBlocks && commands.some(({ finding }) => stops(finding));
  const stopsAtCd = !behaviour.denialsOutrankPrompts && (change.twice ?? change.withGit);
  const reached = script.redirects.filter(
    ({ direction }) => !stopsAtCd && !(stopsInPipeline && direction === 'write'),
  );
  const redirects = reached.flatMap((redirect) => {
    const finding = checkRedirect(policy, redirect, change.placeAt(redirect.start));
    return finding ? [partOf(redirect, finding)] : [];
  });
  return [...commands, ...redirects];
}

/** The oldest versions take what follows a here-document's marker for part of the redirect. */
function followsHereDocument({ obstacle }: ShellScript, { start }: ShellCommand): boolean {
  return obstacle?.bodyStart !== undefined && obstacle.start < start && start < obstacle.bodyStart;
}

/** Deny and ask rules and critical removals are still looked for in a line that cannot be followed. */
export function obstructedParts(policy: Policy, script: ShellScript, otherwise: Finding): Part[] {
  const { behaviour, directories } = policy;
  function ruleFor(command: ShellCommand): Finding | undefined {
    const rule = SHELL_SYNTAX.has(command.words[0] ?? '') ? undefined : denyOrAskRule(policy, command);
    if (behaviour.denyRulesSeeIntoBlocks) return rule;
    const isSeen = !script.obstacle || (command.topLevel && !followsHereDocument(script, command));
    const startsLine = !script.obstacle && command.start === 0;
    return (denies(rule) ? isSeen : startsLine) ? rule : undefined;
  }
  function fileDenial({ redirects }: ShellCommand, words: string[]): Finding | undefined {
    if (script.obstacle || !behaviour.fileRulesSeeIntoBlocks) return undefined;
    const written = redirects.map((redirect) => checkRedirect(policy, redirect, directories));
    return [...checkPathArguments(policy, words, directories), ...written].find(denies);
  }
  /** Where an obstacle hides a command, only a target that is dangerous by its form is still noticed. */
  function removalIn({ obscuredBy, words: written }: ShellCommand, words: string[]): Finding | undefined {
    if (written[0] !== words[0] && !behaviour.seesRemovalBehindSudo) return undefined;
    if (!script.obstacle && !behaviour.seesRemovalBesideOpaqueCommand) return undefined;
    if (obscuredBy === 'block' && !behaviour.denyRulesSeeIntoBlocks) return undefined;
    const isObscured =
      obscuredBy && (policy.mode === 'bypassPermissions' || !behaviour.seesRemovalBesideOpaqueCommand);
    const seen = isObscured ? words.filter((word, index) => index === 0 || /[$`]/.test(word)) : words;
    return checkCriticalRemoval(policy, words[0] === 'sudo' ? words : seen, directories.cwd);
  }
  return [...script.commands, ...script.inlined].map((command) => {
    const words = innerCommand(command.words, { pastDashes: behaviour.seesRemovalBesideOpaqueCommand });
    const removal = removalIn(command, words);
    return partOf(command, strictest([ruleFor(command), fileDenial(command, words), removal]) ?? otherwise);
  });
}

/** Whether a verdict still stands when its line has a subshell. */
export function survivesSubshell({ behaviour }: Policy, finding: Finding): boolean {
  const isCommandRule =
    finding.rule?.text.startsWith('Bash') && (finding.decision === 'deny' || isAskRule(finding));
  if (isCommandRule || finding.guard === 'critical') return behaviour.denyRulesSeeIntoBlocks;
  return behaviour.fileRulesSeeIntoBlocks && finding.decision === 'deny';
}
