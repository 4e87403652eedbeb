# Questions name an id and a creation time far ahead, so they give the same fire on any day.
# Within one probe and time zone, each needs its own id. 8000000x is half-way through all ids.
- id: cron-syntax
  base: { kind: schedule, createdAt: '2040-01-02T08:00:10Z' }
  runs:
    list-range-step: { cron: '10-40/15,50 8 * * *', taskId: '00000001' }
    sunday-as-seven: { cron: 0 9 * * 7, taskId: '00000002' }
    leap-day: { cron: 0 9 29 2 *, taskId: '00000003' }
    step-of-ninety: { cron: '*/90 * * * *', taskId: '00000004' }
    step-of-seven: { cron: '*/7 * * * *', taskId: '00000005', createdAt: '2040-01-02T08:56:10Z' }
    either-weekday: { cron: 0 9 20 * 3, taskId: '00000006' }
    either-date: { cron: 0 9 3 * 5, taskId: '00000007' }
    every-date-listed: { cron: 0 9 1-31 * 5, taskId: '00000008' }
    weekday-name: { cron: 0 9 * * MON, taskId: '00000009' }
    month-name: { cron: 0 9 * JAN *, taskId: 0000000a }
    nickname: { cron: '@hourly', taskId: 0000000b }
    last-day: { cron: 0 9 L * *, taskId: 0000000c }
    question-mark: { cron: '0 9 ? * 1', taskId: 0000000d }
    seconds: { cron: 0 0 9 * * *, taskId: 0000000f }
    step-from-number: { cron: 5/15 * * * *, taskId: '00000010' }
    backwards: { cron: 0 22-2 * * *, taskId: '00000011' }
    out-of-range: { cron: 60 * * * *, taskId: '00000012' }
    thirty-february: { cron: 0 9 30 2 *, taskId: '00000013' }
    sunday-as-zero: { cron: 0 9 * * 0, taskId: '00000014' }
    last-step-of-seven: { cron: '*/7 * * * *', taskId: '00000015', createdAt: '2040-01-02T08:50:10Z' }
    every-weekday-listed: { cron: 0 9 20 * 0-6, taskId: '00000016' }
    weekdays: { cron: 0 9 * * 1-5, taskId: '00000017' }
    step-over-range: { cron: 5-59/15 * * * *, taskId: '00000018' }
    overnight: { cron: '0 22-23,0-2 * * *', taskId: '00000019' }

- id: jitter
  base: { kind: schedule, createdAt: '2040-01-02T08:01:10Z' }
  runs:
    lowest-id: { cron: 0 * * * *, taskId: '00000000' }
    middle-id: { cron: 0 * * * *, taskId: '80000000' }
    ten-minutes: { cron: '*/10 * * * *', taskId: '80000001' }
    daily: { cron: 0 9 * * *, taskId: '80000002' }
    daily-off-minute: { cron: 3 9 * * *, taskId: '80000003' }
    daily-just-capped: { cron: 0 9 * * *, taskId: 0ab00000 }
    daily-under-cap: { cron: 0 9 * * *, taskId: '08000000' }
    before-short-gap: { cron: '10,20 * * * *', taskId: '80000004' }
    before-long-gap: { cron: '10,20 * * * *', taskId: '80000005', lastFiredAt: '2040-01-02T08:12:30Z' }
    once-on-hour: { cron: 0 15 * * *, recurring: false, taskId: c0000000 }
    once-on-half-hour: { cron: 30 15 * * *, recurring: false, taskId: '40000000' }
    once-off-minute: { cron: 1 15 * * *, recurring: false, taskId: '80000006' }

- id: five-minute-rule
  base: { kind: schedule, cron: '*/5 * * * *', createdAt: '2040-01-02T08:01:10Z' }
  runs:
    low-id: { taskId: '10000000' }
    high-id: { taskId: f0000000 }
    later: { taskId: '80000000', lastFiredAt: '2040-01-02T09:03:00Z' }
    as-range: { cron: 0-59/5 * * * *, taskId: '80000001' }
    trailing-space: { cron: '*/5 * * * * ', taskId: '80000002' }
    office-hours: { cron: '*/5 8-17 * * *', taskId: '80000003' }
    step-of-55: { cron: '*/55 * * * *', taskId: '80000004' }

