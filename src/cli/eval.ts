import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { evaluate, isFailure, KINDS, type Answer, type Failure } from '#core';
import { boundedLines } from './lines.ts';
import { maskReply } from './mask.ts';

const USAGE = `Usage: touchstone eval [--unmasked] < questions.jsonl

Reads one JSON question on each line of standard input and writes one JSON answer on each line of standard output.
A line that cannot be used gets {"error":{"message":"…"}}, and the exit code is then 1. Blank lines are skipped.

Values of env, helper commands and credentials are masked, and a fix that holds one has no edits. --unmasked prints them.

Kinds: ${Object.keys(KINDS).join(', ')}

  echo '{"kind":"matcher","event":"SessionStart","matcher":"startup","value":"resume"}' | touchstone eval`;

/** Room for four settings files at their limit, escaped. */
const LONGEST_LINE_MIB = 16;

const failure = (message: string): Failure => ({ error: { message, field: [] } });

function answerLine(line: string | null): { question?: unknown; reply: Answer | Failure } {
  if (line === null)
    return { reply: failure(`The line is over Touchstone's limit of ${LONGEST_LINE_MIB} MiB.`) };
  try {
    const question: unknown = JSON.parse(line.trimStart());
    return { question, reply: evaluate(question) };
  } catch (error) {
    // The parser's own message can quote the line.
    const [place = ''] = / at position \d+/.exec((error as Error).message) ?? [];
    return { reply: failure(`The line is not JSON${place}. Each question is one JSON object, on one line.`) };
  }
}

/** JSON that is safe to print: `JSON.stringify` leaves these control and direction characters as they are. */
function printable(reply: unknown): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(reply).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape);
}

export async function evalLines(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { unmasked: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  for await (const line of boundedLines(process.stdin.setEncoding('utf8'), LONGEST_LINE_MIB * 2 ** 20)) {
    if (line?.trim() === '') continue;
    const { question, reply } = answerLine(line);
    // Set at once, since a closed pipe ends the process before the input does.
    if (isFailure(reply)) process.exitCode = 1;
    const shown = values.unmasked ? reply : maskReply(question, reply);
    if (!process.stdout.write(`${printable(shown)}\n`)) await once(process.stdout, 'drain');
  }
  return Number(process.exitCode ?? 0);
}
