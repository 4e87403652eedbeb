import { fails, gets, holds } from './row.ts';

/** What allow rules and the built-in grants let through. */
const grants = {
  needsPlainLine: holds('bash-read-only-needs-plain-line'),
  timeoutKeepsReadOnly: holds('bash-read-only-wrappers'),
  pyrightIsReadOnly: fails('bash-pyright-prompts'),
  checksLocaleValues: holds('bash-locale-values-are-checked'),
  followsAssignments: fails('bash-assigned-variables-prompt'),
  checksExports: holds('bash-exported-variables-prompt'),
  stopsAtWrappedAssignment: holds('bash-assignment-behind-time-prompts'),
  acceptEditsAllowsMove: fails('accept-edits-mv-asks', 'mv'),
  classifierDecidesMoves: holds('auto-mode-classifies-mv'),
  acceptEditsAllowsWrappedTouch: gets(
    'accept-edits-wrapped-touch-asks',
    'quick-set-unguarded/touch',
    'allow',
  ),
  checksXargsTargets: holds('bash-xargs-with-writers-prompts'),
  guardsHeadFiles: holds('bash-writing-head-prompts'),
  checksInlinedText: holds('bash-here-document-joined-prompts'),
  exactRuleAllowsOpaqueSteps: gets('bash-rule-with-operator', 'default-mode/exact-pipeline', 'allow'),
  dropsMisplacedPrefixRules: fails('bash-colon-star-only-at-end'),
};

/** How far Bash deny and ask rules see. */
const commandRules = {
  denyRulesSeePipelines: holds('bash-deny-rules-see-pipelines'),
  denyRulesSeeIntoBlocks: holds('bash-deny-rules-see-nested-commands'),
  denialsOutrankPrompts: holds('bash-denial-outranks-prompt', 'two-cds'),
  denyRulesSeeProgramPaths: holds('bash-deny-rules-see-respellings', 'path'),
  denyRulesSeeUnquotedWords: holds('bash-deny-rules-see-respellings', 'quoted'),
  denyRulesSeePastXargsOptions: holds('bash-deny-rules-see-respellings', 'xargs'),
  denyRulesSeePastComputedPrefixes: holds('bash-deny-rules-see-past-computed-prefixes', 'computed-prefix'),
  readsPastLeadingRedirect: holds('bash-deny-rules-see-past-computed-prefixes', 'leading-redirect'),
  readsPastMiddleRedirect: holds('bash-deny-rules-see-past-computed-prefixes', 'middle-redirect'),
  denyRulesSeeRespacedWords: gets(
    'bash-deny-rules-see-respellings',
    'bash-deny-rules-and-written-variables/respaced',
    'deny',
  ),
  denyRulesSeeOpeningDeclarations: holds('bash-deny-rules-miss-syntax-in-subshells'),
  denyRulesReadOptionClusters: holds('bash-deny-rules-see-every-wrapper', 'sudo-cluster'),
  denyRulesSeeEveryWrapper: holds('bash-deny-rules-see-every-wrapper', 'middle'),
};

/** Which of a command's files `Read` and `Edit` rules reach. */
const fileRules = {
  checksMoreReaders: gets('file-rules-reach-more-commands', 'tac', 'deny'),
  checksSearchOptions: gets('file-rules-reach-file-options', 'file-rules-and-options/grep-excludes', 'deny'),
  checksGitOperands: gets('file-rules-reach-more-commands', 'git-diff', 'deny'),
  checksTeeTargets: gets('file-rules-reach-more-commands', 'tee', 'deny'),
  checksCopySources: gets('file-rules-reach-more-commands', 'cp', 'deny'),
  checksInputRedirects: gets('file-rules-reach-more-commands', 'input', 'deny'),
  checksCopyDestinations: holds('file-rules-reach-copy-destinations'),
  checksFileOptions: gets('file-rules-reach-file-options', 'file-rules-and-options/wc', 'deny'),
  checksClimbingPaths: holds('file-rules-miss-paths-through-missing-folders'),
  checksPathsBehindCd: gets('file-rules-follow-cd', 'quick-set-guarded/cd-write-denied', 'deny'),
  fearsReadsAfterCd: gets('bash-cd-then-read-prompts', 'cd-read', 'ask'),
  fearsReadsAfterExplicitCd: gets('bash-cd-then-read-prompts', 'explicit-cd-semicolon', 'ask'),
  fearsReadsBehindXargs: holds('bash-xargs-with-read-rules-prompts'),
  knowsPwd: gets('bash-deny-rules-follow-variables', 'bash-deny-rules-and-variables/pwd', 'deny'),
  fileRulesSeeIntoBlocks: holds('file-rules-see-into-subshells'),
  checksWritesAfterCdInSubshell: holds('file-rules-see-writes-after-cd-in-subshells'),
  fileRulesSeeIntoOpaqueCommands: gets(
    'file-rules-see-past-few-wrappers',
    'bash-file-rules-and-wrappers/env-option',
    'deny',
  ),
  readRulesMatchAnyArgument: gets('read-rules-skip-other-arguments', 'git-show', 'deny'),
  readRulesGuardSearchedFolders: gets('read-rules-skip-other-arguments', 'grep-all', 'ask'),
};

/** The check on critical paths. */
const removals = {
  seesRemovalOfPwd: holds('bash-indirect-critical-removal-asks', 'pwd'),
  seesRemovalInInnerShell: holds('bash-indirect-critical-removal-asks', 'bash-c'),
  seesRemovalBehindSudo: holds('bash-removal-under-variable-asks-behind-sudo'),
  seesRemovalBesideOpaqueCommand: holds('bash-removal-asks-beside-opaque-command'),
  fearsCommandsInPatterns: gets('bash-unreadable-command-asks', 'bash-deny-rule-reach/trim', 'ask'),
  fearsBackticksInSums: gets(
    'bash-unreadable-command-asks',
    'bash-deny-rule-reach/arithmetic-backticks',
    'ask',
  ),
};

export const bash = { ...grants, ...commandRules, ...fileRules, ...removals };
