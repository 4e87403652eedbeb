// `#core/view`: what a page needs to show a question or an answer. Nothing here loads a parser or the rules.
export { failureOf, type Explanation, type Failure, type Step } from '../base/answer.ts';
export type { Call } from '../base/call.ts';
export type { ClaimId } from '../base/claim-id.ts';
export { credentialsIn } from '../base/credentials.ts';
export type { Diagnostic } from '../base/diagnostic.ts';
export { applyFix, type Fix } from '../base/fix.ts';
export { isObject, without, type FieldPath } from '../base/json/value.ts';
export { LIMITS, nestsDeeperThan, Refusal } from '../base/limits.ts';
export { baseName, folderOf, foldersDownTo, isWithin, relativeTo, resolvePath } from '../base/paths.ts';
export { spansIn, type Span } from '../base/span.ts';
export { capitalised, code, counted, figure, listed } from '../base/text.ts';
export { EVENTS, HOOK_EVENTS, isToolEvent, type HookEvent } from '../catalog/hook-events.ts';
export type { LoadedFile } from '../context/answer.ts';
export { mentionsIn, withoutPunctuation } from '../context/mentions.ts';
export {
  COMPACT,
  isRule,
  isSettingsFile,
  looksLikeInstructions,
  placesOf,
  shortPath,
  type Places,
} from '../context/paths.ts';
export type {
  Decision,
  FiringHook,
  PartVerdict,
  PermissionAnswer,
  RuleReference,
  Verdict,
} from '../permissions/answer.ts';
export type { SandboxAnswer } from '../permissions/sandbox/index.ts';
export type { Mode } from '../permissions/question.ts';
export type {
  AdviceAnswer,
  AuditAnswer,
  Change,
  DenyGap,
  ExpectationResult,
} from '../project/audit/answer.ts';
export type { CompareAnswer, Difference, Direction, HistoryEffect } from '../project/compare/answer.ts';
export { readingOf } from '../project/history/reading.ts';
export type { Cause, ReplayAnswer } from '../project/replay/answer.ts';
export type { Closer, Finding, HookToRun, ProjectAnswer, Sighting } from '../project/review/answer.ts';
export { isNeverEntered } from '../project/review/checkout.ts';
export type { Lane, Timeline } from '../scheduler/answer.ts';
export { isLoopCommand } from '../scheduler/interval.ts';
export { SCHEDULE_LIMITS } from '../scheduler/limits.ts';
export type { SpreadBin } from '../scheduler/spread.ts';
export { DAY, duration, HOUR, MINUTE, SECOND } from '../scheduler/time.ts';
export type { ListedRun } from '../scheduler/timeline.ts';
export { clockText, dateText, Zone } from '../scheduler/zone.ts';
export { SCOPES, SETTINGS_PATHS, type Scope, type ScopedSettings } from '../settings/scopes.ts';
export { fieldOnLine } from '../skills/field-names.ts';
export { isSkillOrAgentPath, locate, settingsScopeOf, type DefinitionScope } from '../skills/locate.ts';
export { MODEL_NAMES } from '../skills/models.ts';
export type { Source } from '../skills/source.ts';
export {
  blocks,
  DEFAULT_BLOCK_CAP,
  GOAL_RESULTS,
  HOOK_RESULTS,
  STOP_LOOP_LIMITS,
  type RoundResult,
} from '../stop-loop/results.ts';
export type { Ending, Round } from '../stop-loop/simulate.ts';
export type { Kind } from '../versions/kind.ts';
