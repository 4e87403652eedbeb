// `#core/readers`: the schemas and file readers behind the answers, for the worker and the command.
export { pathOf } from '../base/issues.ts';
export { refuseOverLimits } from '../base/json/tree.ts';
export { readBash } from '../bash/read.ts';
export { KNOWN_KEYS, KNOWN_PATHS } from '../catalog/settings-keys/known-keys.ts';
export { settingsFileSchema } from '../catalog/settings-keys/schema.ts';
export { readInstructionFile } from '../context/instruction-file.ts';
export { hookDiagnostics } from '../hooks/hook-diagnostics.ts';
export { COMMON_FIELDS, outputSchemaFor, SPECIFIC_FIELDS } from '../hooks/output-schema.ts';
export { loadPolicy } from '../permissions/policy.ts';
export { permissionQuestionSchema } from '../permissions/question.ts';
export { referenceTo } from '../permissions/rule.ts';
export {
  EXPECTATIONS_PATH,
  expectationsFileSchema,
  readExpectationsFile,
  writeExpectationsFile,
} from '../project/audit/expectations-file.ts';
export { decodeSettings } from '../settings/decode.ts';
export { loadSettings, textOf } from '../settings/load.ts';
export { readDefinitions } from '../skills/definitions.ts';
export { skillProblems } from '../skills/index.ts';
export { listedText } from '../skills/listing-lines.ts';
export { endOfFields } from '../skills/problems/finding.ts';
export { problemsOf } from '../skills/problems/project.ts';
export { BUDGET_VARIABLE } from '../skills/settings.ts';
export { questionFields } from '../versions/kind.ts';
