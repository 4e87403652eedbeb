import { answerWithoutHooks, permissionQuestionSchema } from '#core/readers';
import { onlyFieldsOf } from '../frame/only-fields.ts';

export default (state: object) => answerWithoutHooks(onlyFieldsOf(permissionQuestionSchema, state));
