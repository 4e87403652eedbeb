import { currentKeys } from '../../indexes/current.ts';
import { settingsJsonSchema } from '../../indexes/settings-schema.ts';
import { fullHref } from '../href.ts';

export function GET(): Response {
  return Response.json(settingsJsonSchema(currentKeys(), fullHref('/reference/settings-keys/')));
}
