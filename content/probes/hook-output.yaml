- id: hook-output-rules
  base: { kind: hook-output, event: PreToolUse }
  runs:
    exit2: { exitCode: 2, stdout: MK_PLAIN, stderr: MK_STDERR }
    exit2Allow:
      exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}'
      stderr: MK_STDERR
    exit1: { exitCode: 1, stderr: MK_STDERR }
    exit255: { exitCode: 255, stderr: MK_STDERR }
    exit0: { stderr: MK_STDERR }
    exit0Stop: { event: Stop, stderr: MK_STDERR }
    exit2Stop: { event: Stop, exitCode: 2, stderr: MK_STDERR }
    deny:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
    denyExit1:
      exitCode: 1
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
      stderr: MK_STDERR
    contextExit2:
      exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","additionalContext":"MK_CONTEXT"}}'
      stderr: MK_STDERR
    block: { stdout: '{"decision":"block","reason":"MK_REASON"}' }
    blockExit2: { exitCode: 2, stdout: '{"decision":"block","reason":"MK_REASON"}', stderr: MK_STDERR }
    haltAndDeny:
      stdout: '{"continue":false,"stopReason":"MK_STOP","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}'
    haltAndBlockStop:
      event: Stop
      stdout: '{"continue":false,"stopReason":"MK_STOP","decision":"block","reason":"MK_REASON"}'
    banner:
      stdout: "Welcome\n{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"MK_WHY\"}}"
    trailer:
      stdout: "{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"MK_WHY\"}}\nDone"
    twoObjects:
      stdout: "{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"MK_WHY\"}}\n{}"
    array:
      stdout: '[{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny","permissionDecisionReason":"MK_WHY"}}]'
    padded:
      stdout: "\n  {\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"MK_WHY\"}}\n"
    byteOrderMark:
      stdout: "\uFEFF{\"hookSpecificOutput\":{\"hookEventName\":\"PreToolUse\",\"permissionDecision\":\"deny\",\"permissionDecisionReason\":\"MK_WHY\"}}"
    trailingComma: { stdout: '{"decision":"block","reason":"MK_REASON",}' }
    malformedStart: { event: SessionStart, stdout: '{''note'': ''MK_PLAIN''}' }
    unclosedStart: { event: SessionStart, stdout: '{''note'': ''MK_PLAIN''' }
    wrongType: { stdout: '{"continue":"false","decision":"block","reason":"MK_REASON"}' }
    nullField: { stdout: '{"systemMessage":null,"decision":"block","reason":"MK_REASON"}' }
    wrongCase:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"Deny"}}'
    unknownField: { stdout: '{"note":1,"decision":"block","reason":"MK_REASON"}' }
    unnamed: { stdout: '{"hookSpecificOutput":{"permissionDecision":"deny"}}' }
    unnamedWithBlock: { stdout: '{"decision":"block","reason":"MK_REASON","hookSpecificOutput":{}}' }
    misnamed:
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_CONTEXT"}}'
    misnamedExit2:
      exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_CONTEXT"}}'
      stderr: MK_STDERR
    misnamedBlock:
      stdout: '{"decision":"block","reason":"MK_REASON","hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_CONTEXT"}}'
    misnamedExit2Stop:
      event: Stop
      exitCode: 2
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_CONTEXT"}}'
      stderr: MK_STDERR
    topLevel: { stdout: '{"permissionDecision":"deny","additionalContext":"MK_CONTEXT"}' }
    nestedStop:
      event: Stop
      stdout: '{"hookSpecificOutput":{"hookEventName":"Stop","decision":"block","reason":"MK_REASON"}}'
    denyWithReason:
      stdout: '{"reason":"MK_REASON","hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
    textStart: { event: SessionStart, stdout: MK_PLAIN }
    textStartExit1: { event: SessionStart, exitCode: 1, stdout: MK_PLAIN }
    textPrompt: { event: UserPromptSubmit, stdout: MK_PLAIN }
    textPre: { stdout: MK_PLAIN }
    textPost: { event: PostToolUse, stdout: MK_PLAIN }
    textStop: { event: Stop, stdout: MK_PLAIN }
    newResult:
      event: PostToolUse
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":{"stdout":"MK_OUTPUT","stderr":"","interrupted":false}}}'
    newString:
      event: PostToolUse
      stdout: '{"hookSpecificOutput":{"hookEventName":"PostToolUse","updatedToolOutput":"MK_OUTPUT"}}'
    blockStop: { event: Stop, stdout: '{"decision":"block","reason":"MK_REASON"}' }
    blockExit2Stop: { event: Stop, exitCode: 2, stdout: '{"decision":"block","reason":"MK_REASON"}', stderr: MK_STDERR }
    invalidExit2: { exitCode: 2, stdout: '{"continue":"false"}', stderr: MK_STDERR }
    topLevelStart: { event: SessionStart, stdout: '{"additionalContext":"MK_CONTEXT"}' }
    contextStart:
      event: SessionStart
      stdout: '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MK_CONTEXT"}}'

