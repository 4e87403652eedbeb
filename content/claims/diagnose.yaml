- id: doctor-finds-invalid-settings
  statement: "`claude doctor` names a settings file or `.mcp.json` with a JSON syntax error, such as a trailing comma in settings or a comment in `.mcp.json`. It also names a file with a malformed allow rule, such as `WebFetch(example.com)`."
  asked: [how do I validate settings.json, check my config for errors, which settings file is invalid, lint claude code settings, Invalid settings in doctor, Found 1 invalid settings file, locate a JSON syntax error in my configuration, health check from the command line, Invalid or malformed JSON]
  probe: what-the-tools-report
  expect:
    doctor: { comma: true, mcpComment: true, skippedRule: true }

- id: doctor-finds-write-rule
  statement: '`claude doctor` warns of a deny rule that gives `Write` a path, such as `Write(docs/**)`.'
  asked: [Permission rules that may not work as written, does doctor check permission rules]
  probe: what-the-tools-report
  expect:
    doctor: { writeRule: true }
  earlier:
    2.1.251: It does not warn of that rule.

- id: doctor-exits-0
  statement: "`claude doctor` exits with 0 even when it reports an invalid settings file in the project. It sends nothing to the model."
  asked: [run doctor in CI, fail the build on a broken config, doctor exit code, does doctor cost tokens, doctor succeeds despite errors, pre-commit gate for claude configuration, doctor return status is always zero]
  probe: what-the-tools-report
  expect:
    doctor: { exitCode: 0, comma: true, requests: 0 }

- id: doctor-misses-hooks-and-skills
  statement: '`claude doctor` does not report a matcher such as `Bash(git *)` or `*.ts`, a skill whose frontmatter does not parse, or a subagent with no `description`.'
  asked: [doctor says all is fine but my hook does not fire, doctor does not show my broken skill, does doctor check agents, clean bill of health yet skills are broken, limits of claude doctor, does doctor validate SKILL.md]
  probe: what-the-tools-report
  expect:
    doctor: { ruleAsMatcher: false, invalidMatcher: false, skillFrontmatter: false, noDescription: false, comma: true }

- id: status-finds-invalid-settings
  statement: '`/status` names a settings file or `.mcp.json` that is not valid JSON. It leaves that settings file out of "Setting sources".'
  asked: [Found invalid entries in, is my settings file loaded, System diagnostics warning, local settings missing from status, which config files are in effect, confirm settings.local.json was picked up, setup issues notice]
  probe: what-the-tools-report
  expect:
    status: { comma: true, mcpComment: true, sources: 'User settings, Shared project settings' }

- id: status-finds-rule-mistakes
  statement: '`/status` names a file with a malformed allow rule such as `WebFetch(example.com)`, and warns of the deny rule `Write(docs/**)`.'
  asked: [check my permission rules for mistakes, see start-up warnings again]
  probe: what-the-tools-report
  expect:
    status: { skippedRule: true, writeRule: true }
  earlier:
    2.1.251: It reports neither.
    2.1.311: It does not name the file with the malformed rule.