- id: cron-clock-changes
  base: { kind: schedule, timeZone: America/New_York }
  runs:
    ordinary-day: { cron: 30 2 * * *, taskId: '00000001', createdAt: '2040-03-09T12:00:00-05:00' }
    skipped: { cron: 30 2 * * *, taskId: '00000002', createdAt: '2040-03-10T12:00:00-05:00' }
    first-pass: { cron: 30 1 * * *, taskId: '00000003', createdAt: '2040-11-04T00:00:00-04:00' }
    after-first-pass: { cron: 30 1 * * *, taskId: '00000004', createdAt: '2040-11-04T01:35:00-04:00' }
    frequent: { cron: '*/10 * * * *', taskId: '00000005', createdAt: '2040-11-04T01:55:00-04:00' }
    inside: { cron: '*/10 * * * *', taskId: '00000006', createdAt: '2040-11-04T01:15:00-05:00' }
    once-inside:
      { cron: 40 1 * * *, recurring: false, taskId: '00000007', createdAt: '2040-11-04T01:15:00-05:00' }

# Both tasks are overdue, so they fire at launch and the next five minutes show their later fires.
- id: later-fires
  runs:
    watched:
      debug: true
      timeoutMs: 480000
      steps:
        - shell: |
            mkdir -p .claude
            rest="\"recurring\": true, \"createdAt\": $(date -d '1 hour ago' +%s)000"
            cat > .claude/scheduled_tasks.json <<EOF
            {"tasks": [
              {"id": "55555555", "cron": "*/5 * * * *", "prompt": "MK_FIVE", $rest},
              {"id": "ae000000", "cron": "0-59/3,1-59/3 * * * *", "prompt": "MK_UNEVEN", $rest}
            ]}
            EOF
        - say: Go.
        - { waitFor: firing 55555555, in: debug, timeoutMs: 90000 }
        - sleepMs: 280000
        - { waitFor: firing 55555555, in: debug, times: 2, timeoutMs: 30000 }
        - shell: |
            set -- $(grep 'firing 55555555' /probe/debug.log | cut -d' ' -f1 | date -f - +%s)
            gap=$(($2 - $1))
            [ $gap -ge 285 ] && [ $gap -lt 295 ] && echo '285 to 294 s' || echo "$gap s"
        - shell: |
            grep 'firing ae000000' /probe/debug.log | tail -n +2 | cut -d' ' -f1 | date -f - +%s |
              while read -r time; do echo "$((time % 180 / 10 * 10)) s"; done | sort -nu | paste -sd,
      look:
        fiveMinuteGap: { in: shell, index: 1 }
        unevenFiresInCycle: { in: shell, index: 2 }

# The id 00000000 fires on the minute. Each run starts at five seconds past and covers two such fires.
- id: busy-session-merges-fires
  base:
    timeoutMs: 330000
    files:
      plant.sh:
        script: |
          #!/bin/bash
          sleep $(((65 - $(date +%s) % 60) % 60))
          mkdir -p .claude
          task='"id": "00000000", "cron": "* * * * *", "prompt": "MK_TICK", "recurring": true'
          echo "{\"tasks\": [{$task, \"createdAt\": $(date +%s)000}]}" > .claude/scheduled_tasks.json
    look:
      fires: { in: latest, occurrences: MK_TICK }
  runs:
    busy:
      steps:
        - shell: ./plant.sh
        - { say: Go., replies: [{ text: Done., delayMs: 118000 }] }
        - { waitFor: MK_TICK, timeoutMs: 60000 }
        - sleepMs: 8000
    idle:
      steps: [{ shell: ./plant.sh }, { say: Go. }, { sleepMs: 126000 }]