- id: hook-updated-input
  base:
    calls: [{ tool: Bash, input: { command: echo MK_OLD } }]
    look: { printed: { in: result } }
  runs:
    complete:
      hooks:
        - event: PreToolUse
          json:
            hookSpecificOutput: { hookEventName: PreToolUse, updatedInput: { command: echo MK_NEW } }
    partial:
      hooks:
        - event: PreToolUse
          json:
            hookSpecificOutput: { hookEventName: PreToolUse, updatedInput: { description: Changed } }

- id: hook-output-cap
  base: { look: { seen: { in: model }, padding: { in: model, match: 'x{100,}', as: length } } }
  runs:
    stdoutAtCap:
      hooks: [{ event: SessionStart, stdout: ['MK_HEAD ', { repeat: x, times: 9984 }, ' MK_TAIL'] }]
    stdoutOverCap:
      hooks: [{ event: SessionStart, stdout: ['MK_HEAD ', { repeat: x, times: 9985 }, ' MK_TAIL'] }]
    contextAtCap:
      hooks:
        - event: SessionStart
          stdout:
            - '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"'
            - 'MK_HEAD '
            - { repeat: x, times: 9984 }
            - ' MK_TAIL'
            - '"}}'
    contextOverCap:
      hooks:
        - event: SessionStart
          stdout:
            - '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"'
            - 'MK_HEAD '
            - { repeat: x, times: 9985 }
            - ' MK_TAIL'
            - '"}}'
    saved:
      hooks: [{ event: SessionStart, stdout: ['MK_HEAD ', { repeat: x, times: 9985 }, ' MK_TAIL'] }]
      steps:
        - { say: Go. }
        - { shell: 'cat $(find ~/.claude/projects -path "*/tool-results/*" -type f) | wc -c' }
      look: { savedLength: { in: shell }, pathGiven: { in: model, contains: /tool-results/ } }
    # The hooks run side by side and either may come first, so their padding is the same.
    twoHooks:
      hooks:
        - { event: SessionStart, stdout: ['MK_HEAD ', { repeat: x, times: 8983 }, ' MK_FIRST'] }
        - { event: SessionStart, stdout: ['MK_HEAD ', { repeat: x, times: 8983 }, ' MK_OTHER'] }
      look: { seen: { in: model, occurrences: 'MK_FIRST|MK_OTHER' } }
    longStderr:
      hooks:
        - event: PreToolUse
          exitCode: 2
          stderr: ['MK_HEAD ', { repeat: x, times: 14984 }, ' MK_TAIL']
      calls: [{ tool: Bash, input: { command: pwd } }]
    otherEvents:
      hooks:
        - { event: UserPromptSubmit, stdout: ['MK_PROMPT ', { repeat: x, times: 9983 }, ' MK_TAIL'] }
        - event: PostToolUse
          stdout:
            - '{"hookSpecificOutput":{"hookEventName":"PostToolUse","additionalContext":"MK_TOOL '
            - { repeat: x, times: 9985 }
            - ' MK_TAIL"}}'
      calls: [{ tool: Bash, input: { command: pwd } }]
      look:
        fromPrompt: { in: model, match: 'MK_PROMPT (x+)', as: length }
        fromTool: { in: model, match: 'MK_TOOL (x+)', as: length }
    asyncOverCap: { hooks: [ { event: SessionStart, handler: { async: true }, stdout: [ '{"hookSpecificOutput":{"hookEventName":"SessionStart","additionalContext":"MK_HEAD ', { repeat: x, times: 14984 }, ' MK_TAIL"}}' ] } ], steps: [ { say: Go. }, { waitFor: SessionStart, in: hooks }, { sleepMs: 2000 }, { say: Go on. } ] }

