- id: loop-interval-is-converted-by-model
  statement: '`/loop` with an interval, such as `/loop 7m …`, schedules nothing itself. It tells the model to turn the interval into a cron expression, to call `CronCreate`, and to run the prompt once straight away.'
  asked: [how does /loop work, repeat a prompt every few minutes, loop ran immediately, poll a deploy on a timer, loop was never scheduled, check CI status periodically, babysit a pull request, rerun a slash command regularly, like watch or setInterval]
  probe: loop-command
  expect:
    interval: { told: [MK_PROMPT], toldOfCron: true, toldOfTool: true, toldToRunNow: true, tasks: [] }
  docs: &docs { url: https://code.claude.com/docs/en/scheduled-tasks, date: 2026-08-22 }

- id: loop-interval-rounding
  statement: Claude rounds a `/loop` interval in seconds up to a whole minute, and one that cron cannot repeat evenly, such as `7m` or `90m`, to the nearest that it can.
  asked: [loop every 30 seconds, my interval was changed, shortest loop interval, sub-minute polling, 10s became 1m, can I repeat faster than once a minute]
  docs: *docs
  whyUnprobed: A model does the rounding, and probes script the model's replies.

- id: self-paced-delay-limits
  statement: '`/loop` with no interval tells the model to set each wake-up with `ScheduleWakeup`. Claude Code keeps that delay between 60 and 3,600 seconds.'
  asked: [dynamic loop timing, let claude choose when to check again, wakeup delay clamped, wait longer than an hour, delaySeconds minimum and maximum, adaptive polling frequency, loop without specifying a time]
  probe: loop-command
  expect:
    self-paced: { delays: [60, 3600] }
    no-interval: { toldOfTool: true }
  docs: *docs

- id: loop-md-default-prompt
  statement: "`/loop` with no prompt uses `.claude/loop.md` in the folder where the session started, or else `~/.claude/loop.md`. A prompt that you give it is used in place of that default."
  asked: [customise what a bare /loop does, default maintenance prompt, where does loop.md go, keep loop instructions in a file, /loop with no arguments, reusable loop template for the team]
  probe: loop-command
  expect:
    default-prompt: { both: [MK_PROJECT], userOnly: [MK_USER], withPrompt: [MK_OWN] }
  docs: *docs

- id: loop-escape-cancels-wakeup
  statement: Pressing Esc while a self-paced `/loop` waits clears its pending wake-up. A task made with `CronCreate` stays.
  asked: [how do I stop a loop, cancel a running /loop, escape does not stop my scheduled task, kill the recurring check, claude keeps waking itself up, exit loop mode]
  expect:
    escape: { listed: [MK_DIRECT] }
    control: { listed: [MK_LOOP, MK_DIRECT] }
  docs: { url: https://code.claude.com/docs/en/scheduled-tasks, date: 2026-08-22 }

- id: disable-cron-removes-tools
  statement: '`CLAUDE_CODE_DISABLE_CRON=1` removes the `CronCreate`, `CronList` and `CronDelete` tools.'
  asked: [turn off scheduling, stop claude creating timers, cron tools missing, "No such tool available: CronCreate", forbid recurring jobs, scheduler unavailable]
  probe: loop-command
  expect:
    disabled: { tools: [] }
    interval: { tools: [CronCreate, CronList, CronDelete] }
  docs: *docs

- id: cron-accepted-syntax
  statement: '`CronCreate` accepts five fields made of numbers, `*`, ranges, lists, and steps after `*` or a range. Sunday is 0 or 7.'
  asked: [which cron format is supported, schedule on weekdays, how do I write the schedule, crontab examples, monday to friday at 9am, business hours only schedule]
  probe: cron-syntax
  expect:
    list-range-step: { valid: true, firstFire: '2040-01-02T08:10:00.000Z' }
    sunday-as-seven: { valid: true, firstFire: '2040-01-08T09:00:00.000Z' }
    sunday-as-zero: { valid: true, firstFire: '2040-01-08T09:00:00.001Z' }
    step-of-seven: { valid: true }
    weekdays: { valid: true }
    step-over-range: { valid: true }
    overnight: { valid: true }
  docs: *docs

- id: cron-rejected-syntax
  statement: '`CronCreate` refuses names such as `MON` and `JAN`, `@hourly`, `L`, `?`, a seconds field, a step after a single number, a backwards range and a value out of range.'
  asked: [Invalid cron expression, MON-FRI not accepted, last day of the month, six-field cron, Expected 5 fields, "@daily or @weekly shortcut", Quartz style expression fails]
  probe: cron-syntax
  expect:
    weekday-name: { valid: false }
    month-name: { valid: false }
    nickname: { valid: false }
    last-day: { valid: false }
    question-mark: { valid: false }
    seconds: { valid: false }
    step-from-number: { valid: false }
    backwards: { valid: false }
    out-of-range: { valid: false }
    list-range-step: { valid: true }
  docs: *docs

- id: cron-impossible-date
  statement: '`CronCreate` refuses a date that never comes, such as 30 February. It accepts 29 February.'
  asked: [cron does not match any calendar date, schedule on a leap day]
  probe: cron-syntax
  expect:
    thirty-february: { valid: false }
    leap-day: { valid: true }

- id: cron-step-restarts
  statement: 'A cron step after `*` starts counting again at the start of its field, so `*/7` in the minutes matches :56 and then :00, and `*/90` matches on the hour.'
  asked: [every 90 minutes runs hourly, uneven gap at the top of the hour, every 45 minutes is irregular, interval that does not divide 60, run every hour and a half]
  probe: cron-syntax
  expect:
    step-of-seven: { firstFire: '2040-01-02T09:00:00.000Z' }
    step-of-ninety: { firstFire: '2040-01-02T09:00:00.000Z' }
    last-step-of-seven: { firstFire: '2040-01-02T08:56:00.000Z' }

- id: cron-either-day
  statement: A cron expression that limits both the day of the month and the weekday matches a date when either does. A field that lists every value is no limit.
  asked: [task runs on too many days, first monday of the month, day of month and weekday together, cron day fields are ORed, second tuesday schedule, friday the 13th cron]
  probe: cron-syntax
  expect:
    either-weekday: { firstFire: '2040-01-04T09:00:00.000Z' }
    either-date: { firstFire: '2040-01-03T09:00:00.000Z' }
    every-date-listed: { firstFire: '2040-01-06T09:00:00.000Z' }
    every-weekday-listed: { firstFire: '2040-01-20T09:00:00.006Z' }
  docs: *docs

- id: cron-local-time
  statement: A scheduled task's cron expression is read in the local time zone of the session.
  asked: [is the schedule in UTC, task fires hours off, which timezone do reminders use, TZ for CronCreate, server clock differs from mine, GMT or my own time]
  probe: cron-clock-changes
  expect:
    ordinary-day: { firstFire: '2040-03-10T07:30:00.000Z' }
  docs: *docs

- id: cron-skipped-hour
  statement: A daily task whose time is skipped when the clocks go forward, such as 02:30, does not run that day.
  asked: [missed run on daylight saving day, DST spring forward, summer time change lost a job, 2am job missing in March, nonexistent hour]
  probe: cron-clock-changes
  expect:
    skipped: { firstFire: '2040-03-12T06:30:00.000Z' }
    ordinary-day: { firstFire: '2040-03-10T07:30:00.000Z' }
  belief: A task set for a time that daylight saving skips runs just after the change.

- id: cron-repeated-hour
  statement: "When the clocks go back, a recurring task such as `30 1 * * *` matches on the first pass through the repeated hour and not on the second. `*/10 * * * *` has no match in the second pass either."
  asked: [does a task run twice when DST ends, loop paused for an hour in autumn]
  probe: cron-clock-changes
  expect:
    first-pass: { firstFire: '2040-11-04T05:30:00.000Z' }
    after-first-pass: { firstFire: '2040-11-05T06:30:00.000Z' }
    frequent: { firstFire: '2040-11-04T07:00:00.000Z' }

- id: cron-inside-repeated-hour
  statement: "A recurring `*/10 * * * *` that is created in the second pass through a repeated hour waits until that hour is over. A one-shot created then can fire within it."
  asked: [scheduled during the DST fall back hour, ambiguous local time]
  probe: cron-clock-changes
  expect:
    inside: { firstFire: '2040-11-04T07:00:00.000Z' }
    once-inside: { firstFire: '2040-11-04T06:40:00.000Z' }
  earlier:
    2.1.251: Both are planned for the first pass, which is already over.

- id: cron-repeated-hour-refires
  statement: Before 2.1.299, a recurring task that fires in the second pass through a repeated hour may fire again and again until that hour ends, because each next fire is planned for the past.
  asked: [task fired nonstop on the night DST ended, runaway cron at 1am]
  wouldSettle: Watching a session on one of those releases through the night on which the clocks go back.

- id: recurring-jitter
  statement: "Most recurring tasks fire late, by up to half the gap to their next match and at most 30 minutes. A task's id, read as a hexadecimal fraction, picks the share, so `80000000` makes an hourly task 15 minutes late."
  asked: [my scheduled task runs late, loop does not fire on time, cron is delayed by several minutes, why is there an offset, random delay in /loop, hourly job at the wrong minute, does not match the declared cron minute, inaccurate timing of repeated jobs, staggered start, what is jitter]
  probe: jitter
  expect:
    lowest-id: { firstFire: '2040-01-02T09:00:00.000Z' }
    middle-id: { firstFire: '2040-01-02T09:15:00.000Z' }
    ten-minutes: { firstFire: '2040-01-02T08:12:30.000Z' }
    daily: { firstFire: '2040-01-02T09:30:00.000Z' }
  docs: *docs

- id: recurring-jitter-cap
  statement: 'Jitter delays a recurring task by at most 30 minutes, and an odd minute such as `3 9 * * *` does not avoid it. On an ordinary day a daily task gets the full 30 for about 96% of ids, those from about `0ab00000` up.'
  asked: [9am task runs at 9:30, daily job is half an hour late, make a task run exactly on time, disable jitter, morning report always thirty minutes behind, worst case lateness, punctual daily schedule]
  probe: jitter
  expect:
    daily: { firstFire: '2040-01-02T09:30:00.000Z' }
    daily-off-minute: { firstFire: '2040-01-02T09:33:00.000Z' }
    daily-just-capped: { firstFire: '2040-01-02T09:30:00.000Z' }
    daily-under-cap: { firstFire: '2040-01-02T09:22:30.000Z' }
  docs: *docs
  belief: A daily task at `3 9 * * *` avoids jitter and runs at 09:03.

- id: uneven-schedule-jitter
  statement: "On an uneven schedule the delay can differ from run to run. `10,20 * * * *` is five times as late at :20, before its long gap, as at :10."
  asked: [offset is not the same each time, lateness varies between runs]
  probe: jitter
  expect:
    before-short-gap: { firstFire: '2040-01-02T08:12:30.000Z' }
    before-long-gap: { firstFire: '2040-01-02T08:32:30.000Z' }
  docs: *docs
  docsSay: A task's offset never changes from run to run.

- id: later-fires-follow-the-rules
  statement: Watched in real time, `*/5 * * * *` fires again about 285 seconds after its last fire, and a schedule with gaps of one and two minutes is twice as late before the longer gap.
  asked: [does jitter apply after the first run, measured time between loop runs]
  probe: later-fires
  expect:
    watched: { fiveMinuteGap: 285 to 294 s, unevenFiresInCycle: '20 s,100 s' }

- id: one-shot-early
  statement: A one-shot task on :00 or :30 fires up to 90 seconds early. Its id decides how much.
  asked: [reminder went off too soon, one-time task ran before its time, alarm rang a minute ahead, remind me at 3pm fired at 2:59, premature single run]
  probe: jitter
  expect:
    once-on-hour: { firstFire: '2040-01-02T14:58:52.500Z' }
    once-on-half-hour: { firstFire: '2040-01-02T15:29:37.500Z' }
  docs: *docs

- id: one-shot-on-time
  statement: A one-shot task on any minute other than :00 and :30 has no jitter.
  asked: [set a precise reminder, run once at an exact minute, remind me in 20 minutes, "do something later, just once", accurate one-off timer]
  probe: jitter
  expect:
    once-off-minute: { firstFire: '2040-01-02T15:01:00.000Z' }
  docs: *docs

- id: five-minute-rule
  statement: A recurring `*/5 * * * *` does not keep to the clock. On an ordinary day it fires 4 minutes 45 seconds after it was created, and then that long after each fire.
  asked: [/loop 5m drifts, five minute loop fires early, 285 seconds between runs, 4m45s interval, 5m loop not on round minutes, fifteen seconds short each cycle]
  expect:
    low-id: { firstFire: '2040-01-02T08:05:55.000Z' }
    high-id: { firstFire: '2040-01-02T08:05:55.000Z' }
    later: { firstFire: '2040-01-02T09:07:45.000Z' }
  docs: *docs
  docsSay: Every recurring task fires after its scheduled time, by an offset derived from its id.

- id: five-minute-rule-spelling
  statement: "Some other ways to write every five minutes get ordinary jitter: `0-59/5 * * * *`, `*/5` with limited hours, and even `*/5 * * * *` with a trailing space."
  asked: [keep a five minute task aligned with the clock, stop a 5m loop drifting]
  probe: five-minute-rule
  expect:
    as-range: { firstFire: '2040-01-02T08:06:15.000Z' }
    trailing-space: { firstFire: '2040-01-02T08:06:15.000Z' }
    office-hours: { firstFire: '2040-01-02T08:06:15.000Z' }

- id: five-minute-rule-needs-step-five
  statement: '`*/55 * * * *` gets ordinary jitter, although its :55 and :00 are five minutes apart.'
  asked: [every 55 minutes fires too often, step of 55 runs early]
  probe: five-minute-rule
  expect:
    step-of-55: { firstFire: '2040-01-02T08:56:15.000Z' }
  earlier:
    2.1.251: When its next match is :55 it is treated like `*/5`, and is planned for 4 minutes 45 seconds later, long before :55.

- id: scheduler-server-flags
  statement: Server-side feature flags may change the scheduler's jitter and expiry for a signed-in account.
  asked: [timing differs on my account, remote config for the scheduler]
  wouldSettle: The same probes run on a real account with feature-flag fetching on.

- id: busy-session-merges-fires
  statement: A recurring task does not fire while Claude is working. If two of its runs come due in that time, it fires once when the turn ends.
  asked: [loop skipped a run, missed fires are not caught up, does a scheduled task interrupt claude, task waits during a long turn, jobs only fire while the REPL is idle, do overlapping ticks pile up, iteration takes longer than the interval]
  expect:
    busy: { fires: 1 }
    idle: { fires: 2 }
  docs: *docs

- id: recurring-task-expiry
  statement: 'A recurring task that was saved with `durable: true` expires after 30 days. Its first fire after that still runs, and is its last.'
  asked: [my loop stopped after a while, how long does a scheduled task last, keep a cron job running forever, auto-expires, loop lifetime of 3 days or 7 days, cron TTL, schedule vanished after a month]
  expect:
    aged: { fired: 4, endedAt6Days: false, endedAt8Days: false, endedAt29Days: false, endedAt31Days: true }
  earlier:
    2.1.251: A recurring task expires after 7 days.
  docs: *docs
  docsSay: Recurring tasks expire 7 days after creation.

- id: tasks-return-on-resume
  statement: 'A recurring task comes back when its session is resumed with `--continue`, unless it has expired: one made 8 days ago returns, and one made 31 days ago does not. A new session does not have the task, unless it was created with `durable: true`.'
  asked: [loop gone after restart, does a schedule survive closing the terminal, restore my scheduled tasks, "Session-only, dies when Claude exits", lost my cron after reboot, does /loop keep going after I quit]
  probe: tasks-across-sessions
  expect:
    session-only: { resumed: { $includes: MK_SESSION }, fresh: [MK_DURABLE] }
    after-8-days: { resumed: [ MK_SESSION ] }
    after-31-days: { resumed: [] }
  docs: *docs
  earlier:
    2.1.251: "A task that was made 8 days ago does not come back."

- id: self-paced-wakeup-on-resume
  statement: The pending wake-up of a self-paced loop does not come back when the session is resumed, or in a new one.
  asked: [dynamic loop stopped after --continue, ScheduleWakeup lost on restart]
  probe: tasks-across-sessions
  expect:
    session-only: { before: { $includes: MK_WAKEUP }, resumed: { $excludes: MK_WAKEUP }, fresh: { $excludes: MK_WAKEUP } }

- id: durable-task-is-saved
  statement: "A task created with `durable: true` is saved in `.claude/scheduled_tasks.json`, and a new or resumed session started in the same folder has it. Other tasks are not saved there."
  asked: [persist a cron job across sessions, what is scheduled_tasks.json, make a loop permanent, where are schedules stored on disk, durable flag meaning, cron file in the .claude folder]
  probe: tasks-across-sessions
  expect:
    session-only: { saved: [MK_DURABLE], fresh: [MK_DURABLE], resumed: { $includes: MK_DURABLE } }

- id: missed-one-shot-is-offered
  statement: "When an app starts a session, a saved one-shot whose time passed while Claude Code was closed is removed, and the model is told to ask before running it."
  asked: [reminder was due while my laptop was off, asked about a missed task at startup, overdue reminder on launch, what if claude is not running at the scheduled time, expired one-off job]
  expect:
    missed: { told: [MK_MISSED], toldToAsk: 1, saved: [] }

- id: task-limit
  statement: Once a session has 50 scheduled tasks, saved ones included, `CronCreate` refuses another until one is deleted.
  asked: [Too many scheduled jobs, maximum number of loops, how many crons can I have, max 50 jobs, cannot add another reminder]
  expect:
    full: { created: [allow, error, allow] }
  docs: *docs

- id: five-minute-rule-in-repeated-hour
  statement: When the clocks go back, `*/5 * * * *` goes on firing through the repeated hour. Its last match before the change gets ordinary jitter, so that fire depends on the id.
  asked: [five minute loop when DST ends, gap in a 5m loop at the autumn change]
  expect:
    last-match-low-id: { firstFire: '2040-11-04T05:55:00.000Z' }
    last-match-high-id: { firstFire: '2040-11-04T06:11:15.000Z' }
    after-last-match: { firstFire: '2040-11-04T06:01:45.000Z' }
    second-pass: { firstFire: '2040-11-04T06:16:45.000Z' }

- id: loop-interval-forms
  statement: '`/loop` takes an interval as a first word such as `30m`, with `s`, `m`, `h` or `d` for its unit, or as a closing clause such as `every 2 hours`.'
  asked: [/loop syntax, how do I give the loop a period, run every two hours, loop hourly or daily example, specify frequency in seconds or days, /loop arguments]
  docs: *docs
  whyUnprobed: A model reads the interval, and probes script the model's replies.

- id: task-id-is-shown
  statement: A scheduled task's id is eight hexadecimal digits. Claude is given it when it creates the task and when it lists tasks.
  asked: [find the id of my cron job, list my scheduled tasks, CronList output, which id to give CronDelete, what loops are running]
  expect:
    created: { sameIdTwice: 1 }
