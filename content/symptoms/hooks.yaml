- id: hook-never-fires
  symptom: A hook never fires
  cause: The matcher holds a permission rule such as `Bash(git *)`, a bare MCP server name, the wrong case or an invalid regular expression.
  fix: Match on the tool's name, as in `Bash` or `mcp__server__.*`, and put the rule in `if`.
  claims: [matcher-sees-only-tool-name, matcher-mcp-server-needs-wildcard, matcher-case-sensitive, matcher-invalid-regex-never-fires]
  shown:
    text: No warning.
    claims: [hook-selector-mistakes-are-silent, no-dialog-for-misspelt-settings]
  see: /playgrounds/matchers/

- id: hook-if-never-passes
  symptom: A hook stopped firing when it was given an `if`
  cause: '`if` takes one rule for one tool, works only on tool events, and cannot look inside `WebFetch`, `Agent` or `Skill` calls.'
  fix: Give each tool and rule its own handler, or drop `if` and test the input in the script.
  claims: [if-filter-holds-one-rule, if-filter-names-one-tool, if-filter-needs-tool-event, if-filter-unsupported-tools]
  shown:
    text: No warning of an `if` on `Stop`.
    claims: [hook-selector-mistakes-are-silent]
  see: /reference/hooks/#select-calls-with-if

- id: hook-fires-too-often
  symptom: A hook fires for calls that it should not match
  cause: A regular expression matches anywhere in the name, and a Bash `if` passes when the command cannot be analysed.
  fix: Anchor the matcher with `^` and `$`, and check the command again in the script.
  claims: [matcher-regex-unanchored, if-filter-fails-open]
  see: /reference/hooks/#how-a-matcher-is-read

- id: hook-does-not-block
  symptom: A hook runs, but the call goes ahead
  cause: It exits 1, its script cannot be run, or it timed out.
  fix: Write the reason to stderr and exit 2. Make the script executable and give it a long enough `timeout`, or set `onFailure` to `block`.
  claims: [hook-other-exit-codes-do-not-block, hook-missing-script-does-not-block, hook-timeout-does-not-block, hook-on-failure-block]
  shown:
    text: A notice under the call for exit 1 or a missing script. A timeout shows nothing.
    claims: [hook-terminal-notices, hook-failures-are-shown, hook-output-mistakes-are-silent]
  see: /reference/hook-output/

- id: hook-json-has-no-effect
  symptom: A hook's JSON has no effect
  cause: '`hookEventName` is missing, one field has a wrong value or place, or something else is printed around the JSON.'
  fix: Paste the output into the hook output validator and use its corrected form.
  claims: [hook-event-name-required, hook-invalid-field-voids-json, hook-misplaced-field-is-ignored, hook-json-must-stand-alone]
  shown:
    text: A notice under the call when `hookEventName` is missing. A misplaced field, or a line before the JSON, shows nothing.
    claims: [hook-failures-are-shown, hook-output-mistakes-are-silent]
  see: /playgrounds/hook-output/

- id: model-misses-hook-text
  symptom: The model never sees what a hook prints, or only its start
  cause: Stderr on exit 0 and plain stdout from tool events go nowhere, and text over 10,000 characters is cut to 2,000.
  fix: Print `hookSpecificOutput.additionalContext`, and keep it under 10,000 characters.
  claims: [hook-stderr-on-exit-0-is-unseen, hook-plain-stdout-events, hook-output-cap]
  see: /reference/hook-output/#who-sees-what