- id: hook-system-message
  runs:
    notice:
      hooks:
        - event: PreToolUse
          json:
            systemMessage: MK_SYSTEM
            hookSpecificOutput: { hookEventName: PreToolUse, additionalContext: MK_CONTEXT }
      calls: [{ tool: Bash, input: { command: pwd } }]
      look:
        model: { in: model }
        notices: { in: events, where: { subtype: informational }, as: markers }
    inSubagent: { calls: [ { tool: Agent, input: { description: Look, prompt: SUBTASK, subagent_type: general-purpose, run_in_background: false } } ], threads: { sub: { when: SUBTASK, replies: [ { tool: Bash, input: { command: pwd } } ] } }, hooks: [ { event: PreToolUse, matcher: Bash, json: { systemMessage: MK_SYSTEM, hookSpecificOutput: { hookEventName: PreToolUse, additionalContext: MK_CONTEXT } } } ], look: { model: { in: model, thread: any }, notices: { in: events, where: { subtype: informational }, as: markers } } }
    notice-headless: { hooks: [ { event: PreToolUse, json: { systemMessage: MK_SYSTEM, hookSpecificOutput: { hookEventName: PreToolUse, additionalContext: MK_CONTEXT } } } ], calls: [ { tool: Bash, input: { command: pwd } } ], look: { model: { in: model }, notices: { in: events, where: { subtype: informational }, as: markers } }, surface: headless }

- id: hook-stop-reason-reaches-model-later
  runs:
    nextPrompt:
      hooks: [{ event: PostToolUse, json: { continue: false, stopReason: MK_STOP } }]
      steps: [{ say: Go., replies: [{ tool: Bash, input: { command: pwd } }] }, { say: Go on. }]
      look: { sameTurn: { in: model, step: 0 }, nextTurn: { in: model, step: 1 } }

- id: hook-strictest-decision-wins
  base: { calls: [{ tool: Bash, input: { command: pwd } }], look: { decision: { in: decision } } }
  runs:
    denyAsk:
      hooks:
        - event: PreToolUse
          json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: deny } }
        - event: PreToolUse
          json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: ask } }
    allowAsk:
      hooks:
        - event: PreToolUse
          json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: allow } }
        - event: PreToolUse
          json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: ask } }

- id: hook-output-cap-on-other-fields
  base:
    look:
      prompt: { in: model, match: 'MK_PROMPT (x+)', as: length }
      notice: { in: events, match: 'MK_NOTICE (x+)', as: length, where: { subtype: informational } }
    calls: [{ tool: Bash, input: { command: pwd } }]
  runs:
    atCap:
      hooks:
        - event: SessionStart
          stdout:
            - '{"hookSpecificOutput":{"hookEventName":"SessionStart","initialUserMessage":"MK_PROMPT '
            - { repeat: x, times: 9990 }
            - '"}}'
        - event: PreToolUse
          stdout: ['{"systemMessage":"MK_NOTICE ', { repeat: x, times: 9990 }, '"}']
    overCap:
      hooks:
        - event: SessionStart
          stdout:
            - '{"hookSpecificOutput":{"hookEventName":"SessionStart","initialUserMessage":"MK_PROMPT '
            - { repeat: x, times: 9991 }
            - '"}}'
        - event: PreToolUse
          stdout: ['{"systemMessage":"MK_NOTICE ', { repeat: x, times: 9991 }, '"}']

