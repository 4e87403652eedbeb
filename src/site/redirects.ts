/**
 * Where each retired address went. A published address may only leave the site through this table.
 * For a claim that was merged or split, add `'/claims/old-id/': '/claims/new-id/'`.
 */
export const REDIRECTS: Record<string, string> = {
  '/claims/status-command-lists-settings/': '/claims/status-lists-settings-sources/',
};
