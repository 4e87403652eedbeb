import { expect, test } from 'vitest';
import { TranscriptReader } from '#core/history';

const said = (id, command) => ({
  type: 'assistant',
  message: { content: [{ type: 'tool_use', id, name: 'Bash', input: { command, description: id } }] },
});
const line = (entry, cwd = '/w/app', sessionId = 'one') =>
  JSON.stringify({ parentUuid: null, ...entry, cwd, sessionId });
const opening = (...place) => line({ type: 'user' }, ...place);

async function historyOf(files) {
  const reader = new TranscriptReader();
  for (const [path, lines] of Object.entries(files))
    await reader.read(path, lines.join('\n').match(/.{1,50}/gs));
  return reader.history();
}

const placesOf = ({ calls }) =>
  calls.map(({ input, projectRoot, cwd, times }) => [input.command, projectRoot, cwd, times]);

test('a call is placed where it ran, whichever of a session and its fork is read first', async () => {
  const original = [
    opening(),
    line(said('a', 'ls')),
    line(said('b', 'ls')),
    line(said('c', 'make'), '/w/app/src'),
  ];
  const fork = [
    opening('/w/app', 'two'),
    ...[said('a', 'ls'), said('c', 'make')].map((entry) => line(entry, '/w/app', 'two')),
  ];
  for (const files of [
    { original, fork },
    { fork, original },
  ]) {
    const history = await historyOf(files);
    expect(placesOf(history)).toEqual([
      ['ls', '/w/app', undefined, 2],
      ['make', '/w/app', '/w/app/src', 1],
    ]);
    expect(history.repeats).toBe(2);
  }
});

test('a subagent’s calls count once, from its own file or from progress lines, in its session’s project', async () => {
  const own = [line({ ...said('a', 'make'), isSidechain: true }, '/w/app/src')];
  const progress = (id) => line({ type: 'progress', data: { message: said(id, 'make') } }, '/w/app/src');
  expect(placesOf(await historyOf({ own, main: [opening(), progress('a'), progress('b')] }))).toEqual([
    ['make', '/w/app', '/w/app/src', 2],
  ]);
  expect(placesOf(await historyOf({ '-w-app/one/subagents/agent-a.jsonl': own }))).toEqual([
    ['make', '/w/app', '/w/app/src', 1],
  ]);
});

test('a session that moves to another checkout is judged there', async () => {
  const history = await historyOf({
    main: [opening(), line(said('a', 'ls'), '/w/tree'), line(said('b', 'ls'), '/w/tree/src')],
  });
  expect(history.calls.map(({ projectRoot }) => projectRoot)).toEqual(['/w/tree', '/w/tree']);
});

test('cut and unknown lines are counted, and blank ones, a byte order mark and CRLF are not', async () => {
  const result = line({ type: 'user', message: { content: 'a'.repeat(5000) } });
  const lines = [
    `\uFEFF${line(said('a', 'ls'))}\r`,
    '',
    result,
    result.slice(0, -3),
    '{"type":"novel"}',
    'null',
    'text',
    line(said('b', 'ls')).slice(0, 90),
  ];
  expect(await historyOf({ lines })).toMatchObject({ skippedLines: 5, calls: [{ times: 1 }] });
});

test('what a call writes is not kept', async () => {
  const content = [
    { type: 'tool_use', id: 'a', name: 'Write', input: { file_path: '/w/app/a', content: 'private' } },
    {
      type: 'tool_use',
      id: 'b',
      name: 'Task',
      input: { subagent_type: 'Plan', model: 'opus', prompt: 'private' },
    },
  ];
  const { calls } = await historyOf({ main: [line({ type: 'assistant', message: { content } })] });
  expect(calls.map(({ tool, input }) => [tool, input])).toEqual([
    ['Write', { file_path: '/w/app/a' }],
    ['Agent', { subagent_type: 'Plan', model: 'opus' }],
  ]);
});
