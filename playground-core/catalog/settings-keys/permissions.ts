import { flag, oneOf, section, texts } from './fields.ts';

const disableAutoMode = oneOf(['disable'], 'Takes auto mode out of the modes on offer.');

export const permissionKeys = {
  permissions: section('Which tool calls run, prompt or are refused. Deny beats ask, and ask beats allow.', {
    allow: texts('Calls that run without a prompt, such as `Bash(npm test *)`.'),
    ask: texts('Calls that prompt even when an allow rule matches, such as `Bash(git push *)`.'),
    deny: texts('Calls that are refused in every mode, such as `Read(./.env)`.'),
    defaultMode: oneOf(
      ['default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'],
      'The mode that a session starts in. `manual` is another name for `default`.',
    ),
    additionalDirectories: texts('Folders to treat like the working directory.'),
    disableBypassPermissionsMode: oneOf(['disable'], 'Rules out `bypassPermissions` mode.'),
    disableAutoMode,
    blockReadsOutsideWorkingDirectories: flag('Refuses reads outside the working directories.'),
    blockWritesOutsideWorkingDirectories: flag('Refuses writes outside the working directories.'),
    denyInsteadOfPrompting: flag('Refuses a call that would have prompted.'),
    webFetchAllowRulesSkipAsk: flag('Lets a WebFetch allow rule skip the prompt.'),
  }),
  allowManagedPermissionRulesOnly: flag('In managed settings: rules from every other file are ignored.'),
  disableAutoMode,
  useAutoModeDuringPlan: flag('Whether the auto mode classifier also decides in plan mode.'),
  autoMode: section('Guidance, in plain sentences, for the auto mode classifier.', {
    allow: texts('Actions to let through.'),
    soft_deny: texts('Actions to stop unless the user asked for them.'),
    hard_deny: texts('Actions to stop whatever the user asked.'),
    environment: texts('Facts about your infrastructure.'),
    classifyAllShell: flag('Sends every shell command to the classifier.'),
  }),
  skipAutoPermissionPrompt: flag('Records that the auto mode notice was accepted.'),
  skipDangerousModePermissionPrompt: flag('Records that the `bypassPermissions` warning was accepted.'),
  skipWebFetchPreflight: flag('Skips the blocklist look-up before a fetch.'),
};