# The CLI saves four tasks. They are then made older, and fire at once in the next session.
- id: recurring-task-expiry
  runs:
    aged:
      files:
        age.js: |
          const fs = require('node:fs');
          const file = '.claude/scheduled_tasks.json';
          const { tasks } = JSON.parse(fs.readFileSync(file, 'utf8'));
          for (const task of tasks) {
            const days = task.prompt.slice(-2);
            Object.assign(task, { id: `da0000${days}`, createdAt: Date.now() - days * 86400000 });
          }
          fs.writeFileSync(file, JSON.stringify({ tasks }));
      steps:
        - say: Go.
          replies:
            - { tool: CronCreate, input: { cron: 0 9 * * *, prompt: MK_DAYS_06, durable: true } }
            - { tool: CronCreate, input: { cron: 0 9 * * *, prompt: MK_DAYS_08, durable: true } }
            - { tool: CronCreate, input: { cron: 0 9 * * *, prompt: MK_DAYS_29, durable: true } }
            - { tool: CronCreate, input: { cron: 0 9 * * *, prompt: MK_DAYS_31, durable: true } }
        - cli: [--version]
        - shell: node age.js
        - say: Go.
        - { waitFor: firing da0000, in: debug, times: 4 }
        - sleepMs: 1000
      look:
        fired: { in: debug, occurrences: firing da0000 }
        endedAt6Days: { in: debug, contains: da000006 aged out }
        endedAt8Days: { in: debug, contains: da000008 aged out }
        endedAt29Days: { in: debug, contains: da000029 aged out }
        endedAt31Days: { in: debug, contains: da000031 aged out }

- id: tasks-across-sessions
  runs:
    session-only:
      steps:
        - say: Go.
          replies:
            - { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: MK_SESSION } }
            - { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: MK_DURABLE, durable: true } }
            - { tool: ScheduleWakeup, input: { delaySeconds: 3000, reason: wait, prompt: MK_WAKEUP, noop: true } }
        - { say: List., replies: [{ tool: CronList }] }
        - restart: [--continue]
        - { say: List., replies: [{ tool: CronList }] }
        - restart: []
        - { say: List., replies: [{ tool: CronList }] }
      look:
        before: { in: result, name: CronList, index: 0 }
        resumed: { in: result, name: CronList, index: 1 }
        fresh: { in: result, name: CronList, index: 2 }
        saved: { in: file, name: .claude/scheduled_tasks.json, as: markers }
    after-8-days: { steps: [ { say: Go., replies: [ { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: MK_SESSION } } ] }, { cli: [ --version ] }, { shell: "sed -i -E \"s/\\\"timestamp\\\":\\\"[0-9-]{10}/\\\"timestamp\\\":\\\"$(date -u -d '8 days ago' +%F)/g\" ~/.claude/projects/*/*.jsonl" }, { restart: [ --continue ] }, { say: List., replies: [ { tool: CronList } ] } ], look: { resumed: { in: result, name: CronList } } }
    after-31-days: { steps: [ { say: Go., replies: [ { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: MK_SESSION } } ] }, { cli: [ --version ] }, { shell: "sed -i -E \"s/\\\"timestamp\\\":\\\"[0-9-]{10}/\\\"timestamp\\\":\\\"$(date -u -d '31 days ago' +%F)/g\" ~/.claude/projects/*/*.jsonl" }, { restart: [ --continue ] }, { say: List., replies: [ { tool: CronList } ] } ], look: { resumed: { in: result, name: CronList } } }

- id: missed-one-shot-is-offered
  runs:
    missed:
      files:
        .claude/scheduled_tasks.json:
          json: { tasks: [{ id: '80000000', cron: 5 9 1 1 *, prompt: MK_MISSED, createdAt: 1577836800000 }] }
      steps: [{ say: Go. }, { waitFor: MK_MISSED, timeoutMs: 60000 }]
      look:
        told: { in: latest }
        toldToAsk: { in: latest, occurrences: 'AskUserQuestion[^]{0,300}MK_MISSED' }
        saved: { in: file, name: .claude/scheduled_tasks.json, as: markers }