- id: status-finds-dead-matchers
  statement: '`/status` warns of a `PreToolUse` matcher that is no valid regular expression, such as `*.ts`. It warns of some that are written as permission rules, such as `Bash(git *)`, but misses `Read(.env)`.'
  asked: [hook matcher matches no tool, put the rule in if, hook matcher isn't a valid regular expression, how do I check my hooks, validate hook matchers, diagnose a hook that never triggers, spot a bad matcher regex]
  probe: what-the-tools-report
  expect:
    status: { ruleAsMatcher: true, invalidMatcher: true }
    matchers: { anyArgument: true, prefix: true, dotFile: false, exactCommand: true }
  earlier:
    2.1.251: It warns of neither matcher.

- id: status-finds-broken-definitions
  statement: '`/status` names a skill whose frontmatter does not parse, and a subagent file with a `name` but no `description`.'
  asked: [frontmatter did not parse as YAML, Missing required description field in frontmatter, find out why my agent is not loaded, Failed to parse agent files, validate skill and agent YAML headers, agent parse errors]
  probe: what-the-tools-report
  expect:
    status: { skillFrontmatter: true, noDescription: true }
  earlier:
    2.1.251: It names neither file.

- id: own-checks-miss-rule-mistakes
  statement: 'Neither `claude doctor` nor `/status` reports `permissions` misspelt as `permisions`, an absolute path with one slash in a rule, or an allow rule that a deny rule overrides.'
  asked: [doctor finds nothing but my rules do not work, typo in settings is not detected, find dead permission rules, unrecognized settings field gives no warning, misspelled option silently accepted, detect shadowed or unreachable rules]
  probe: what-the-tools-report
  expect:
    doctor: &rules { misspeltKey: false, oneSlash: false, shadowedRule: false, comma: true }
    status: *rules

- id: own-checks-miss-file-mistakes
  statement: Neither `claude doctor` nor `/status` reports a missing hook script, a missing import, a rule file with `globs`, a skill with no folder of its own, or `allowed-tools` in a subagent.
  asked: [no problems reported but my setup is broken, detect a broken CLAUDE.md import, check that hook scripts exist]
  probe: what-the-tools-report
  expect:
    doctor: &files { missingScript: false, missingImport: false, globs: false, flatSkill: false, allowedTools: false, comma: true }
    status: *files

- id: permissions-menu-lists-loaded-rules
  statement: '`/permissions` lists the rules that loaded. A malformed rule such as `WebFetch(example.com)`, and the rules of a file that is not valid JSON, are absent from it.'
  asked: [see which rules are active, my rule is not in the list, show effective permissions, view allowed tools, what have I already approved, review my current allowlist and denylist, /allowed-tools]
  probe: what-the-tools-report
  expect:
    menus: { skippedRule: false, ruleOfInvalidFile: false, shadowedRule: { $includes: Bash }, oneSlash: { $includes: Read } }

- id: permissions-menu-lists-dead-rules
  statement: The lists in `/permissions` put no warning beside `Read(/home/dev/.ssh/**)`, which lacks its second slash, or beside an allow rule that a deny rule overrides.
  asked: [rule shows in the menu but is not enforced, listed as allowed and still refused]
  probe: what-the-tools-report
  expect:
    menus: { shadowedRule: Bash(aws s3 ls), oneSlash: Read(/home/dev/.ssh/**) }

- id: hooks-menu-lists-dead-hooks
  statement: '`/hooks` lists a hook with its scope, command and matcher. It puts no warning beside one whose script is missing, or whose matcher is `Bash(git *)`.'
  asked: [hook is registered but never runs, see which hooks are loaded, list my hooks, inspect configured hooks and their source, shows in /hooks yet does nothing, confirm hook registration]
  probe: what-the-tools-report
  expect:
    menus: { ruleAsMatcher: Bash(git *) · command, missingScript: Bash · command }
  earlier:
    2.1.251: The first screen of `/hooks` has no such row for each hook.

- id: context-command-omits-what-failed
  statement: "`/context all` names the rule files and subagents that loaded at the start, and the skills that Claude can invoke. It says nothing of a missing import, a skill with no folder of its own, or a subagent with no `description`."
  asked: [did my skill load, agent missing from context list, verify that an import worked]
  probe: what-the-tools-report
  expect:
    context: { globs: true, skill: true, subagent: true, missingImport: false, flatSkill: false, noDescription: false }

- id: debug-log-names-mistakes
  statement: 'After a Bash call in a `--debug` run, the log in `~/.claude/debug/` names a missing script of a hook for that call, and the matcher `*.ts`. It also names a skill whose YAML between the two `---` lines does not parse, and a subagent with a `name` but no `description`.'
  asked: [where are the claude code logs, how do I debug a hook, verbose output, debug flag prints nothing, Invalid regex pattern in hook matcher, enable diagnostic logging, log file location for troubleshooting, trace hook execution, tail the debug output]
  probe: what-the-tools-report
  expect:
    debug: { missingScript: true, invalidMatcher: true, skillFrontmatter: true, noDescription: true }

- id: debug-log-names-allowed-tools
  statement: The `--debug` log names `allowed-tools` in a subagent's frontmatter.
  asked: [frontmatter key Claude Code does not recognize or apply, find unknown agent fields]
  probe: what-the-tools-report
  expect:
    debug: { allowedTools: true }
  earlier:
    2.1.251: The log does not name it.

- id: debug-log-misses-mistakes
  statement: "The `--debug` log does not name a misspelt top-level settings key such as `permisions`, the matcher `Bash(git *)`, a missing import, a rule file with `globs`, or a skill with no folder of its own."
  asked: [nothing in the logs, debug shows no error, fails silently even with debugging on, logs give no clue why config is ignored, no trace of my skill in the log]
  probe: what-the-tools-report
  expect:
    debug: { misspeltKey: false, ruleAsMatcher: false, missingImport: false, globs: false, flatSkill: false, missingScript: true }

- id: checkup-commands-ask-the-model
  statement: '`/doctor` and `/fewer-permission-prompts` are bundled skills: each starts a turn of the model.'
  asked: [slash doctor versus claude doctor, doctor uses tokens, doctor screen is gone, /doctor now starts a chat, old diagnostics panel replaced, does /doctor count against my quota]
  expect:
    commands: { doctor: true, fewer: true, skills: [doctor, fewer-permission-prompts], context: false }

- id: fewer-permission-prompts-writes-allow-rules
  statement: '`/fewer-permission-prompts` has Claude look through past sessions for frequent Bash and MCP calls that only read, and allow them in the project''s `.claude/settings.json`.'
  asked: [generate an allowlist from my history, less-permission-prompts, built-in way to cut approvals, tired of clicking yes all the time, approval fatigue, suggest safe commands to whitelist from transcripts]
  docs: { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }
  whyUnprobed: The model chooses the rules, and probes run against a stand-in for it.
