// Where the strictest finding does not win, because Claude Code never comes to it.
import type { ClaimId } from '../../base/index.ts';
import { type BashCommand, featureOf, opaqueFeatureOf, type Redirect } from '../../bash/index.ts';
import { programsOf } from '../../catalog/index.ts';
import { isAskRule, needsMore, restricts, type Finding } from '../finding.ts';
import type { Found } from './checks/check.ts';
import { COMMAND_CHECKS, FILE_CHECKS } from './checks/command.ts';
import { checkRedirect } from './checks/paths.ts';
import { promptsOnPath } from './checks/prompts.ts';
import { checkCriticalRemoval } from './checks/removal.ts';
import { WHOLE_CHECKS, type Whole } from './checks/whole.ts';
import { isOpaqueLine, type InLine, type Line, type WithParts } from './line.ts';

export interface Exception<Subject, Name extends string> {
  name: string;
  claim: ClaimId;
  /** Completes "…is not consulted, because…". */
  because: string;
  /** `all` is everything that was found for the same subject. */
  hides: (found: Found<Name>, subject: Subject, all: Found<Name>[]) => boolean;
}

type CommandCheck = (typeof COMMAND_CHECKS)[number]['name'];
type WholeCheck = (typeof WHOLE_CHECKS)[number]['name'];

const isAboutFiles = ({ check }: Found) =>
  check === 'redirect' || FILE_CHECKS.some(({ name }) => name === check);
const isExactAsk = ({ finding }: { finding: Finding }) => finding.cause === 'exact-ask-rule';

/** A command's redirects are checked before the files that it names. */
const redirectStops = ({ line, command, place }: InLine) =>
  command.redirects.some(
    (redirect) => (checkRedirect(line.policy, redirect, place)?.decision ?? 'allow') !== 'allow',
  );

/** The oldest versions compare ask rules with the start of a line, and deny rules with its outermost steps. */
function isOutOfSight({ finding }: Found, { line, command }: InLine): boolean {
  const opaque = opaqueFeatureOf(line.view);
  if (finding.decision !== 'deny') return opaque !== undefined || command.start > 0;
  // What follows a here-document's marker is taken for part of the redirect.
  const followsMarker = opaque && opaque.start < command.start && command.start < (opaque.bodyStart ?? 0);
  return opaque !== undefined && (!command.topLevel || followsMarker === true);
}

