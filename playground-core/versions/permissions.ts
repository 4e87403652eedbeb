import type { ClaimId } from '../base/claim-id.ts';
import type { Difference } from './difference.ts';

const since = (version: string, claim: ClaimId): Difference<boolean> => ({
  claim,
  from: { '2.1.251': false, [version]: true },
});
const until = (version: string, claim: ClaimId): Difference<boolean> => ({
  claim,
  from: { '2.1.251': true, [version]: false },
});

export const permissions = {
  missingTools: {
    claim: 'task-output-is-gone',
    from: { '2.1.251': [] as string[], '2.1.284': ['TaskOutput'] },
  },
  needsPlainLine: since('2.1.358', 'bash-read-only-needs-plain-line'),
  readsPastRedirects: since('2.1.358', 'bash-leading-redirect-prompts'),
  timeoutKeepsReadOnly: since('2.1.358', 'bash-read-only-wrappers'),
  checksLocaleValues: since('2.1.358', 'bash-locale-values-are-checked'),
  followsAssignments: until('2.1.358', 'bash-assigned-variables-prompt'),
  encodesDomainRules: since('2.1.358', 'webfetch-international-domains'),
  followsExplicitCd: since('2.1.358', 'bash-cd-then-read-prompts'),
  acceptEditsAllowsMove: until('2.1.358', 'accept-edits-mv-asks'),
  checksXargsTargets: since('2.1.358', 'bash-xargs-with-writers-prompts'),
  pyrightIsReadOnly: until('2.1.358', 'bash-pyright-prompts'),
  starFileRulesAreConfined: since('2.1.358', 'star-file-rule-stays-in-working-directories'),
  fileRulesSeeIntoBlocks: since('2.1.358', 'file-rules-see-into-subshells'),
  denyRulesSeePipelines: since('2.1.284', 'bash-deny-rules-see-pipelines'),
  seesRemovalOfPwd: since('2.1.284', 'bash-indirect-critical-removal-asks'),
  seesRemovalInInnerShell: since('2.1.358', 'bash-indirect-critical-removal-asks'),
  fearsRemovalInUnreadableCommand: since('2.1.358', 'bash-unreadable-command-asks'),
  denialsOutrankPrompts: since('2.1.284', 'bash-denial-outranks-prompt'),
  relativeRulesHoldInEveryDirectory: since('2.1.358', 'relative-rules-hold-in-every-working-directory'),
  checksMorePaths: since('2.1.284', 'file-rules-reach-more-commands'),
  checksCopyDestinations: since('2.1.358', 'file-rules-reach-copy-destinations'),
  seesRemovalBehindSudo: since('2.1.284', 'bash-removal-under-variable-asks-behind-sudo'),
  seesRemovalBesideOpaqueCommand: since('2.1.358', 'bash-removal-asks-beside-opaque-command'),
  checksFileOptions: since('2.1.358', 'file-rules-reach-file-options'),
  denyRulesSeeIntoBlocks: since('2.1.284', 'bash-deny-rules-see-nested-commands'),
  denyRulesSeeRespellings: since('2.1.358', 'bash-deny-rules-see-respellings'),
  dropsMisplacedPrefixRules: until('2.1.284', 'bash-colon-star-only-at-end'),
  mcpParameterRules: since('2.1.358', 'mcp-parameter-rules'),
  projectCanChooseBypass: until('2.1.284', 'default-mode-bypass-in-project'),
  planOutranksHookAllow: since('2.1.358', 'plan-mode-outranks-hook-allow'),
  autoModeDropsMoreRunners: since('2.1.358', 'auto-mode-drops-open-ended-rules'),
  classifierModesDenyCriticalRemoval: since('2.1.284', 'critical-path-removal-by-mode'),
} satisfies Record<string, Difference>;
