- id: hook-exit-2-blocks
  statement: >-
    On `PreToolUse`, exit code 2 blocks even when the JSON says `allow`. The message is stderr, and plain
    stdout is dropped.
  probe: hook-output-rules
  expect:
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
    exit2Allow: { outcome: blocks, modelSees: [MK_STDERR] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-2', date: 2026-08-22 }

- id: hook-other-exit-codes-do-not-block
  statement: 'Unless it has `"onFailure": "block"`, a hook that exits with 1, or any other code but 2, and prints no JSON does not block, and the model does not see its stderr.'
  probe: hook-output-rules
  expect:
    exit1: { fires: true, outcome: proceeds, modelSees: [] }
    exit255: { fires: true, outcome: proceeds, modelSees: [] }
    exit2: { outcome: blocks, modelSees: [MK_STDERR] }
  belief: Any non-zero exit code blocks.
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-stderr-on-exit-0-is-unseen
  statement: >-
    What a hook writes to stderr before exiting 0 never reaches the model, on `Stop` as on `PreToolUse`.
  probe: hook-output-rules
  expect:
    exit0: { fires: true, outcome: proceeds, modelSees: [] }
    exit0Stop: { fires: true, outcome: proceeds, modelSees: [] }
    exit2Stop: { outcome: blocks, modelSees: [MK_STDERR] }
  belief: >-
    A `Stop` hook can tell the model why it is giving up by writing to stderr and exiting 0.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-json-read-on-any-exit-code
  statement: 'A hook''s JSON is read on exit codes other than 0 too: a `deny` printed with exit code 1 blocks, and `additionalContext` printed with exit code 2 reaches the model.'
  probe: hook-output-rules
  expect:
    deny: { outcome: blocks, modelSees: [MK_WHY] }
    denyExit1: { outcome: blocks, modelSees: [MK_WHY] }
    contextExit2: { outcome: blocks, modelSees: [MK_CONTEXT, MK_STDERR] }
  belief: >-
    JSON is read only when the hook exits 0.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-output', date: 2026-08-22 }

- id: hook-json-block
  statement: >-
    `"decision": "block"` has the effect of exit code 2, with `reason` as the message. When a hook does
    both, `reason` replaces stderr.
  probe: hook-output-rules
  expect:
    block: { outcome: blocks, modelSees: [MK_REASON] }
    blockExit2: { outcome: blocks, modelSees: [MK_REASON] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#decision-control', date: 2026-08-22 }

- id: hook-continue-false
  statement: >-
    On `PreToolUse` and `Stop`, `"continue": false` ends the turn even when the same output also blocks.
  probe: hook-output-rules
  expect:
    haltAndDeny: { outcome: halts, modelSees: [] }
    haltAndBlockStop: { outcome: halts, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-json-must-stand-alone
  statement: >-
    Stdout counts as JSON only when it is one object and nothing else. A line before or after it, a second
    object or an array around it undoes a `deny`. White space and a byte-order mark do no harm.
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
  statement: >-
    Stdout that starts with `{` and ends with `}` but does not parse is dropped: it neither decides anything
    nor reaches the model as plain text.
  probe: hook-output-rules
  expect:
    trailingComma: { fires: true, outcome: proceeds, modelSees: [] }
    malformedStart: { fires: true, outcome: proceeds, modelSees: [] }
    unclosedStart: { outcome: proceeds, modelSees: [MK_PLAIN] }
  docsSay: >-
    Stdout that starts with `{` and is not valid JSON is treated as plain text.
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-invalid-field-voids-json
  statement: >-
    One known field with a wrong type or value, even `null`, makes Claude Code discard all of a hook's JSON.
    An unknown field does not.
  probe: hook-output-rules
  expect:
    wrongType: { fires: true, outcome: proceeds, modelSees: [] }
    nullField: { fires: true, outcome: proceeds, modelSees: [] }
    wrongCase: { fires: true, outcome: proceeds, modelSees: [] }
    unknownField: { outcome: blocks, modelSees: [MK_REASON] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#exit-code-0', date: 2026-08-22 }

- id: hook-event-name-required
  statement: >-
    Without `hookEventName` in `hookSpecificOutput`, the whole output is invalid, so a `permissionDecision`
    of `deny` blocks nothing.
  probe: hook-output-rules
  expect:
    unnamed: { fires: true, outcome: proceeds, modelSees: [] }
    unnamedWithBlock: { fires: true, outcome: proceeds, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-wrong-event-name
  statement: >-
    When `hookEventName` names another event, `hookSpecificOutput` is dropped together with exit code 2 and stderr.
    A top-level block decision survives, and so does exit code 2 on `PreToolUse`, which then blocks without its
    message.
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
  statement: >-
    `permissionDecision` and `additionalContext` do nothing at the top level, and `decision` does nothing
    inside a `Stop` hook's `hookSpecificOutput`.
  probe: hook-output-rules
  expect:
    topLevel: { fires: true, outcome: proceeds, modelSees: [] }
    nestedStop: { fires: true, outcome: proceeds, modelSees: [] }
    deny: { outcome: blocks, modelSees: [MK_WHY] }

- id: hook-deny-reason-fallback
  statement: >-
    A `deny` with no `permissionDecisionReason` gives the model the top-level `reason` instead.
  probe: hook-output-rules
  expect:
    denyWithReason: { outcome: blocks, modelSees: [MK_REASON] }
  earlier:
    2.1.251: The model gets no reason.

- id: hook-plain-stdout-events
  statement: >-
    Plain stdout reaches the model from `SessionStart` and `UserPromptSubmit` when the hook exits 0. From
    `PreToolUse`, `PostToolUse` and `Stop` it does not.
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
  statement: >-
    `updatedToolOutput` replaces a Bash result only when it has that result's shape. A plain string is
    ignored.
  probe: hook-output-rules
  expect:
    newResult: { outcome: proceeds, modelSees: [MK_OUTPUT] }
    newString: { fires: true, outcome: proceeds, modelSees: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#posttooluse', date: 2026-08-22 }

- id: hook-updated-input
  statement: >-
    `updatedInput` from a `PreToolUse` hook replaces the tool's whole input. If the result is not valid for
    the tool, the call does not run.
  expect:
    complete: { printed: [MK_NEW] }
    partial: { printed: [] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-output-cap
  statement: >-
    A hook's plain stdout or `additionalContext` of 10,000 characters reaches the model whole. At 10,001,
    only the first 2,000 do.
  expect:
    stdoutAtCap: { seen: [MK_HEAD, MK_TAIL], padding: 9984 }
    stdoutOverCap: { seen: [MK_HEAD], padding: 1992 }
    contextAtCap: { seen: [MK_HEAD, MK_TAIL], padding: 9984 }
    contextOverCap: { seen: [MK_HEAD], padding: 1992 }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-output-over-cap-is-saved
  statement: >-
    Hook output over the cap is saved whole under `~/.claude/projects`, and the model is given the file's
    path with the preview.
  probe: hook-output-cap
  expect:
    saved: { savedLength: ['10001'], pathGiven: true }
  docs: { url: 'https://code.claude.com/docs/en/hooks#add-context-for-claude', date: 2026-08-22 }

- id: hook-output-cap-is-per-hook
  statement: >-
    The 10,000-character cap applies to each hook separately, so two hooks can deliver 9,000 characters
    each.
  probe: hook-output-cap
  expect:
    twoHooks: { seen: 2 }

- id: hook-output-cap-on-other-fields
  statement: >-
    The 10,000-character cap and its 2,000-character preview also hold for `systemMessage` and
    `initialUserMessage`.
  expect:
    atCap: { prompt: 9990, notice: 9990 }
    overCap: { prompt: 1990, notice: 1990 }
  inTerminal: '`initialUserMessage` is not sent to the model.'

- id: hook-block-reason-is-not-capped
  statement: >-
    The message of a block is not held to the cap: 15,000 characters of stderr with exit code 2 reach the
    model whole.
  probe: hook-output-cap
  expect:
    longStderr: { seen: [MK_HEAD, MK_TAIL], padding: 14984 }

- id: hook-system-message
  statement: >-
    `systemMessage` from a `PreToolUse` hook is printed as a notice in a headless run's output and is not
    sent to the model.
  expect:
    notice: { model: [MK_CONTEXT], notices: [MK_SYSTEM] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-stop-reason-reaches-model-later
  statement: >-
    After a `PostToolUse` hook ends the turn with `"continue": false`, its `stopReason` reaches the model
    with the next prompt.
  expect:
    nextPrompt: { sameTurn: [], nextTurn: [MK_STOP] }
  docsSay: >-
    `stopReason` is shown to the user and not to the model.
  docs: { url: 'https://code.claude.com/docs/en/hooks#json-output', date: 2026-08-22 }

- id: hook-strictest-decision-wins
  statement: >-
    When several `PreToolUse` hooks answer, `deny` beats `ask`, and `ask` beats `allow`.
  expect:
    denyAsk: { decision: [deny] }
    allowAsk: { decision: [ask] }
  docs: { url: 'https://code.claude.com/docs/en/hooks#pretooluse', date: 2026-08-22 }

- id: hook-terminal-notices
  statement: In the terminal, a `PreToolUse` hook that fails without blocking shows an error notice with the first line of its stderr, and `systemMessage` and `stopReason` are shown. A hook that exits 0 with plain text shows nothing.
  expect:
    fails: { saysError: 1, screen: [MK_FIRST] }
    message: { screen: [MK_MESSAGE] }
    stops: { screen: [MK_REASON] }
    quiet: { saysError: 0, screen: [] }
  docs: { url: https://code.claude.com/docs/en/hooks#other-exit-codes, date: 2026-08-22 }

- id: hook-defer-interactive
  statement: 'The terminal ignores `"permissionDecision": "defer"`, and the call goes ahead.'
  probe: hook-terminal-notices
  expect:
    defers: { ran: true }
  docs: { url: https://code.claude.com/docs/en/hooks#pretooluse, date: 2026-08-22 }

- id: hook-context-wrapping
  statement: >-
    A `UserPromptSubmit` hook's `additionalContext` arrives in the conversation, not the system prompt. It is inside `<system-reminder>` tags for `claude-sonnet-4-5`, and not for the default model.
  expect:
    defaultModel: { inMessages: [MK_CONTEXT], inSystemPrompt: [], wrapped: 0 }
    olderModel: { inMessages: [MK_CONTEXT], inSystemPrompt: [], wrapped: 1 }

- id: hook-output-cap-has-no-setting
  statement: No setting raises the 10,000-character cap on hook output.
  wouldSettle: An official statement, or a setting that is seen to raise it. A probe cannot show that no such setting exists.

- id: last-updated-input-wins
  statement: When two `PreToolUse` hooks rewrite a call and decide nothing, the input of the one that finishes last is used.
  expect:
    denied-last: { decision: deny }
    allowed-last: { decision: allow }
