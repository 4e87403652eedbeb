- id: safe-mode-drops-customisations
  statement: "`--safe-mode`, or `CLAUDE_CODE_SAFE_MODE=1`, starts without the project's `CLAUDE.md`, rule files, skills, subagents and hooks. Its permission rules, and managed hooks, still apply."
  asked: [start claude without my hooks or config, troubleshoot a broken configuration, temporarily turn off all customizations, can a user skip the project's hooks, vanilla claude to reproduce a bug, is it my setup or claude itself, clean start with extensions disabled]
  probe: launch-switches
  expect:
    plain: &loaded { decisions: [allow, deny, ask, deny], claudeMd: true, rule: true, skill: true, projectHook: true, subagent: { $includes: helper } }
    safe-mode: &stripped { decisions: [allow, deny, ask, deny], claudeMd: false, rule: false, skill: false, projectHook: false, managedHook: true, subagent: { $excludes: helper } }
    safe-mode-variable: *stripped

- id: simple-variable-drops-customisations
  statement: "`CLAUDE_CODE_SIMPLE=1` starts without the project's `CLAUDE.md`, skills, subagents and hooks, and without tools such as `WebFetch` and `Agent`. The project's permission rules still apply."
  asked: [minimal mode from the environment, hooks and skills missing in simple mode, lightweight stripped-down session, barebones startup, reduced tool set by env var]
  probe: launch-switches
  expect:
    plain: { <<: *loaded, tools: [Bash, Read, Edit, WebFetch, Agent, Skill] }
    simple-variable: { decisions: [allow, deny, ask, deny], claudeMd: false, skill: false, projectHook: false, subagent: { $excludes: helper }, tools: [Bash, Read, Edit] }

- id: restricted-flag
  statement: "`--restricted` removes `Bash` and `WebFetch`, and skips the project's settings, deny rules included: a project file that they deny can be read."
  asked: [run claude on an untrusted repository, restricted mode ignores deny rules, no shell in restricted mode, review a stranger's code without executing anything, locked-down mode without commands or web, what does restricted mode disable]
  probe: launch-switches
  expect:
    plain: { decisions: [allow, deny, ask, deny], projectHook: true, tools: [Bash, Read, Edit, WebFetch, Agent, Skill] }
    restricted: { decisions: [deny, deny, deny, allow], projectHook: false, tools: [Read, Edit, Agent, Skill] }

- id: setting-sources-flag
  statement: "`--setting-sources user` leaves out the project's deny rules and hooks, with its allow rules, `CLAUDE.md`, skills and subagents. Managed hooks still run."
  asked: [settingSources in the SDK skips project settings, ignore the repository's settings, CLAUDE.md and skills not loaded with setting sources, choose which settings files load, setting_sources in the Python SDK, isolate a run from checked-in config, use only my global configuration]
  probe: launch-switches
  expect:
    plain: *loaded
    user-source-only: { <<: *stripped, decisions: [ask, ask, ask, allow] }

- id: tools-flag
  statement: "`--tools Read,Edit` takes away other built-in tools, such as `WebFetch` and `Bash`. An allow rule for a command does not bring `Bash` back."
  asked: [restrict which tools are available, allowedTools does not limit tools, read-only session with a few tools, difference between tools and allowedTools, expose only selected built-in tools, remove the shell completely, shrink the toolset from the CLI]
  probe: launch-switches
  expect:
    plain: { decisions: [allow, deny, ask, deny], tools: [Bash, Read, Edit, WebFetch, Agent, Skill] }
    two-tools: { decisions: [deny, deny, deny, deny], tools: [Read, Edit] }

- id: skip-permissions-flag
  statement: "With `--dangerously-skip-permissions`, a command such as `cargo build` runs without a rule or a prompt. The project's deny rules and hooks still apply."
  asked: [does yolo mode respect deny rules, skip all permission prompts, do hooks run when skipping permissions, never ask me for confirmation, auto-approve everything, what is still blocked in bypass mode]
  probe: launch-switches
  expect:
    plain: { decisions: [allow, deny, ask, deny] }
    skip-permissions: { decisions: [allow, deny, allow, deny], projectHook: true }

- id: allow-skip-permissions-flag
  statement: "In `default` mode, `--allow-dangerously-skip-permissions` skips no prompt by itself. It lets an app switch the session to `bypassPermissions` later."
  asked: [switch to bypass mode during a session, cannot set permission mode to bypassPermissions, difference between the two dangerously flags, make bypass available without enabling it, passed the allow flag and still get prompts]
  probe: launch-switches
  expect:
    allow-skip-permissions: { decisions: [ask, allow] }
    switch-without-flag: { decisions: [ask, ask] }

- id: permission-prompts-flag
  statement: Under an app, `--permission-prompts none` refuses a command that would have prompted, and the app is not asked.
  asked: [deny instead of asking the SDK host, unattended run with nobody to approve]
  probe: launch-switches
  expect:
    plain: { decisions: [allow, deny, ask, deny] }
    nobody-answers: { decisions: [allow, deny, deny, deny] }
  earlier: { 2.1.251: A session that is started with this flag makes no call at all. }

- id: disable-slash-commands-flag
  statement: '`--disable-slash-commands` removes the `Skill` tool, with project, managed and bundled skills.'
  asked: [turn off all skills for a session, disable custom commands, launch with no skills at all, Skill tool is missing, baseline run without slash commands]
  probe: launch-switches
  expect:
    plain: { skill: true, policySkill: true, bundledSkill: [loop, simplify], tools: { $includes: Skill } }
    no-skills: { skill: false, policySkill: false, bundledSkill: [], tools: { $excludes: Skill } }

- id: system-prompt-flag
  statement: With a system prompt of your own from `--system-prompt`, the model still gets `CLAUDE.md`, rule files and the skill listing.
  asked: [replace the system prompt, does a custom system prompt drop CLAUDE.md, override the default persona entirely, project memory leaks into my custom prompt, use claude as a non-coding assistant]
  probe: launch-switches
  expect:
    system-prompt: { system: [MK_OWN_PROMPT], claudeMd: true, rule: true, skill: true }

- id: disable-claude-mds-variable
  statement: "`CLAUDE_CODE_DISABLE_CLAUDE_MDS=1` starts without the project's `CLAUDE.md` and rule files. It also works from `env` in project settings."
  asked: [turn off CLAUDE.md loading, run without memory files, ignore all project instructions for one run, benchmark with and without CLAUDE.md, skip instruction auto-discovery]
  probe: launch-switches
  expect:
    plain: { claudeMd: true, rule: true }
    first-three: { claudeMd: false, rule: false }
    no-claude-md-in-settings: { claudeMd: false, rule: false }

- id: disable-bundled-skills-variable
  statement: "`CLAUDE_CODE_DISABLE_BUNDLED_SKILLS=1` removes bundled skills such as `/loop` and `/simplify`, and keeps the project's."
  asked: [remove built-in skills, built-in skills use up context]
  probe: launch-switches
  expect:
    plain: { bundledSkill: [loop, simplify] }
    first-three: { bundledSkill: [], skill: true }

- id: disable-policy-skills-variable
  statement: With `CLAUDE_CODE_DISABLE_POLICY_SKILLS=1`, a user's session leaves out the skills in the managed folder.
  asked: [skip enterprise skills, organisation skills not loaded in a container]
  probe: launch-switches
  expect:
    plain: { policySkill: true }
    other-two: { policySkill: false, skill: true }

- id: disable-explore-plan-variable
  statement: '`CLAUDE_CODE_DISABLE_EXPLORE_PLAN_AGENTS=1` removes the built-in `Explore` and `Plan` subagents, and keeps `general-purpose`.'
  asked: [stop claude using the explore agent, turn off the plan subagent, search directly instead of spawning explorers, too many Explore agents launched, no delegation for codebase research]
  probe: launch-switches
  expect:
    plain: { subagent: [helper, Explore, Plan, general-purpose] }
    first-three: { subagent: [helper, general-purpose] }

- id: disable-built-in-agents-variable
  statement: Under an app, `CLAUDE_AGENT_SDK_DISABLE_BUILTIN_AGENTS=1` removes `Explore`, `Plan` and `general-purpose`, and keeps the project's subagents.
  asked: [only my own agents in the SDK, remove built-in subagents]
  probe: launch-switches
  expect:
    plain: { subagent: [helper, Explore, Plan, general-purpose] }
    other-two: { subagent: [helper] }

- id: maintain-working-dir-variable
  statement: "With `CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR=1`, a `cd` into a subfolder lasts for one Bash call. Without it, after a plain `cd lib` in the main conversation's foreground, the next call starts there."
  asked: [working directory drifts after cd, keep the shell at the project root, cd persists between commands, reset cwd after every command, claude gets lost in the wrong directory, relative paths break after changing folder]
  probe: shell-variables
  expect:
    plain: { folder: /srv/app/lib }
    switched: { folder: /srv/app }

- id: bash-output-length-variable
  statement: "`BASH_MAX_OUTPUT_LENGTH` limits how much of a command's output reaches the model: at `1000`, an output of 5,000 characters no longer arrives whole."
  asked: [bash output is truncated, raise the limit on command output, long test or build logs get cut off, Output too large, maximum stdout characters]
  probe: shell-variables
  expect:
    plain: { wholeOutput: true }
    switched: { wholeOutput: false }

- id: disable-background-tasks-variable
  statement: With `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1`, a Bash call that asks for `run_in_background` fails.
  asked: [stop claude running commands in the background, turn off background shells, force commands to run synchronously, forbid detached dev servers, foreground-only shell]
  probe: shell-variables
  expect:
    plain: { background: allow }
    switched: { background: error }

- id: shell-prefix-variable
  statement: 'The program in `CLAUDE_CODE_SHELL_PREFIX` wraps Bash calls, and command hooks that have no `args`. It gets the command line as its first argument.'
  asked: [log or audit every shell command, wrap commands in a script or container, "run every command through nix, direnv or docker exec", intercept shell invocations, custom bash wrapper]
  probe: shell-variables
  expect:
    plain: { wrapped: null }
    switched: { wrapped: "hook\nbash\n" }
    hook-with-args: { wrapped: "bash\n", hookRan: true }

- id: scrub-variable
  statement: "`CLAUDE_CODE_SUBPROCESS_ENV_SCRUB=1` keeps `ANTHROPIC_API_KEY` from a command hook. A variable of your own that holds no credential can still reach it."
  asked: [hide the API key from subprocesses, strip credentials from the environment, token leaks to child processes, sanitise env for hooks, hook cannot see my Anthropic key]
  expect:
    plain: { seen: key=placeholder own=postgres. }
    scrubbed: { seen: key= own=postgres. }

- id: auto-compact-window-variable
  statement: '`CLAUDE_CODE_AUTO_COMPACT_WINDOW=100000` makes a model with a window of a million tokens compact a conversation of 150,000.'
  asked: [change when auto-compact happens, compact earlier with the 1M context window, cap context at 200k to save money, compact at a fixed token count, shrink the effective context size]
  probe: compaction-variables
  expect:
    plain: { triggers: [manual] }
    window: { triggers: { $includes: auto } }

- id: auto-compact-percent-variable
  statement: "With the model `sonnet[1m]`, `CLAUDE_AUTOCOMPACT_PCT_OVERRIDE=10` makes a conversation of 150,000 tokens compact automatically."
  asked: [set the auto-compact threshold as a percentage, trigger compaction sooner, compact at 50 or 80 percent full, configure the compaction trigger level, tune how full context gets before summarising]
  probe: compaction-variables
  expect:
    plain: { triggers: [manual] }
    percent: { triggers: { $includes: auto } }

- id: disable-compact-variables
  statement: '`DISABLE_AUTO_COMPACT=1` stops automatic compaction and leaves `/compact`. `DISABLE_COMPACT=1` stops both.'
  asked: [turn off auto-compact, prevent the conversation being summarised, compact only manually, compaction interrupts me mid-task, opt out of context compression]
  probe: compaction-variables
  expect:
    window: { triggers: { $includes: auto } }
    no-auto: { triggers: [manual] }
    none: { triggers: [] }

- id: max-turns-variable
  statement: '`CLAUDE_CODE_MAX_TURNS` limits the turns of a `claude -p` run. `--max-turns` overrides it.'
  asked: [cap turns from the environment, default turn limit for CI, Reached max turns, global iteration limit for scripts, bound agent steps in a pipeline]
  expect:
    two: { variable: error_max_turns, withFlag: success }

- id: session-end-timeout-variable
  statement: A `SessionEnd` hook with no `timeout` that needs three seconds is cut short. With `CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS=20000` it finishes.
  asked: [SessionEnd hook cancelled before it finishes, cleanup hook killed on exit, "SessionEnd hook failed: Hook cancelled", give shutdown scripts more time, slow upload aborted when I quit]
  expect:
    plain: { finished: false }
    longer: { finished: true }
  earlier: { 2.1.251: The hook is cut short with the variable set too. }
