/** The reference's pages, in the groups and the order that the sidebar, the home page and the claims follow. */
export const REFERENCE_GROUPS: Record<string, string[]> = {
  'When it goes wrong': ['silent-failures', 'messages', 'diagnose'],
  Permissions: ['permissions', 'bash-commands', 'permission-modes', 'sandbox', 'mcp'],
  Settings: ['settings', 'managed-policy', 'monorepos', 'platforms', 'state'],
  Hooks: ['hooks', 'hook-events', 'hook-output'],
  'Context and skills': ['context', 'skills', 'subagents', 'agent-teams', 'plugins'],
  Automation: ['headless', 'loops', 'scheduled-tasks'],
  Indexes: ['settings-keys', 'tools', 'variables-and-flags', 'glossary'],
};
