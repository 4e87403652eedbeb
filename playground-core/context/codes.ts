import { reporter, type Codes } from '../base/index.ts';

export const INSTRUCTION_CODES = {
  'not-text': ['warning', 'instruction-files-are-utf-8', 'A binary or UTF-16 file'],
  'invalid-frontmatter': [
    'error',
    'broken-rule-frontmatter-loads-always',
    'A rule whose frontmatter does not parse',
  ],
  'misnamed-paths': ['warning', 'broken-rule-frontmatter-loads-always', 'Another key where `paths` is meant'],
  'dot-slash-pattern': ['warning', 'rule-paths-are-gitignore-patterns', 'A pattern that starts with `./`'],
  'too-many-braces': ['warning', 'rule-paths-brace-budget', 'A pattern that expands too far'],
  'import-cycle': ['info', 'import-cycles-load-once', 'An import that closes a cycle'],
  'import-punctuation': [
    'warning',
    'imports-drop-trailing-punctuation',
    'Punctuation that is taken as part of an import',
  ],
  'missing-import': ['warning', 'missing-import-is-silent', 'An import of a file that is not there'],
} as const satisfies Codes;

export const instructionProblem = reporter<keyof typeof INSTRUCTION_CODES, string>(INSTRUCTION_CODES);
