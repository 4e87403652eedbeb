/** The words of a text, for the lists of names that are easier to read without quotes and commas. */
export function wordSet(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}
