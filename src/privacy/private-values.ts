import { visit } from 'jsonc-parser';

/** Keys whose values are the reader's own variables and headers, or commands that print credentials. */
const PRIVATE_KEY = /^(env|headers)$|Helper$|AuthRefresh$|CredentialExport$/;

export const isPrivatePath = (path: (string | number)[]) => path.some((key) => PRIVATE_KEY.test(String(key)));

/** The private values of a settings file, wherever in it they stand, and even if it is not valid JSON. */
export function privateValuesIn(text: string): string[] {
  const values: string[] = [];
  visit(text, {
    onLiteralValue(value, _offset, _length, _line, _column, pathOf) {
      if (isPrivatePath(pathOf())) values.push(String(value));
    },
  });
  return values;
}

/** Whether a file of any kind, such as a subagent's with `mcpServers`, has such a key at all. */
export function hasPrivateKey(text: string): boolean {
  return /\b(env|headers|\w{1,40}(Helper|AuthRefresh|CredentialExport))["'”]?\s{0,9}:/.test(text);
}
