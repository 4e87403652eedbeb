- id: flaky-gate-needs-three-passes
  statement: The flaky-test gate sends Claude back with the failing output until three test runs in a row pass, and then disarms itself.
  probe: flaky-test-gate
  expect:
    flaky-then-fixed: { testRuns: 8, modelTurns: 3, told: [MK_FAILURE], toldToReport: false, stillArmed: false }

- id: flaky-gate-asks-for-report
  statement: If the tests never pass, the flaky-test gate's tenth round tells Claude to report, disarms the gate, and lets the next stop through.
  probe: flaky-test-gate
  expect:
    never-fixed: { testRuns: 10, modelTurns: 11, toldToReport: true, stillArmed: false }

- id: flaky-gate-is-idle-unarmed
  statement: Until it is armed, the flaky-test gate runs no tests and blocks nothing.
  probe: flaky-test-gate
  expect:
    not-armed: { testRuns: 0, modelTurns: 1 }
    never-fixed: { testRuns: 10 }
