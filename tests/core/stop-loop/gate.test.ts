import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { evaluate } from '#core';
import { Evidence } from '#src/claims/evidence.ts';
import { observedOn } from '#src/claims/recording.ts';

const failing = { returns: 'exit-2' };
const ask = (fields) => evaluate({ kind: 'stop-loop', rounds: [failing], roundLimit: 10, ...fields });

const recording = new Evidence().recording('exported-gate-counts-rounds');

test.each(Object.keys(recording.dates))(
  'the export is what ran on %s, for the predicted number of rounds',
  (version) => {
    const [{ input }, observed] = [recording, observedOn(recording, version)];
    const { gate } = ask({ version });
    expect(input.base.files).toEqual({
      [gate.scriptPath]: gate.script,
      '.claude/settings.json': gate.settings,
    });
    expect(observed['never-passes'].hookRuns).toBe(gate.worstCase.hookRuns);

    const { hookRuns, modelTurns } = ask({ version, rounds: [failing, failing, { returns: 'exit-0' }] });
    expect(observed['passes-third-time']).toMatchObject({ hookRuns, modelTurns });
  },
);

/** Gives a function that runs the exported script as Claude Code would. */
function install(fields) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'gate-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const env = { PATH: process.env.PATH, TMPDIR: folder, CLAUDE_PROJECT_DIR: folder };
  const script = path.join(folder, 'gate.sh');
  fs.writeFileSync(script, ask(fields).gate.script);
  return (isActive) => {
    const input = JSON.stringify({ session_id: 'a-1', stop_hook_active: isActive });
    return spawnSync('bash', [script], { input, env, encoding: 'utf8' });
  };
}

test('the count starts again with each prompt', () => {
  const stop = install({ check: 'false', roundLimit: 2 });
  const codes = [false, true, false, true, true].map((isActive) => stop(isActive).status);
  expect(codes).toEqual([2, 2, 2, 2, 0]);
});

test('quotes and line breaks in the check stay inside it', () => {
  const stop = install({ check: `echo 'it'"'"'s $HOME'\nexit 3` });
  expect(stop(false)).toMatchObject({ status: 2, stderr: expect.stringContaining("it's $HOME") });
});
