import { reporter, type Codes, type Severity } from '../../base/index.ts';

export const CHECK_CODES = {
  'expectation-failed': ['error', undefined, 'A call gets another verdict than the one expected'],
  'expectation-unproven': [
    'error',
    'hook-allow-skips-prompt',
    'An expectation that rests on something unknown',
  ],
  'looser-default-mode': [
    'error',
    'default-mode-setting',
    'An expectation that holds only in the mode that it pins',
  ],
  'expectation-lifted': [
    'info',
    'skill-allowed-tools',
    'An expectation that a skill or subagent lifts while it runs',
  ],
  'invalid-expectations': ['error', undefined, 'The expectations file is invalid'],
  'nothing-to-check': ['error', undefined, 'No configuration, or no expectation in the file for them'],
  'not-checked': [
    'error',
    undefined,
    "A file or folder that cannot be read, or is over one of Touchstone's limits",
  ],
  'broken-link': ['error', undefined, 'A link that leads nowhere, in the place of configuration'],
  'unread-file': [
    'warning',
    'other-settings-files-are-not-read',
    'Settings, hooks, servers or expectations in a file that is never read',
  ],
  'invalid-silences': ['error', undefined, 'The file of silenced findings is invalid'],
  'unused-silence': ['info', undefined, 'A silence that no finding needs'],
} as const satisfies Codes;

export const SCOPE_CODES = {
  'ignored-key': ['warning', 'settings-keys-have-scopes', 'A key that does nothing in this scope or release'],
  'committed-credential': ['error', 'local-settings-added-to-git-excludes', 'A credential in a shared file'],
  'powershell-open': ['info', 'bash-rules-miss-powershell', 'Bash deny rules that leave PowerShell open'],
  'nested-session': [
    'info',
    'project-settings-read-from-launch-folder',
    'A folder whose sessions lack protections of the root',
  ],
  'policy-reopened': [
    'info',
    'permission-rules-merge-across-scopes',
    'A managed restriction that lower scopes can reopen',
  ],
} as const satisfies Codes;

export const HOOK_CODES = {
  'hook-script-missing': ['error', 'hook-missing-script-does-not-block', 'A hook whose script is not there'],
  'hook-cannot-start': [
    'error',
    'hook-commands-that-never-start',
    'A hook whose script is there, but cannot be run',
  ],
  'hook-unset-variable': [
    'warning',
    'hook-call-is-not-in-variables',
    'A hook that reads a variable which is never set',
  ],
  'hook-unquoted-path': [
    'warning',
    'hook-unquoted-path-splits',
    'An unquoted project or plugin path. A note unless the hook can block a call',
  ],
  'hook-relative-script': [
    'info',
    'hook-relative-script-lost-after-cd',
    'A script that is lost after a `cd`',
  ],
  'hook-personal-path': [
    'info',
    'hook-missing-script-does-not-block',
    'A shared hook whose script is in one person’s home',
  ],
  'hook-needs-bash': ['warning', 'hook-shell-is-sh', 'Bash syntax in a command that `/bin/sh` runs'],
  'hook-async-guard': ['warning', 'hook-async-cannot-block', 'A guard that runs in the background'],
  'matcher-retired-tool': ['warning', 'retired-tools-are-not-offered', 'A matcher for a tool that is gone'],
  'output-unknown-field': ['warning', 'hook-invalid-field-voids-json', 'An output field that does not exist'],
} as const satisfies Codes;

export const LOADING_CODES = {
  'misnamed-instructions': [
    'warning',
    'instruction-file-names-are-exact',
    'An instruction file under a name that does not load',
  ],
  'instructions-not-loaded': [
    'warning',
    'imports-need-known-extension',
    'An import or a link that does not load',
  ],
  'dead-pattern': [
    'warning',
    'rule-paths-are-gitignore-patterns',
    'A pattern in `paths` that cannot work. A note if it only matches no file yet',
  ],
  'dead-exclude': [
    'warning',
    'claude-md-excludes-need-absolute-patterns',
    'A pattern in `claudeMdExcludes` that cannot match',
  ],
} as const satisfies Codes;

export const PLUGIN_CODES = {
  'invalid-mcp-file': ['error', 'mcp-json-must-be-strict', 'An `.mcp.json` from which no server loads'],
  'invalid-mcp-server': ['error', 'mcp-wrong-entry-is-skipped', 'An MCP server that cannot start'],
  'invalid-plugin': [
    'error',
    'plugin-manifest-must-be-valid',
    'A manifest that keeps its plugin from loading',
  ],
  'plugin-part-lost': [
    'warning',
    'plugin-parts-are-found-by-place',
    'A part of a plugin that is missing, or lies where it is not read',
  ],
  'plugin-tool-name': [
    'warning',
    'plugin-mcp-tool-names',
    'A matcher that misses the plugin’s own MCP tools',
  ],
  'invalid-marketplace': [
    'error',
    'marketplace-entries',
    'A marketplace that cannot be added, or an entry that cannot be installed',
  ],
} as const satisfies Codes;

const CODES = { ...CHECK_CODES, ...SCOPE_CODES, ...HOOK_CODES, ...LOADING_CODES, ...PLUGIN_CODES };
export const reviewProblem = reporter<keyof typeof CODES, string>(CODES);

/** In a review, a hook that cannot fire or answer is a warning, and one that only may do too much is a note. */
export const hookSeverity = (severity: Severity): Severity => (severity === 'error' ? 'warning' : 'info');
