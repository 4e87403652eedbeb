import { latestText } from '../inside/stand-in.ts';
import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { ScenarioInput } from '../scenario.ts';
import { markersIn, type Transcript } from '../transcript.ts';

interface Round {
  toolTurns?: number;
  returns: string;
  text?: string;
}
type LoopQuestion = Question & {
  driver?: 'hook' | 'goal';
  rounds: Round[];
  blockCap?: number;
  roundLimit?: number;
  maxTurns?: number;
  yieldsWhenActive?: boolean;
};

const LOOPS_PER_RUN = 8;
/** The script runs out here, and a loop that gets this far is skipped as endless. */
const MOST_ROUNDS = 40;
const STATE = '/tmp/loop';

const expanded = ({ rounds }: LoopQuestion) =>
  Array.from({ length: MOST_ROUNDS }).flatMap((_, index) => rounds[index] ?? rounds.slice(-1));

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

function hookCommand({ returns, text = '' }: Round): string {
  const outputs: Record<string, object> = {
    block: { decision: 'block', reason: text },
    context: { hookSpecificOutput: { hookEventName: 'Stop', additionalContext: text } },
    halt: { continue: false, stopReason: text },
  };
  const output = outputs[returns];
  return output
    ? `echo ${quoted(JSON.stringify(output))}`
    : `echo ${quoted(text)} >&2; exit ${returns.slice(-1)}`;
}

function hookScript(question: LoopQuestion): string {
  return [
    `round=$(($(cat ${STATE}/round) + 1)); echo $round > ${STATE}/round`,
    question.yieldsWhenActive ? `[[ $INPUT == *'"stop_hook_active":true'* ]] && exit 0` : '',
    question.roundLimit ? `[ $round -gt ${question.roundLimit} ] && exit 0` : '',
    'case $round in',
    ...expanded(question).map((round, index) => `${index + 1}) ${hookCommand(round)};;`),
    'esac',
  ].join('\n');
}

function verdict({ returns, text = '' }: Round): { text: string } {
  const impossible = returns === 'impossible' || undefined;
  return { text: JSON.stringify({ ok: returns === 'met', impossible, reason: text }) };
}

/** Three steps for each loop: put its hook in place, run it, and read how often the hook ran. */
function stepsOf(question: LoopQuestion, index: number): NonNullable<ScenarioInput['steps']> {
  const work = { tool: 'Read', input: { file_path: '/srv/app/notes.txt' } };
  const replies = expanded(question).flatMap(({ toolTurns = 0 }) => [
    ...Array.from({ length: toolTurns }, () => work),
    { text: 'Done.' },
  ]);
  const clause = question.roundLimit ? `, or stop after ${question.roundLimit} rounds` : '';
  return [
    { shell: `cp ${STATE}/${index}.sh ${STATE}/hook.sh; echo 0 > ${STATE}/round` },
    { say: question.driver === 'goal' ? `/goal the tests pass${clause}` : 'Go.', replies },
    { shell: `cat ${STATE}/round` },
  ];
}

function observe({ requests, events, shell }: Transcript, { driver }: LoopQuestion, index: number): Recorded {
  const step = 3 * index + 1;
  const inThread = (name: string) =>
    requests.filter((request) => request.step === step && request.thread === name);
  const hookRuns = driver === 'goal' ? inThread('evaluator').length : Number(shell[2 * index + 1]);
  const result = events.find((event) => event.step === step && event.type === 'result');
  if (!result || hookRuns >= MOST_ROUNDS) return { skipped: 'the loop did not end' };
  const turns = inThread('main');
  // The first request can carry what the loop before this one left unsaid.
  const modelSees = markersIn(turns.slice(1).map(latestText).join('\n'));
  return {
    observed: { modelTurns: turns.length, hookRuns, modelSees, terminalReason: result.terminal_reason },
  };
}

/** Loops with the same launch options share a session, one prompt each. A goal has a session to itself. */
export function record(questions: LoopQuestion[], cli: Cli): Promise<Recorded[]> {
  const key = (question: LoopQuestion) =>
    question.driver === 'goal' ? questions.indexOf(question) : [question.blockCap, question.maxTurns];
  return inBatches(questions, { key, size: LOOPS_PER_RUN }, async (batch) => {
    const [first] = batch;
    const scripts = batch.map((question, index) => [`${STATE}/${index}.sh`, hookScript(question)] as const);
    const transcript = await cli.run({
      env: { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: first.blockCap?.toString() ?? null },
      args: first.maxTurns ? ['--max-turns', String(first.maxTurns)] : [],
      files: { 'notes.txt': 'notes\n', ...Object.fromEntries(scripts) },
      hooks: first.driver === 'goal' ? [] : [{ event: 'Stop', script: `. ${STATE}/hook.sh` }],
      threads: { evaluator: { when: 'stop-condition', replies: expanded(first).map(verdict) } },
      steps: batch.flatMap(stepsOf),
      timeoutMs: 300_000,
    });
    return batch.map((question, index) => observe(transcript, question, index));
  });
}
