import * as z from 'zod';

export const callSchema = z.strictObject({
  tool: z.string().min(1),
  input: z.record(z.string(), z.unknown()).default({}),
});
export type Call = z.output<typeof callSchema>;
