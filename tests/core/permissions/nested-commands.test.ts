// The verdicts are held to the recording by the replay. These tests are about what the answer says beside them.
import { expect, test } from 'vitest';
import { evaluate, NEWEST_VERSION } from '#core';
import { Evidence } from '#src/claims/evidence.ts';
import { observedOn } from '#src/claims/recording.ts';
import { runsOf } from '#src/probe-runner/probes.ts';
import { ask } from './ask.ts';

const recording = new Evidence().recording('bash-deny-rules-in-nested-syntax');
const observed = observedOn(recording, NEWEST_VERSION);
const runs = Object.fromEntries(runsOf(recording.input));
const runsThatGot = (decision) =>
  Object.keys(runs).filter((run) => observed[run].decision === decision && run !== 'single-quotes');
const isFlagged = (run) => evaluate(runs[run]).caveats.some(({ text }) => text.includes('were not compared'));

test('a caveat names each nested command that the CLI let past a deny rule', () => {
  expect(runsThatGot('allow').map(isFlagged)).toEqual(Array(5).fill(true));
});

test('a command that the CLI found gets no such caveat, and nor does quoted text', () => {
  expect([...runsThatGot('deny'), 'single-quotes'].map(isFlagged)).toEqual(Array(16).fill(false));
});

test('a long sum is searched to its end, like a short one', () => {
  const { settings, mode } = runs.sum;
  const answer = ask(`echo $(( $(curl a)${'+1'.repeat(20_000)} ))`, settings.project.permissions, { mode });
  expect(answer.decision).toBe(observed.sum.decision);
});
