import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { reduce } from '#src/probe-runner/look.ts';
import { runsOf } from '#src/probe-runner/probes.ts';
import { differences } from '#src/probe-runner/report.ts';

test('without bubblewrap the runner says so and runs nothing', () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['src/probe-runner/main.ts'], {
    env: { PATH: '/nowhere' },
    encoding: 'utf8',
  });
  expect(stderr).toMatch(/bubblewrap.*Nothing was run or changed/);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});

test("a run adds to the base's files and replaces its other fields", () => {
  const base = { files: { a: '1', b: '1' }, args: ['--one'] };
  expect(runsOf({ base, runs: { run: { files: { b: '2' }, args: ['--two'] } } })).toEqual([
    ['run', { files: { a: '1', b: '2' }, args: ['--two'] }],
  ]);
});

test('--check names each value that differs, an edited run and one that failed', () => {
  expect(differences('p: run', { a: 1, b: 2 }, { a: 1, b: 2 })).toEqual([]);
  expect(differences('p: run', { a: 1, b: 2 }, { a: 1, b: 3 })).toEqual(['p: run.b was 2, is 3']);
  expect(differences('p: run', undefined, { a: 1 })).toEqual(['p: run is not recorded as it now stands']);
  expect(differences('p: run', {}, new Error('late'))).toEqual(['p: run gave no result: late']);
});

const request = (thread, system) => ({ thread, step: 0, system, tools: [], messages: [] });
const transcript = {
  requests: [request('main', `MK_B ${'prose '.repeat(50)} MK_A MK_B`), request('helper', 'MK_C')],
  calls: [
    { tool: 'Bash', offered: true, prompt: {}, denied: true },
    { tool: 'Bash', offered: true, denied: true },
    { tool: 'WebFetch', offered: false, isError: true },
    { tool: 'Bash', offered: true, result: 'Permission denied', isError: true },
    { tool: 'Read', offered: true, result: '<tool_use_error>Invalid input</tool_use_error>' },
  ],
  processes: [],
};

test('requests are reduced to the markers of one thread', () => {
  expect(reduce(transcript, { in: 'model' })).toEqual(['MK_B', 'MK_A']);
  expect(reduce(transcript, { in: 'model', thread: 'helper' })).toEqual(['MK_C']);
});

test("the CLI's prose cannot be stored", () => {
  expect(() => reduce(transcript, { in: 'system', as: 'value' })).toThrow(/no text over 200/);
});

test('a prompt is ask, a refusal or removed tool is deny, and a command that ran is allow', () => {
  expect(reduce(transcript, { in: 'decision' })).toEqual(['ask', 'deny', 'deny', 'allow', 'error']);
});
