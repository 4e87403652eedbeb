import { outputSchemaFor } from '#core/readers';
import { HOOK_EVENTS } from '#core/view';

export const schemas = Object.fromEntries(HOOK_EVENTS.map((event) => [event, outputSchemaFor(event)]));

export { outline } from './outline.ts';