/** Where a command is opaque, only a target that is dangerous by its form is still noticed. */
function isRemovalUnseen({ line: { policy, view }, command, words, place }: InLine): boolean {
  const { seesRemovalBehindSudo, seesRemovalBesideOpaqueCommand, denyRulesSeeIntoBlocks } = policy.behaviour;
  if (command.words[0] !== words[0] && !seesRemovalBehindSudo) return true;
  if (!opaqueFeatureOf(view) && !seesRemovalBesideOpaqueCommand) return true;
  if (command.opaqueIn === 'block' && !denyRulesSeeIntoBlocks) return true;
  if (!command.opaqueIn || words[0] === 'sudo') return false;
  if (policy.mode !== 'bypassPermissions' && seesRemovalBesideOpaqueCommand) return false;
  return !checkCriticalRemoval(
    policy,
    words.filter((word, index) => index === 0 || /[$`]/.test(word)),
    place.cwd,
  );
}

const opensSubshell = ({ view, text }: Line, { start }: BashCommand) =>
  view.features.some(
    (one) => one.kind === 'subshell' && !one.nested && text.slice(one.start, start).trim() === '(',
  );

function isTakenForSyntax({ line, command }: InLine): boolean {
  const { stop, policy } = line;
  if (!stop || stop.check === 'opaque-command' || command.topLevel) return false;
  const { isSyntax } = programsOf(policy.behaviour).get(command.words[0] ?? '') ?? {};
  return isSyntax === 'declaration'
    ? !(policy.behaviour.denyRulesSeeOpeningDeclarations && opensSubshell(line, command))
    : isSyntax === true;
}

const EXACT_ASK = {
  name: 'exact-ask-rule',
  claim: 'exact-ask-beats-wildcard-deny',
  because: 'an ask rule spells the command out',
} as const;

const RESOLVED = {
  name: 'resolved-variables',
  claim: 'bash-deny-rules-follow-variables',
  because: 'the values of the variables are put in first',
} as const;

/** These hold for commands and redirects alike. */
const PART_EXCEPTIONS: Exception<{ line: Line }, string>[] = [
  {
    name: 'stop-replaces-prompts',
    claim: 'bash-unchecked-syntax-prompts',
    because: 'the line prompts as a whole',
    hides: ({ finding }, { line }) => line.stop !== undefined && !restricts(finding),
  },
  {
    name: 'files-in-opaque-line',
    claim: 'file-rules-skip-opaque-lines',
    because: 'Claude Code cannot follow the line',
    hides: (found, { line }) => line.stop?.check === 'opaque-feature' && isAboutFiles(found),
  },
  {
    name: 'files-in-stopped-line',
    claim: 'file-rules-see-into-subshells',
    because: 'this version cannot follow the line',
    hides: (found, { line: { stop, policy } }) =>
      stop !== undefined &&
      isAboutFiles(found) &&
      !policy.behaviour.fileRulesSeeIntoBlocks &&
      !(stop.check === 'opaque-command' && policy.behaviour.fileRulesSeeIntoOpaqueCommands),
  },
  {
    name: 'cd-prompts-first',
    claim: 'bash-denial-outranks-prompt',
    because: 'this version stops at the prompt for the `cd`',
    hides: ({ check, finding }, { line: { policy, moves } }) =>
      !policy.behaviour.denialsOutrankPrompts &&
      (moves.second
        ? check !== 'second-cd'
        : moves.movesGit === true &&
          check !== 'git-after-cd' &&
          (check === 'redirect' || finding.decision !== 'deny')),
  },
];

export const COMMAND_EXCEPTIONS: Exception<InLine, CommandCheck>[] = [
  ...PART_EXCEPTIONS,
  {
    ...EXACT_ASK,
    hides: ({ check, finding }, _, all) =>
      check === 'rules' && finding.decision === 'deny' && all.some(isExactAsk),
  },
  { ...RESOLVED, hides: ({ check }, { line }) => check === 'rules' && line.resolves },
  {
    name: 'exact-rule-for-opaque-line',
    claim: 'bash-exact-rule-hides-ask-in-opaque-line',
    because: 'an allow rule spells out a line that Claude Code cannot follow',
    hides: ({ finding }, { line, command }) =>
      isAskRule(finding) && command.topLevel && isOpaqueLine(line) && !!line.exactRule && !line.resolves,
  },
  {
    name: 'write-after-cd-in-subshell',
    claim: 'file-rules-see-writes-after-cd-in-subshells',
    because: 'this version does not follow a write past a `cd` in a subshell',
    hides: (found, { line, command, files }) =>
      line.stop?.check === 'subshell' &&
      isAboutFiles(found) &&
      files.writes?.every((path) => !/^[/~]/.test(path)) === true &&
      line.view.commands.some(({ words, start }) => words[0] === 'cd' && start < command.start) &&
      !line.policy.behaviour.checksWritesAfterCdInSubshell,
  },
  {
    name: 'idle-cd',
    claim: 'bash-deny-rules-miss-idle-cd',
    because: 'a `cd` to the current directory counts for nothing',
    hides: (_, { line, command }) => line.moves.isIdle(command),
  },
  {
    name: 'syntax-in-opaque-line',
    claim: 'bash-deny-rules-miss-syntax-in-opaque-lines',
    because: 'in a line that Claude Code cannot follow, it takes this command for syntax',
    hides: ({ check }, subject) => check === 'rules' && isTakenForSyntax(subject),
  },
  {
    name: 'nested-command',
    claim: 'bash-deny-rules-see-nested-commands',
    because: 'this version does not look that far into a line which it cannot follow',
    hides(found, subject) {
      const { stop, policy } = subject.line;
      if (!stop || policy.behaviour.denyRulesSeeIntoBlocks) return false;
      return stop.check === 'subshell' || (found.check === 'rules' && isOutOfSight(found, subject));
    },
  },
  {
    name: 'removal-in-opaque-line',
    claim: 'bash-variable-hides-critical-removal',
    because: 'Claude Code cannot follow the line',
    hides: ({ check }, subject) =>
      check === 'critical-removal' && isOpaqueLine(subject.line) && isRemovalUnseen(subject),
  },
  {
    name: 'copy-flag-prompts-first',
    claim: 'bash-copy-flag-weakens-protected-paths',
    because: 'the prompt for the flag comes first',
    hides: ({ finding }, _, all) =>
      finding.cause === 'protected-path' && all.some(({ check }) => check === 'copy-flag'),
  },
  {
    name: 'redirect-prompts-first',
    claim: 'bash-prompt-hides-protected-path',
    because: 'the prompt for the redirect comes first',
    hides: ({ finding }, subject) => finding.cause === 'protected-path' && redirectStops(subject),
  },
  {
    name: 'first-file-only',
    claim: 'bash-denial-outranks-prompt',
    because: 'this version stops at the first prompt',
    hides: (found, subject, all) =>
      !subject.line.policy.behaviour.denialsOutrankPrompts &&
      isAboutFiles(found) &&
      (all.find(isAboutFiles) !== found || redirectStops(subject)),
  },
];

export const REDIRECT_EXCEPTIONS: Exception<WithParts & { redirect: Redirect }, 'redirect'>[] = [
  ...PART_EXCEPTIONS,
  {
    name: 'step-prompts-first',
    claim: 'bash-denial-outranks-prompt',
    because: 'this version stops at the first step of a pipeline that prompts',
    hides: (_, { line, parts, redirect }) =>
      !line.policy.behaviour.fileRulesSeeIntoBlocks &&
      redirect.direction === 'write' &&
      featureOf(line.view, 'whole-pipeline') !== undefined &&
      parts.some(({ finding }) => finding.decision !== 'allow'),
  },
];

const asksForStep = ({ parts }: Whole) => parts.some(({ finding }) => isAskRule(finding));
const isBeforePrompt = ({ check }: Found, { line }: Whole) =>
  check === 'rule-before-prompt' && !isOpaqueLine(line);

export const WHOLE_EXCEPTIONS: Exception<Whole, WholeCheck>[] = [
  { ...RESOLVED, hides: ({ check }, { line }) => check === 'rule-before-prompt' && line.resolves },
  {
    name: 'ask-rule-on-step',
    claim: 'ask-on-step-beats-pipeline-deny',
    because: 'an ask rule matches one of its steps',
    hides: (found, whole) =>
      asksForStep(whole) &&
      (found.check === 'pipeline-rule' ||
        (isBeforePrompt(found, whole) && featureOf(whole.line.view, 'whole-pipeline') !== undefined)),
  },
  {
    name: 'allowed-steps',
    claim: 'allowed-steps-beat-pipeline-deny',
    because: 'each of its steps is allowed',
    hides: ({ check }, { parts, prompt }) =>
      check === 'pipeline-rule' &&
      prompt?.check !== 'pipeline-in-block' &&
      !parts.some(({ finding }) => needsMore(finding)),
  },
  { ...EXACT_ASK, hides: (found, whole) => isBeforePrompt(found, whole) && whole.parts.some(isExactAsk) },
  {
    name: 'prompt-before-rules',
    claim: 'bash-pipeline-in-block-prompts',
    because: 'the line prompts before rules are compared with the whole of it',
    hides: ({ check }, whole) =>
      check === 'rule-before-prompt' &&
      (whole.prompt?.check === 'pipeline-in-block' ||
        (whole.prompt?.check === 'leading-redirect' && !promptsOnPath(whole))),
  },
];
