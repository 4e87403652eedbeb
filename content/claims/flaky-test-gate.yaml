- id: flaky-gate-needs-three-passes
  statement: Once armed, the flaky-test gate sends Claude back with the failing output when a test run fails. After three passes in a row it lets Claude stop, and disarms itself.
  asked: [make claude fix an intermittent test, require several green runs before finishing, tests passed once by luck]
  probe: flaky-test-gate
  expect:
    flaky-then-fixed: { testRuns: 8, modelTurns: 3, told: [MK_FAILURE], toldToReport: false, stillArmed: false }

- id: flaky-gate-asks-for-report
  statement: If the tests never pass, the flaky-test gate's tenth round tells Claude to report, disarms the gate, and lets the next stop through.
  asked: [get a summary when the loop gives up, flaky test loop out of rounds]
  probe: flaky-test-gate
  expect:
    never-fixed: { testRuns: 10, modelTurns: 11, toldToReport: true, stillArmed: false }

- id: flaky-gate-is-idle-unarmed
  statement: Until it is armed, the flaky-test gate runs no tests and blocks nothing.
  asked: [switch a Stop hook on for one task only, flaky gate does nothing]
  probe: flaky-test-gate
  expect:
    not-armed: { testRuns: 0, modelTurns: 1 }
    never-fixed: { testRuns: 10 }
