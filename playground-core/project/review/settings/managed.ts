// What users and projects can undo of a managed policy.
import type { ClaimId, FieldPath, Problem } from '../../../base/index.ts';
import type { SettingsFile } from '../../../settings/index.ts';
import { reviewProblem } from '../codes.ts';

export function reopenable({ values, spanAt }: SettingsFile): Problem[] {
  const { permissions = {}, sandbox = {} } = values;
  const { filesystem = {}, network = {} } = sandbox;
  const has = (list?: unknown[]) => Boolean(list?.length);
  const openings: [isOpen: unknown, path: FieldPath, claim: ClaimId, message: string][] = [
    [
      has(filesystem.denyRead) && !filesystem.allowManagedReadPathsOnly,
      ['sandbox', 'filesystem', 'denyRead'],
      'sandbox-user-reopens-managed-denial',
      'A user’s `allowRead` reopens these paths. Set `sandbox.filesystem.allowManagedReadPathsOnly`.',
    ],
    [
      has(network.allowedDomains) && !network.allowManagedDomainsOnly,
      ['sandbox', 'network', 'allowedDomains'],
      'sandbox-closed-host-list',
      'Users can add hosts to this list, or approve one at a prompt. Set `sandbox.network.allowManagedDomainsOnly`.',
    ],
    [
      sandbox.enabled && sandbox.allowUnsandboxedCommands !== false,
      ['sandbox', 'enabled'],
      'sandbox-unsandboxed-retry',
      'Claude can ask to run a command outside the sandbox, and an allow rule from any scope grants that. Set `sandbox.allowUnsandboxedCommands` to `false`.',
    ],
    [
      sandbox.enabled && !sandbox.allowManagedExcludedCommandsOnly,
      ['sandbox', 'enabled'],
      'sandbox-lock-ignores-project',
      'A user’s `excludedCommands` takes commands out of the sandbox.',
    ],
    [
      (has(permissions.allow) || permissions.defaultMode) && !values.allowManagedPermissionRulesOnly,
      ['permissions'],
      'managed-permission-rules-only',
      'Users and projects can allow any call that this file does not deny or ask for. Set `allowManagedPermissionRulesOnly`.',
    ],
    [
      has(permissions.ask) && !values.allowManagedHooksOnly,
      ['permissions', 'ask'],
      'permission-request-hook-answers',
      'A `PermissionRequest` hook of a user or a project can approve these prompts. Set `allowManagedHooksOnly`.',
    ],
    [
      (has(permissions.allow) || permissions.defaultMode) && !permissions.disableBypassPermissionsMode,
      ['permissions'],
      'disable-bypass-mode',
      'Users can start in `bypassPermissions` mode, which runs what this file does not deny or ask for. Set `permissions.disableBypassPermissionsMode`.',
    ],
  ];
  return openings.flatMap(([isOpen, path, claim, message]) =>
    isOpen ? reviewProblem({ code: 'policy-reopened', message, claim, span: spanAt(path) }) : [],
  );
}
