import * as z from 'zod';

export const flag = (description: string) => z.boolean().describe(description);
export const text = (description: string) => z.string().describe(description);
export const texts = (description: string) => z.array(z.string()).describe(description);
export const count = (description: string) => z.int().positive().describe(description);

export function oneOf<const Values extends readonly string[]>(values: Values, description: string) {
  return z.enum(values).describe(description);
}

/** An object whose keys are all optional. Keys that it does not list are accepted and left out. */
export function section<Shape extends z.ZodRawShape>(description: string, shape: Shape) {
  return z.object(shape).partial().describe(description);
}

export function mapOf<Value extends z.ZodType>(value: Value, description: string) {
  return z.record(z.string(), value).describe(description);
}
