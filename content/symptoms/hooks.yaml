- id: hook-never-fires
  symptom: A hook never fires
  asked: [hooks not working, my hook is not triggered, PreToolUse hook does not run, PostToolUse hook not executing, hook in settings.json is ignored, nothing happens when the tool is used, configured but never called, troubleshoot a dead hook, hook is listed yet silent]
  cause: The matcher holds a permission rule such as `Bash(git *)`, a bare MCP server name, the wrong case or an invalid regular expression.
  fix: Match on the tool's name, as in `Bash` or `mcp__server__.*`, and put the rule in `if`.
  claims: [matcher-sees-only-tool-name, matcher-mcp-server-needs-wildcard, matcher-case-sensitive, matcher-invalid-regex-never-fires]
  shown:
    text: No warning at launch.
    claims: [hook-selector-mistakes-are-silent, no-dialog-for-misspelt-settings]
  see: /playgrounds/matchers/

- id: hook-if-never-passes
  symptom: A hook stopped firing when it was given an `if`
  asked: [if condition never matches, conditional hook not running, hook works without the if field, if with two patterns, hook filter skips everything, adding a filter killed my hook, Skipping hook due to if condition, if clause always false]
  cause: '`if` takes one rule for one tool, keeps a `Stop` hook from running, and does not match a domain or name on `WebFetch`, `Agent` or `Skill`.'
  fix: Give each tool and rule its own handler, or drop `if` and test the input in the script.
  claims: [if-filter-holds-one-rule, if-filter-names-one-tool, if-filter-needs-tool-event, if-filter-unsupported-tools]
  shown:
    text: No warning at launch of an `if` on `Stop`.
    claims: [hook-selector-mistakes-are-silent]
  see: /reference/hooks/#select-calls-with-if

- id: hook-fires-too-often
  symptom: A hook fires for calls that it should not match
  asked: [hook runs on every command, hook triggers for the wrong tool, if condition is ignored, matcher too broad, hook blocks unrelated commands, hook spam, unwanted hook invocations, narrow down an overeager hook]
  cause: A regular expression matches anywhere in the name, and a Bash `if` also passes for some other commands, such as `echo {a,b}`.
  fix: Anchor the matcher with `^` and `$`, and check the command again in the script.
  claims: [matcher-regex-unanchored, if-filter-fails-open]
  see: /reference/hooks/#how-a-matcher-is-read

- id: hook-does-not-block
  symptom: A hook runs, but the call goes ahead
  asked: [hook does not block, command executes despite my hook, exit 1 does not stop the tool, non-blocking status code, guard hook is bypassed, hook error but claude continues, says BLOCKED but runs anyway, guardrail not enforced, edit goes through after the hook fails]
  cause: 'It exits 1, its script cannot be run, it timed out, or it prints `"continue": false` without a `deny`.'
  fix: Write the reason to stderr and exit 2. Make the script executable and give it a long enough `timeout`, or set `onFailure` to `block`.
  claims: [hook-other-exit-codes-do-not-block, hook-missing-script-does-not-block, hook-timeout-does-not-block, hook-continue-false-runs-the-call, hook-on-failure-block]
  shown:
    text: On `PreToolUse`, a notice for exit 1 or a missing script. A timeout shows nothing.
    claims: [hook-terminal-notices, hook-failures-are-shown, hook-output-mistakes-are-silent]
  see: /reference/hook-output/

- id: hook-json-has-no-effect
  symptom: A hook's JSON has no effect
  asked: [permissionDecision deny ignored, Hook JSON output validation failed, hook returns deny but the tool runs, hook response is not parsed, hookSpecificOutput not working, hook verdict disregarded, returned object does nothing, debug my hook's reply format]
  cause: '`hookEventName` is missing, one field has a wrong value or place, or something else is printed around the JSON.'
  fix: Paste the output into the hook output validator and use its corrected form.
  claims: [hook-event-name-required, hook-invalid-field-voids-json, hook-misplaced-field-is-ignored, hook-json-must-stand-alone]
  shown:
    text: A notice under the call when `hookEventName` is missing. A misplaced field, or plain text before the JSON, shows nothing.
    claims: [hook-failures-are-shown, hook-output-mistakes-are-silent]
  see: /playgrounds/hook-output/

- id: model-misses-hook-text
  symptom: The model never sees what a hook prints, or only its start
  asked: [claude ignores hook output, hook stdout not in context, hook output truncated, additionalContext not injected, claude does not see my hook message, agent unaware of hook feedback, injected text missing, hook ran but claude did not react]
  cause: From `PreToolUse` and `Stop`, neither plain stdout nor stderr on exit 0 reaches the model, nor does plain stdout from `PostToolUse`. Text over 10,000 characters is cut to 2,000 at most.
  fix: Print `hookSpecificOutput.additionalContext`, and keep it under 10,000 characters.
  claims: [hook-stderr-on-exit-0-is-unseen, hook-plain-stdout-events, hook-output-cap]
  see: /reference/hook-output/#who-sees-what
