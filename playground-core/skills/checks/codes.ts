import { reporter, type Codes } from '../../base/index.ts';

export const DEFINITION_CODES = {
  'not-utf-8': ['error', 'frontmatter-utf-16', 'A binary or UTF-16 file'],
  'no-frontmatter': ['error', 'subagent-needs-frontmatter', 'A subagent without frontmatter'],
  'frontmatter-not-first': ['error', 'frontmatter-fence-first-line', 'Text before the opening `---`'],
  'frontmatter-unclosed': ['error', 'frontmatter-fence-first-line', 'No closing `---`'],
  'frontmatter-closed-early': ['error', 'frontmatter-closes-at-any-hyphens', 'Three hyphens inside a value'],
  'frontmatter-no-space': ['error', 'frontmatter-invalid-drops-every-field', 'No space after a colon'],
  'frontmatter-invalid': ['error', 'frontmatter-invalid-drops-every-field', 'YAML that does not parse'],
  'frontmatter-retried': ['info', 'frontmatter-second-attempt', 'YAML that loads only on a second attempt'],
  'frontmatter-duplicate-key': [
    'warning',
    'frontmatter-last-duplicate-wins',
    'A key that a later one replaces',
  ],
  'frontmatter-comment': [
    'warning',
    'frontmatter-hash-starts-comment',
    'A `#` that cuts a description short',
  ],
  'misspelt-field': ['warning', 'frontmatter-unknown-keys-ignored', 'A key that is close to a real one'],
  'unknown-value': ['warning', 'subagent-invalid-values-ignored', 'A value that is ignored'],
  'unclear-switch': ['warning', 'skill-boolean-values', 'A value that is neither a yes nor a no'],
  'no-name': ['error', 'subagent-required-fields', 'A subagent without a `name`'],
  'bad-name': ['error', 'subagent-required-fields', 'A `name` that a subagent cannot have'],
  'duplicate-name': ['warning', 'subagent-duplicate-name', 'Two subagents with one name'],
  'no-description': ['warning', 'skill-description-fallback', 'No usable `description`'],
  'description-cut': ['warning', 'skill-listing-cap', "A description over the listing's cap"],
  'nobody-invokes': [
    'warning',
    'skill-user-invocable-false',
    'A skill that neither you nor Claude can invoke',
  ],
  'unknown-tool': ['warning', 'subagent-unknown-tools', 'An entry that names no tool'],
  'tool-pattern-ignored': ['warning', 'subagent-tool-patterns-ignored', "Parentheses in a subagent's tools"],
  'zero-tools': ['error', 'subagent-zero-tools', 'A subagent whose every launch fails for want of tools'],
  'empty-tools': ['warning', 'subagent-empty-tools', 'A `tools` that names nothing'],
  'malformed-hooks': ['warning', 'skill-hooks', 'Hooks that cannot be loaded'],
  'ignored-in-plugin': [
    'warning',
    'subagent-plugin-ignored-fields',
    "A field that a plugin's subagent cannot have",
  ],
  'preload-skipped': ['warning', 'subagent-preloads-skills', 'A skill that cannot be preloaded'],
  'misplaced-skill': ['warning', 'skill-file-layout', 'A skill where none is loaded from'],
  'not-a-definition': ['info', 'skill-file-layout', 'A file that defines nothing'],
  'over-limit': ['error', undefined, "A file over one of Touchstone's limits"],
} as const satisfies Codes;

export const definitionProblem = reporter<keyof typeof DEFINITION_CODES, string>(DEFINITION_CODES);