- id: task-limit
  runs:
    full:
      steps:
        - shell: |
            mkdir -p .claude
            task='{"id": "%08d", "cron": "0 9 29 2 *", "prompt": "old", "recurring": true, "createdAt": 2208988800000}\n'
            echo "{\"tasks\": [$(printf "$task" $(seq 49) | paste -sd,)]}" > .claude/scheduled_tasks.json
        - say: Go.
          replies:
            - { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: fiftieth } }
            - { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: fifty-first } }
            - { tool: CronDelete, input: { id: '00000001' } }
            - { tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: after a deletion } }
      look:
        created: { in: decision, name: CronCreate }

- id: loop-command
  base:
    look:
      tools: { in: tools, among: [CronCreate, CronList, CronDelete] }
  runs:
    interval:
      steps: [{ say: /loop 7m MK_PROMPT, replies: [{ tool: CronList }] }]
      look:
        told: { in: latest, index: 0 }
        toldToRunNow: { in: latest, index: 0, contains: immediately execute }
        toldOfTool: { in: latest, index: 0, contains: CronCreate }
        toldOfCron: { in: latest, index: 0, contains: '*/N * * * *' }
        tasks: { in: result, name: CronList }
    self-paced:
      calls:
        - calls:
            - { tool: ScheduleWakeup, input: { delaySeconds: 5, reason: soon, prompt: again, noop: true } }
            - { tool: ScheduleWakeup, input: { delaySeconds: 9000, reason: late, prompt: again, noop: true } }
      look:
        delays: { in: events, where: { type: user }, pick: tool_use_result.clampedDelaySeconds }
    default-prompt:
      files: { .claude/loop.md: MK_PROJECT, ~/.claude/loop.md: MK_USER }
      steps: [{ say: /loop }, { shell: rm .claude/loop.md }, { say: /loop }, { say: /loop 5m MK_OWN }]
      look:
        both: { in: latest, step: 0 }
        userOnly: { in: latest, step: 2 }
        withPrompt: { in: latest, step: 3 }
    disabled:
      env: { CLAUDE_CODE_DISABLE_CRON: '1' }
    no-interval:
      steps: [{ say: /loop MK_PROMPT }]
      look:
        toldOfTool: { in: latest, index: 0, contains: ScheduleWakeup }

- id: five-minute-rule-in-repeated-hour
  base: { kind: schedule, timeZone: America/New_York, cron: '*/5 * * * *' }
  runs:
    last-match-low-id: { taskId: '00000001', createdAt: '2040-11-04T01:52:00-04:00' }
    last-match-high-id: { taskId: '80000000', createdAt: '2040-11-04T01:52:00-04:00' }
    after-last-match: { taskId: '80000001', createdAt: '2040-11-04T01:57:00-04:00' }
    second-pass: { taskId: '80000002', createdAt: '2040-11-04T01:12:00-05:00' }
    second-pass-end: { taskId: '80000003', createdAt: '2040-11-04T01:52:00-05:00' }

- id: loop-escape-cancels-wakeup
  base:
    surface: terminal
    mode: default
    look: { listed: { in: result, name: CronList } }
  runs:
    escape:
      steps:
        - { say: /loop MK_LOOP, replies: [{ tool: ScheduleWakeup, input: { delaySeconds: 600, reason: wait, prompt: /loop MK_LOOP, noop: false } }, { tool: CronCreate, input: { cron: '0 0 29 2 *', prompt: MK_DIRECT } }] }
        - { keys: [Escape] }
        - { say: List., replies: [{ tool: CronList }] }
    control:
      steps:
        - { say: /loop MK_LOOP, replies: [{ tool: ScheduleWakeup, input: { delaySeconds: 600, reason: wait, prompt: /loop MK_LOOP, noop: false } }, { tool: CronCreate, input: { cron: '0 0 29 2 *', prompt: MK_DIRECT } }] }
        - { sleepMs: 1500 }
        - { say: List., replies: [{ tool: CronList }] }

- id: task-id-is-shown
  runs:
    created:
      calls: [{ tool: CronCreate, input: { cron: 0 9 29 2 *, prompt: MK_TASK } }, { tool: CronList }]
      look:
        sameIdTwice: { in: result, occurrences: '\b([0-9a-f]{8})\b[^]*\b\1\b' }
