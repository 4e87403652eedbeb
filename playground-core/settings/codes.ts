import { reporter, type Codes } from '../base/index.ts';

export const SETTINGS_CODES = {
  comment: ['error', 'invalid-json-voids-settings-file', 'A comment, which JSON does not allow'],
  'trailing-comma': ['error', 'invalid-json-voids-settings-file', 'A comma before a closing bracket'],
  'curly-quotes': ['error', 'invalid-json-voids-settings-file', 'Curly quotes around a string'],
  'single-quotes': ['error', 'invalid-json-voids-settings-file', 'Single quotes around a string'],
  'code-fence': ['error', 'invalid-json-voids-settings-file', 'A Markdown code fence around the JSON'],
  'invisible-character': [
    'error',
    'invalid-json-voids-settings-file',
    'An invisible character outside a string',
  ],
  'missing-braces': ['error', 'invalid-json-voids-settings-file', 'No braces around the keys'],
  'not-an-object': ['error', 'invalid-json-voids-settings-file', 'JSON that is not an object'],
  'invalid-json': ['error', 'invalid-json-voids-settings-file', 'Any other syntax error'],
  encoding: ['error', 'settings-file-encodings', 'An encoding that voids the file, or spoils a letter'],
  'invalid-value': ['error', 'wrong-type-voids-settings-file', 'A wrong value that voids the file'],
  'skipped-value': ['warning', 'some-wrong-values-are-skipped', 'A wrong value that is skipped'],
  'duplicate-key': ['warning', 'duplicate-settings-key-last-wins', 'A key that a later one replaces'],
  'misspelt-key': ['warning', 'unknown-settings-key-is-ignored', 'A key that is close to a real one'],
  'misplaced-key': ['warning', 'misplaced-settings-key-is-ignored', 'A real key in the wrong place'],
} as const satisfies Codes;

export const settingsProblem = reporter<keyof typeof SETTINGS_CODES, string>(SETTINGS_CODES);
