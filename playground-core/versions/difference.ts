/** One row of the version table: a value from each version on, oldest first, and the claim that shows the change. */
export interface Difference<Value = unknown> {
  claim: string;
  from: Record<string, Value>;
}
