import { permissionKinds } from '#core/readers';
import { onlyFieldsOf } from '../frame/only-fields.ts';

const { schema, ask } = permissionKinds.permission;

export default (state: object) => ask(onlyFieldsOf(schema, state));
