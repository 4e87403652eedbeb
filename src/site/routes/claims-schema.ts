import * as z from 'zod';
import { claimsFeedSchema } from '../../claims/feed-schema.ts';

export function GET(): Response {
  return Response.json(z.toJSONSchema(claimsFeedSchema));
}