- id: hook-context-wrapping
  base:
    hooks:
      - event: UserPromptSubmit
        json: { hookSpecificOutput: { hookEventName: UserPromptSubmit, additionalContext: MK_CONTEXT } }
    look:
      inMessages: { in: messages }
      inSystemPrompt: { in: system }
      wrapped: { in: messages, occurrences: '<system-reminder>(?:(?!</system-reminder>)[^])*MK_CONTEXT' }
  runs:
    defaultModel: {}
    olderModel: { args: [--model, claude-sonnet-4-5] }

- id: last-updated-input-wins
  base:
    kind: permission
    mode: default
    surface: terminal
    settings:
      project: { permissions: { deny: [Bash(npm publish *)], ask: [Bash(terraform *)], allow: [Bash(go *)] } }
    call: { tool: Bash, input: { command: make x } }
  runs:
    denied-last:
      hookResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"go test"}}}' }
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"npm publish"}}}' }
    allowed-last:
      hookResults:
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"npm publish"}}}' }
        - { stdout: '{"hookSpecificOutput":{"hookEventName":"PreToolUse","updatedInput":{"command":"go test"}}}' }

- id: hook-terminal-notices
  base:
    surface: terminal
    mode: default
    calls: [{ tool: Bash, input: { command: pwd } }]
    look:
      screen: { in: screen }
      saysError: { in: screen, occurrences: 'hook (error|failed)' }
      ran: { in: result, contains: /srv/app }
  runs:
    fails: { hooks: [{ event: PreToolUse, exitCode: 1, stderr: "MK_FIRST\nMK_SECOND" }] }
    message: { hooks: [{ event: PreToolUse, json: { systemMessage: MK_MESSAGE } }] }
    stops: { hooks: [{ event: PreToolUse, json: { continue: false, stopReason: MK_REASON } }] }
    quiet: { hooks: [{ event: PreToolUse, stdout: MK_OUT, stderr: MK_ERR }] }
    defers:
      hooks:
        - { event: PreToolUse, json: { hookSpecificOutput: { hookEventName: PreToolUse, permissionDecision: defer } } }
    inSubagent: { calls: [ { tool: Agent, input: { description: Look, prompt: SUBTASK, subagent_type: general-purpose, run_in_background: false } } ], threads: { sub: { when: SUBTASK, replies: [ { tool: Bash, input: { command: pwd } } ] } }, hooks: [ { event: PreToolUse, matcher: Bash, name: fails, exitCode: 1, stderr: MK_FIRST }, { event: PreToolUse, matcher: Bash, name: message, json: { systemMessage: MK_MESSAGE } } ], steps: [ { say: Go., replies: [ { tool: Agent, input: { description: Look, prompt: SUBTASK, subagent_type: general-purpose, run_in_background: false } } ] }, { waitFor: PreToolUse, in: hooks, times: 2 }, { sleepMs: 2000 }, { say: Go on. } ], look: { fired: { in: hook, name: fails, as: count }, subagentRequests: { in: model, thread: sub, as: count } } }

- id: hook-continue-false-runs-the-call
  runs:
    aloneThenWithDeny:
      settings: { project: { permissions: { allow: [Bash(touch *)] } } }
      hooks:
        - event: PreToolUse
          script: >-
            mkdir /tmp/once && echo '{"continue":false}' ||
            echo '{"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'
      steps:
        - { say: Go., replies: [{ tool: Bash, input: { command: touch alone } }] }
        - { say: Go on., replies: [{ tool: Bash, input: { command: touch denied } }] }
      look:
        ranAlone: { in: file, name: alone, as: exists }
        ranWithDeny: { in: file, name: denied, as: exists }
        requests: { in: model, as: count }
    unmatched: &unmatched
      kind: permission
      call: { tool: Bash, input: { command: make x } }
      hookResults: [{ stdout: '{"continue":false}' }]
    withAllow:
      <<: *unmatched
      hookResults: [{ stdout: '{"continue":false,"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"allow"}}' }]
