// A made-up session, for a reader who has no transcript at hand.
import type { Transcript } from './reader.ts';

const bash = (command: string) => ({ name: 'Bash', input: { command } });
const edit = (path: string) => ({ name: 'Edit', input: { file_path: `/srv/app/${path}` } });

const CALLS: [times: number, call: (turn: number) => object][] = [
  [60, (turn) => ({ name: 'Read', input: { file_path: `/srv/app/src/part${turn}.ts` } })],
  [34, (turn) => edit(`src/${turn % 2 ? 'api' : 'web'}/part${turn}.ts`)],
  [6, (turn) => edit(`docs/guides/page${turn}.md`)],
  [22, (turn) => bash(`npx vitest run src/part${turn}.test.ts 2>&1 | tail -20`)],
  [14, () => bash('npm run typecheck')],
  [11, (turn) => bash(`git add -A && git commit -m "Step ${turn}"`)],
  [7, (turn) => bash(`gh pr view ${turn + 1}`)],
  [18, () => bash('git status')],
  [6, () => bash('git push origin topic')],
  [5, (turn) => bash(`curl -s localhost:3000/items/${turn}`)],
  [4, (turn) => bash(`python3 -c "print(${turn})"`)],
  [5, () => bash('cd api && git log -3')],
  [3, () => bash('for f in src/*.ts; do wc -l "$f"; done')],
  [3, () => bash('pyright')],
];

export function sampleTranscripts(): Transcript[] {
  const lines = CALLS.flatMap(([times, call]) =>
    Array.from({ length: times }, (_, turn) =>
      JSON.stringify({
        type: 'assistant',
        cwd: '/srv/app',
        message: { content: [{ type: 'tool_use', ...call(turn) }] },
      }),
    ),
  );
  return [{ path: 'sample.jsonl', file: new File([lines.join('\n')], 'sample.jsonl') }];
}
