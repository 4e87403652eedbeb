export { evaluate, KINDS, type Answer, type KindName, type Question } from './evaluate.ts';
export { applyFix } from './explanation.ts';
export type { Caveat, Diagnostic, Explanation, FieldPath, Fix, Span, Step } from './explanation.ts';
export { isFailure, otherVersions, type Call, type Failure } from './kind.ts';
export { LIMITS } from './limits.ts';
export { MEASURED_VERSIONS, NEWEST_VERSION } from './versions/measured.ts';
export { VERSION_TABLE } from './versions/table.ts';
export { setRegexGuard, type RegexGuard } from './hooks/regex.ts';
