import { HOOK_EVENTS } from '#core/hooks/events.ts';
import { outputSchemaFor } from '#core/hooks/output-schema.ts';

export const schemas = Object.fromEntries(HOOK_EVENTS.map((event) => [event, outputSchemaFor(event)]));

export { outline } from './outline.ts';
