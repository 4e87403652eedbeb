import * as z from 'zod';

/** One settings file in a question: its raw text, or the object that it holds. */
export const settingsSourceSchema = z.union([z.string(), z.record(z.string(), z.unknown())], {
  error: "must be a settings object or the file's text",
});

const source = settingsSourceSchema.optional();

/** A question's `settings` field. */
export const scopedSettingsSchema = z
  .strictObject({ managed: source, user: source, project: source, local: source })
  .default({});
