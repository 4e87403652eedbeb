/** Highest precedence first. */
export const SCOPES = ['managed', 'local', 'project', 'user'] as const;
export type Scope = (typeof SCOPES)[number];

/** Where each scope's file is on Linux. Relative paths start at the project root. */
export const SETTINGS_PATHS: Record<Scope, string> = {
  managed: '/etc/claude-code/managed-settings.json',
  local: '.claude/settings.local.json',
  project: '.claude/settings.json',
  user: '~/.claude/settings.json',
};

/** One settings file in a question: its raw text, or the object that it holds. */
export type SettingsSource = string | Record<string, unknown>;
export type ScopedSettings = Partial<Record<Scope, SettingsSource>>;

/** A settings file, `cli` for `--allowedTools` and `--disallowedTools`, or `skill` for a skill's `allowed-tools`. */
export type RuleScope = Scope | 'cli' | 'skill';

/** The scopes whose files come with the repository, or lie in it. */
export const isShared = (scope: RuleScope) => scope === 'project' || scope === 'local';

export const RULE_LISTS = ['deny', 'ask', 'allow'] as const;
export type RuleList = (typeof RULE_LISTS)[number];
