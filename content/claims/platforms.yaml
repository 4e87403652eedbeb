- id: windows-user-folder
  statement: On Windows, the folder that is written `~/.claude` elsewhere is `%USERPROFILE%\.claude`.
  asked: [where is settings.json on windows, global config location on a pc, is it in AppData, C:\Users\name\.claude, what does the tilde mean on Windows 11, global CLAUDE.md path on windows]
  docs: &settings { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
  whyUnprobed: &windows It needs Windows, and the probes run on Linux.

- id: windows-local-settings-stay-in-launch-folder
  statement: On Windows, `.claude/settings.local.json` is read and written in the folder where the session started, and not at the repository root.
  asked: [approvals not shared between worktrees on windows, several local settings files in one repo, asked again in a subfolder on windows]
  docs: *settings
  whyUnprobed: *windows

- id: windows-shell-tools
  statement: On Windows, the Bash tool runs in Git Bash. Without Git for Windows there is no Bash tool, and Claude runs commands with the `PowerShell` tool.
  asked: [which shell does claude use on windows, do I need git bash, Bash tool missing on windows, Claude Code on Windows requires git-bash, native windows without WSL, No suitable shell found, cmd.exe or bash]
  docs: &hooks { url: https://code.claude.com/docs/en/hooks, date: 2026-08-22 }
  whyUnprobed: *windows

- id: powershell-tool-default
  statement: On Windows with Git Bash, claude.ai and Console accounts also get the `PowerShell` tool, and Claude prefers it. `CLAUDE_CODE_USE_POWERSHELL_TOOL=0` turns it off.
  asked: [claude uses powershell instead of bash, force git bash on windows, disable the powershell tool, my Bash allow rules keep prompting on windows, stop using pwsh, suddenly runs Get-ChildItem, switch the default windows shell back]
  docs: { url: https://code.claude.com/docs/en/tools-reference, date: 2026-08-22 }
  whyUnprobed: *windows

- id: bash-matcher-misses-powershell
  statement: A hook whose matcher is `Bash` does not see the commands that Claude runs with the `PowerShell` tool. The matcher `Bash|PowerShell` sees both.
  asked: [hook never fires on windows, guard works on mac but not for a windows teammate, match every shell command, Remove-Item slips past my hook, pwsh commands not intercepted, PowerShell tool matcher]
  docs: *hooks
  whyUnprobed: It is about Claude's choice of shell on Windows, and the probes run on Linux.

- id: hook-shell-by-platform
  statement: A hook's command line runs in `sh` on macOS. On Windows it runs in Git Bash, or in PowerShell if Git Bash is missing or the hook's `shell` is `"powershell"`.
  asked: [which shell runs hooks on windows, run a ps1 script as a hook, cross-platform hooks, .sh hook on a windows machine, hook is not recognized as an internal or external command, requires bash but Git Bash was not found]
  docs: *hooks
  whyUnprobed: &both It needs macOS and Windows, and the probes run on Linux.

- id: windows-hook-paths-have-backslashes
  statement: On Windows, a hook gets a file tool's `file_path` with backslashes, under Git Bash too. A guard that looks for `/src/` finds no match, and lets the call through.
  asked: [file protection hook does not block on windows, path check fails in a hook, forward slash comparison never matches, normalize path separators, C:\ paths in hook input, cygpath in a hook]
  docs: *hooks
  whyUnprobed: *windows

- id: powershell-hook-project-dir
  statement: In a hook that PowerShell runs, a bare `$CLAUDE_PROJECT_DIR` is empty. Write `$env:CLAUDE_PROJECT_DIR`.
  asked: [project dir variable is null in powershell, hook script not found on windows, ps1 hook path resolves to drive root, "env: prefix for variables", "%CLAUDE_PROJECT_DIR% syntax"]
  docs: *hooks
  whyUnprobed: *windows

- id: windows-exec-hooks-need-executable
  statement: On Windows, a hook with `args` cannot start a `.cmd` or `.bat` file, which is what `npx` and `eslint` are there. Starting `node` with the script's path works.
  asked: [npx hook fails to spawn on windows, exec form with a cmd shim, spawn npx ENOENT in hook, spawn EINVAL, batch file as a hook]
  docs: *hooks
  whyUnprobed: *windows

- id: macos-sandbox-write-wildcards
  statement: On macOS, the sandbox honours a wildcard in `allowWrite` and `denyWrite`.
  asked: [sandbox glob works on mac but not linux, denyWrite pattern on a mac]
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }
  whyUnprobed: &macos It needs macOS, and the probes run on Linux.

- id: macos-sandbox-breaks-go-tls
  statement: In the macOS sandbox, Go programs such as `gh` and `terraform` may be unable to verify TLS certificates. Listing one in `excludedCommands` runs it outside the sandbox.
  asked: [gh certificate error on mac, x509 failure in the sandbox, terraform cannot connect when sandboxed, "tls: failed to verify certificate", OSStatus -26276, GitHub CLI fails under Seatbelt]
  docs: &sandboxing { url: https://code.claude.com/docs/en/sandboxing, date: 2026-08-22 }
  whyUnprobed: *macos

- id: macos-sandbox-blocks-apple-events
  statement: In the macOS sandbox, `open` and `osascript` fail with error `-600`. `sandbox.allowAppleEvents` in user or managed settings lets them work, and so lets a command start programs outside the sandbox.
  asked: [cannot open a browser from the sandbox, applescript blocked on mac, login flow fails when sandboxed, Application isn't running (-600), procNotFound, launch Finder or Xcode from sandbox]
  docs: *sandboxing
  whyUnprobed: *macos

- id: wsl-reads-linux-policy
  statement: Under WSL, Claude Code takes its managed settings from `/etc/claude-code/`. The Windows policy reaches it when an administrator sets `wslInheritsWindowsSettings` on the Windows side.
  asked: [company policy not applied in wsl, does group policy cover ubuntu on windows, wsl bypasses managed settings, Intune or registry settings in WSL2, HKLM policy inside linux, where to put managed settings for WSL]
  docs: { url: https://code.claude.com/docs/en/settings-reference, date: 2026-08-22 }
  whyUnprobed: *windows
