- id: hook-exit-2-blocks
  statement: "A `PreToolUse` hook that exits with 2 while Claude Code waits for it blocks the call, and a `permissionDecision` of `allow` does not lift the block. If the hook prints no JSON, the model gets its stderr but not its stdout."
  asked: [how do I block a tool call from a hook, hook exit codes, claude does not see why it was blocked, hook error No stderr output, PreToolUse hook error, deny a command with a script, sys.exit(2) or process.exit(2), what return code rejects the action, print the reason to stderr with >&2, Bash operation blocked by hook]
  probe: hook-output-rules
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    exit2Allow: { outcome: blocks, modelSees: [MK_STDERR] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-2', date: 2026-08-22 }

- id: hook-other-exit-codes-do-not-block
  statement: By default, a `PreToolUse` hook that fails with an exit code such as 1, and prints no JSON, does not block the call. The model does not see its stderr.
  asked: [my hook runs but the command still executes, exit 1 does not stop the tool, hook does not block, Failed with non-blocking status code, hook failure is ignored, non-zero exit code in hook, claude ignores my hook, sys.exit(1) lets it through, exit 1 versus exit 2, hook crashed with a traceback and the tool proceeded, "jq: command not found in hook"]
  probe: hook-output-rules
  expect:
    exit1: { fires: true, outcome: proceeds, modelSees: [] }
    exit255: { fires: true, outcome: proceeds, modelSees: [] }
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
  belief: Any non-zero exit code blocks.
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-stderr-on-exit-0-is-unseen
  statement: What a `PreToolUse` or `Stop` hook writes to stderr before exiting 0 does not reach the model.
  asked: [warn claude without blocking, hook warning is invisible, claude ignores my hook message, console.error in a hook goes nowhere, advisory message never arrives, soft nudge on stderr]
  probe: hook-output-rules
  expect:
    exit0: { fires: true, outcome: proceeds, modelSees: [] }
    exit0Stop: { fires: true, outcome: proceeds, modelSees: [] }
    exit2Stop: { outcome: blocks, modelSees: [MK_STDERR] }
  belief: >-
    A `Stop` hook can tell the model why it is giving up by writing to stderr and exiting 0.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-json-read-on-any-exit-code
  statement: 'A `PreToolUse` hook''s JSON is also read when the hook fails: a `deny` with exit code 1 blocks, and `additionalContext` with exit code 2 reaches the model. An `allow` with exit code 2 still blocks.'
  asked: [combine exit code and JSON output, is JSON parsed on non-zero exit, which wins exit code or decision, must I exit 0 to return JSON, deny together with exit 1, stdout JSON when the script fails]
  probe: hook-output-rules
  expect:
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    denyExit1: { outcome: blocks, modelSees: [MK_WHY] }
    contextExit2: { outcome: blocks, modelSees: [MK_CONTEXT, MK_STDERR] }
    exit2Allow: { outcome: blocks }
  belief: >-
    JSON is read only when the hook exits 0.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-output', date: 2026-08-22 }

- id: hook-json-block
  statement: 'On `PreToolUse` and `Stop`, printing `"decision": "block"` blocks as exit code 2 does, with `reason` as the message. When a hook does both, `reason` replaces stderr.'
  asked: [decision block or exit 2, give a reason when a hook blocks, hook JSON output format, legacy decision and reason fields, structured way to reject from a hook, explain the refusal in JSON]
  probe: hook-output-rules
  expect:
    block: { outcome: blocks, modelSees: [MK_REASON] }
    blockExit2: { outcome: blocks, modelSees: [MK_REASON] }
    blockStop: { outcome: blocks, modelSees: [MK_REASON] }
    blockExit2Stop: { outcome: blocks, modelSees: [MK_REASON] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#decision-control', date: 2026-08-22 }

- id: hook-continue-false
  statement: 'In the main conversation, `"continue": false` ends the turn when the same output also blocks, with a `deny` on `PreToolUse` or a block decision on `Stop`. Claude does not get another try.'
  asked: [halt claude completely from a hook, abort instead of retrying after a block, hook stopped continuation, emergency stop from a hook, circuit breaker that ends the turn, Execution stopped by hook]
  probe: hook-output-rules
  expect:
    haltAndDeny: { outcome: halts, modelSees: [] }
    haltAndBlockStop: { outcome: halts, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-json-must-stand-alone
  statement: A `PreToolUse` hook's `deny` is lost if stdout has a line before or after the JSON, a second object, or an array around it. White space and a byte-order mark do no harm.
  asked: [hook JSON is ignored, debug echo breaks my hook, shell profile output corrupts hook response, hook output treated as plain text, "Hook output does not start with {", console.log before the JSON, bashrc banner pollutes stdout, npm run noise in hook response]
  probe: hook-output-rules
  expect:
    banner: { fires: true, outcome: proceeds, modelSees: [] }
    trailer: { fires: true, outcome: proceeds, modelSees: [] }
    twoObjects: { fires: true, outcome: proceeds, modelSees: [] }
    array: { fires: true, outcome: proceeds, modelSees: [] }
    padded: { outcome: blocks, modelSees: [MK_WHY] }
    byteOrderMark: { outcome: blocks, modelSees: [MK_WHY] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-malformed-json-is-dropped
  statement: A hook's JSON object with a trailing comma blocks nothing on `PreToolUse`. One with single quotes does not reach the model from `SessionStart`, even as text.
  asked: [hook prints invalid JSON, python dict printed from a hook, hook JSON parse error, unescaped newline or quote in hook JSON, forgot json.dumps, Failed to parse hook output as JSON]
  probe: hook-output-rules
  expect:
    trailingComma: { fires: true, outcome: proceeds, modelSees: [] }
    malformedStart: { fires: true, outcome: proceeds, modelSees: [] }
    unclosedStart: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docsSay: >-
    Stdout that starts with `{` and is not valid JSON is treated as plain text.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-invalid-field-voids-json
  statement: 'A slip such as `"continue": "false"` or `"systemMessage": null` in a `PreToolUse` hook''s JSON makes Claude Code discard all of it, a block included. An unknown field does not, and exit code 2 still blocks.'
  asked: [Hook JSON output validation failed, hook output Invalid input, deny ignored because of a null field, hook schema error, "hook error: JSON validation failed", Expected schema printed after a hook, decision allow is not a valid value, boolean given as a string in hook reply]
  probe: hook-output-rules
  expect:
    wrongType: { fires: true, outcome: proceeds, modelSees: [] }
    nullField: { fires: true, outcome: proceeds, modelSees: [] }
    wrongCase: { fires: true, outcome: proceeds, modelSees: [] }
    unknownField: { outcome: blocks, modelSees: [MK_REASON] }
    invalidExit2: { outcome: blocks }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-event-name-required
  statement: If a `PreToolUse` hook leaves `hookEventName` out of `hookSpecificOutput`, all its JSON is discarded, so a `permissionDecision` of `deny` blocks nothing.
  asked: [permissionDecision deny is ignored, hookSpecificOutput is missing required field, hook returns deny but the tool runs, JSON validation failed in hook, minimal JSON to deny a call, is hookEventName mandatory, forgot the event name in my response]
  probe: hook-output-rules
  expect:
    unnamed: { fires: true, outcome: proceeds, modelSees: [] }
    unnamedWithBlock: { fires: true, outcome: proceeds, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-wrong-event-name
  statement: A `PreToolUse` hook that gives `PostToolUse` as its `hookEventName` loses its `hookSpecificOutput`, but still blocks by a top-level `decision` or, without its message, by exit code 2. With the same mistake, a `Stop` hook's exit code 2 no longer blocks.
  asked: [Hook returned incorrect event name, one script for several hook events, hookEventName mismatch, expected PreToolUse but got PostToolUse, hardcoded event name in a shared script, reused a hook on another event]
  probe: hook-output-rules
  expect:
    misnamed: { fires: true, outcome: proceeds, modelSees: [] }
    misnamedExit2: { outcome: blocks, modelSees: [] }
    misnamedBlock: { outcome: blocks, modelSees: [MK_REASON] }
    misnamedExit2Stop: { fires: true, outcome: proceeds, modelSees: [] }
  docsSay: >-
    Exit code 2 blocks whatever JSON the hook prints.
  earlier:
    2.1.251: Nothing survives, so the call goes ahead despite exit code 2 or a block decision.
    2.1.257: Only exit code 2 survives, so the call goes ahead despite a block decision.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-2', date: 2026-08-22 }

- id: hook-misplaced-field-is-ignored
  statement: 'At the top level of a hook''s JSON, `permissionDecision` does nothing on `PreToolUse`, nor `additionalContext` there or on `SessionStart`. On `Stop` it is the other way round: `decision` does nothing inside `hookSpecificOutput`.'
  asked: [additionalContext not reaching claude, where does permissionDecision go, valid hook JSON has no effect, nested decision in Stop hook ignored, root level or wrapped in hookSpecificOutput, flat JSON from hook silently dropped, unrecognized keys in hook output]
  probe: hook-output-rules
  expect:
    topLevel: { fires: true, outcome: proceeds, modelSees: [] }
    nestedStop: { fires: true, outcome: proceeds, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    topLevelStart: { fires: true, outcome: proceeds, modelSees: [] }
    contextStart: { modelSees: [MK_CONTEXT] }
    blockStop: { outcome: blocks }

- id: hook-deny-reason-fallback
  statement: A `PreToolUse` hook's `deny` with no `permissionDecisionReason` gives the model the top-level `reason` instead.
  asked: [reason or permissionDecisionReason, denied without an explanation]
  probe: hook-output-rules
  expect:
    denyWithReason: { outcome: blocks, modelSees: [MK_REASON] }
  earlier:
    2.1.251: The model gets no reason.

- id: hook-plain-stdout-events
  statement: 'Plain stdout reaches the model from `SessionStart` and `UserPromptSubmit` when the hook exits 0 and is not `async`. From `PreToolUse`, `PostToolUse` and `Stop` it does not.'
  asked: [claude cannot see my hook output, echo in PostToolUse not shown to claude, which hooks add output to context, hook stdout goes nowhere, pass text from a hook to the model, hook prints but nothing happens, print or console.log not visible to the agent, linter results never reach claude, where does echo from a hook go]
  probe: hook-output-rules
  expect:
    textStart: { outcome: proceeds, modelSees: [MK_PLAIN] }
    textStartExit1: { fires: true, outcome: proceeds, modelSees: [] }
    textPrompt: { outcome: proceeds, modelSees: [MK_PLAIN] }
    textPre: { fires: true, outcome: proceeds, modelSees: [] }
    textPost: { fires: true, outcome: proceeds, modelSees: [] }
    textStop: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-updated-tool-output
  statement: "After a Bash call that succeeded, a `PostToolUse` hook's `updatedToolOutput` reaches the model when it is an object with `stdout`, `stderr` and `interrupted`. A plain string does not."
  asked: [redact secrets from command output, change what a tool returned, updatedToolOutput not working, mask tokens before the model reads them, trim noisy logs with a hook, sanitize or compress tool results]
  probe: hook-output-rules
  expect:
    newResult: { outcome: proceeds, modelSees: [MK_OUTPUT] }
    newString: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttooluse', date: 2026-08-22 }

- id: hook-updated-input
  statement: "`updatedInput` from a `PreToolUse` hook replaces the tool's whole input. If that leaves a Bash call without its `command`, the call does not run."
  asked: [rewrite a command before it runs, modify tool arguments in a hook, updatedInput drops the other fields, is updatedInput merged, swap npm for pnpm automatically, prepend a wrapper to every bash command, add a flag such as --dry-run transparently, alter parameters before execution]
  expect:
    complete: { printed: [MK_NEW] }
    partial: { printed: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-output-cap
  statement: 'Context that a hook adds, such as plain stdout or `additionalContext` on `SessionStart`, reaches the model whole up to 10,000 ASCII characters. One character more, and the model gets a preview of at most the first 2,000. From an `async` hook, 15,000 characters of `additionalContext` still arrive whole.'
  asked: [hook output is truncated, Output too large, SessionStart context cut off, size limit of additionalContext, claude sees only the start of my hook text, persisted-output preview first 2KB, max length of injected text, big memory file only partly loaded by hook, 10k hook limit, how much can a hook print]
  expect:
    stdoutAtCap: { seen: [MK_HEAD, MK_TAIL], padding: 9984 }
    stdoutOverCap: { seen: [MK_HEAD], padding: 1992 }
    contextAtCap: { seen: [MK_HEAD, MK_TAIL], padding: 9984 }
    contextOverCap: { seen: [MK_HEAD], padding: 1992 }
    otherEvents: { fromPrompt: 1990, fromTool: 1992 }
    asyncOverCap: { seen: [ MK_HEAD, MK_TAIL ], padding: 14984 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-output-over-cap-is-saved
  statement: "When a `SessionStart` hook exits 0 and its plain text is cut for being over 10,000 characters, the whole text is saved under `~/.claude/projects`, and the model is given the file's path."
  asked: [Full output saved to, where did the rest of my hook output go, hook text in tool-results folder, claude got a file path instead of my context, overflow spilled to disk, read the untruncated hook text]
  probe: hook-output-cap
  expect:
    saved: { savedLength: ['10001'], pathGiven: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#add-context-for-claude', date: 2026-08-22 }

- id: hook-output-cap-is-per-hook
  statement: The 10,000-character cap on hook output applies to each hook separately, so two `SessionStart` hooks can deliver 9,000 characters each.
  asked: [inject more than 10k of context, split long context over several hooks, work around hook truncation, is the limit shared among hooks, chunk a large injection, combined size of several hooks]
  probe: hook-output-cap
  expect:
    twoHooks: { seen: 2 }

- id: hook-output-cap-on-other-fields
  statement: Over 10,000 characters, a `PreToolUse` hook's `systemMessage` or a `SessionStart` hook's `initialUserMessage` is cut to a preview of at most 2,000.
  asked: [long systemMessage truncated, initialUserMessage size limit]
  expect:
    atCap: { prompt: 9990, notice: 9990 }
    overCap: { prompt: 1990, notice: 1990 }
  inTerminal: '`initialUserMessage` is not sent to the model.'

- id: hook-block-reason-is-not-capped
  statement: 'The 10,000-character cap on hook output does not apply to a `PreToolUse` hook''s stderr with exit code 2: 15,000 characters reach the model whole.'
  asked: [long block message fills the context, is hook stderr truncated]
  probe: hook-output-cap
  expect:
    longStderr: { seen: [MK_HEAD, MK_TAIL], padding: 14984 }

- id: hook-system-message
  statement: "`systemMessage` from a `PreToolUse` hook that is not `async` is a notice in a headless run's `stream-json` output, and is not sent to the model. For a subagent's call there is no such notice."
  asked: [show a message to the user from a hook, claude does not see systemMessage, hook warning for the user only, display a banner without using tokens, systemMessage versus additionalContext, human-only note from a hook]
  expect:
    notice: { model: [MK_CONTEXT], notices: [MK_SYSTEM] }
    inSubagent: { model: [ MK_CONTEXT ], notices: [] }
    notice-headless: { model: [ MK_CONTEXT ], notices: [ MK_SYSTEM ] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-stop-reason-reaches-model-later
  statement: "After a `PostToolUse` hook ends the main conversation's turn with `\"continue\": false`, its `stopReason` reaches the model with the next prompt."
  asked: [is stopReason hidden from claude, model quotes my stop message]
  expect:
    nextPrompt: { sameTurn: [], nextTurn: [MK_STOP] }
  docsSay: >-
    `stopReason` is shown to the user and not to the model.
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-strictest-decision-wins
  statement: >-
    When several `PreToolUse` hooks answer, `deny` beats `ask`, and `ask` beats `allow`.
  asked: [two hooks disagree, conflicting hook decisions, one hook allows and another denies, precedence of allow ask deny among hooks, plugin hook overrules my approval, most restrictive hook result]
  expect:
    denyAsk: { decision: [deny] }
    allowAsk: { decision: [ask] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-terminal-notices
  statement: "In the terminal, a `PreToolUse` hook that exits 1 with no JSON shows an error notice with the first line of its stderr, and one that exits 0 with plain text shows nothing. `systemMessage` is shown, and so is `stopReason` with `\"continue\": false`. For a subagent's call, the main screen shows neither the error notice nor `systemMessage`."
  asked: [I cannot see my hook output, how do I know my hook ran, only one line of the hook error is shown, print to the screen from a hook, hook succeeds silently, red hook error line in the UI, stack trace from my hook is cut off]
  expect:
    fails: { saysError: 1, screen: [MK_FIRST] }
    message: { screen: [MK_MESSAGE] }
    stops: { screen: [MK_REASON] }
    quiet: { saysError: 0, screen: [] }
    inSubagent: { screen: [], saysError: 0, ran: true, fired: 1, subagentRequests: 2 }
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-defer-interactive
  statement: 'The terminal ignores a `PreToolUse` hook''s `"permissionDecision": "defer"`, so a call that needs no prompt just runs.'
  asked: [defer does not pause an interactive session, postpone a tool call]
  probe: hook-terminal-notices
  expect:
    defers: { ran: true }
  docs: { url: https://code.claude.com/docs/en/hooks#pretooluse, date: 2026-08-22 }

- id: hook-context-wrapping
  statement: >-
    A `UserPromptSubmit` hook's `additionalContext` arrives in the conversation, not the system prompt. It is inside `<system-reminder>` tags for `claude-sonnet-4-5`, and not for the default model.
  asked: [how is hook context injected, does additionalContext go in the system prompt, system-reminder from a hook, what role does injected text have, claude treats hook text as prompt injection, can a hook change the system prompt]
  expect:
    defaultModel: { inMessages: [MK_CONTEXT], inSystemPrompt: [], wrapped: 0 }
    olderModel: { inMessages: [MK_CONTEXT], inSystemPrompt: [], wrapped: 1 }

- id: hook-output-cap-has-no-setting
  statement: No setting raises the 10,000-character cap on hook output.
  asked: [increase the hook output limit, configure hook truncation threshold, env var for bigger hook context, lift the 10k maximum, turn off hook truncation]
  wouldSettle: An official statement, or a setting that is seen to raise it. A probe cannot show that no such setting exists.

- id: last-updated-input-wins
  statement: When two `PreToolUse` hooks rewrite a call and decide nothing, the input of the one that finishes last is used.
  asked: [two hooks modify the same command, my rewrite is overwritten by another hook]
  expect:
    denied-last: { decision: deny }
    allowed-last: { decision: allow }

- id: hook-continue-false-runs-the-call
  statement: '`"continue": false` from a `PreToolUse` hook does not refuse the call: in the main conversation, an allowed command still runs, and the turn ends after it. With a `deny` in the same output, the command does not run.'
  asked: [continue false but the command ran anyway, hook stopped claude after the tool executed, block a call and end the turn, continue false vs deny, continue false does not prevent execution, file was written although the hook halted, stopReason shown after the damage]
  expect:
    aloneThenWithDeny: { ranAlone: true, ranWithDeny: false, requests: 2 }
    unmatched: { decision: ask }
    withAllow: { decision: allow }
