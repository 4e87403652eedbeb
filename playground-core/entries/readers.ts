// `#core/readers`: the schemas and file readers behind the answers, for the worker and the command.
export { pathOf } from '../base/issues.ts';
export { refuseOverLimits } from '../base/json/tree.ts';
export { readBash } from '../bash/read.ts';
export { KNOWN_KEYS, KNOWN_PATHS } from '../catalog/settings-keys/known-keys.ts';
export { settingsFileSchema } from '../catalog/settings-keys/schema.ts';
export { readInstructionFile } from '../context/instruction-file.ts';
export { ADDED_VARIABLE } from '../context/workspace.ts';
export { COMMON_FIELDS, outputSchemaFor, SPECIFIC_FIELDS } from '../hooks/output-schema.ts';
export { loadPolicy } from '../permissions/policy.ts';
export { permissionQuestionSchema } from '../permissions/question.ts';
export { answerWithoutHooks } from '../permissions/without-hooks.ts';
export { referenceTo } from '../permissions/rule.ts';
export {
  EXPECTATIONS_PATH,
  expectationsFileSchema,
  readExpectationsFile,
  writeExpectationsFile,
} from '../project/audit/expectations-file.ts';
export { fixAllowing } from '../project/replay/index.ts';
export { tallyOf } from '../project/review/index.ts';
export { mend, type Mended } from '../project/review/mend.ts';
export { OTHER_CODES, PROJECT_CODES, whyNotACode } from '../project/codes.ts';
export { decodeFile, decodeSettings } from '../settings/decode.ts';
export { textOf } from '../settings/load.ts';
export { namesOf, valueOf } from '../skills/source.ts';
export { placeOf } from '../skills/place.ts';
export { endOfFields } from '../skills/checks/places.ts';
export { problemsOf } from '../skills/checks/project.ts';
export { readDefinitions } from '../skills/definitions.ts';
export { listedText } from '../skills/listing-lines.ts';
export { BUDGET_VARIABLE } from '../skills/settings.ts';
export { onEveryRelease } from '../versions/compare.ts';
