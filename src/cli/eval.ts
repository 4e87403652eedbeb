import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { evaluate, isFailure, KINDS, type Answer, type Failure } from '#core';
import { boundedLines } from './lines.ts';

const USAGE = `Usage: touchstone eval < questions.jsonl

Reads one JSON question on each line of standard input and writes one JSON answer on each line of standard output.
A line that cannot be used gets {"error":{"message":"…"}}, and the exit code is then 1. Blank lines are skipped.

Kinds: ${Object.keys(KINDS).join(', ')}

  echo '{"kind":"matcher","event":"SessionStart","matcher":"startup","value":"resume"}' | touchstone eval`;

/** Room for four settings files at their limit, escaped. */
const LONGEST_LINE_MIB = 16;

const failure = (message: string): Failure => ({ error: { message, field: [] } });

function answerLine(line: string | null): Answer | Failure {
  if (line === null) return failure(`The line is over Touchstone's limit of ${LONGEST_LINE_MIB} MiB.`);
  let question: unknown;
  try {
    question = JSON.parse(line.trimStart());
  } catch (error) {
    return failure(`The line is not JSON: ${(error as Error).message}`);
  }
  return evaluate(question);
}

/** JSON that is safe to print: `JSON.stringify` leaves these control and direction characters as they are. */
function printable(reply: object): string {
  const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(reply).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape);
}

export async function evalLines(args: string[]): Promise<number> {
  if (parseArgs({ args, options: { help: { type: 'boolean', short: 'h' } } }).values.help) {
    console.log(USAGE);
    return 0;
  }
  let failed = false;
  for await (const line of boundedLines(process.stdin.setEncoding('utf8'), LONGEST_LINE_MIB * 2 ** 20)) {
    if (line?.trim() === '') continue;
    const reply = answerLine(line);
    failed ||= isFailure(reply);
    if (!process.stdout.write(`${printable(reply)}\n`)) await once(process.stdout, 'drain');
  }
  return failed ? 1 : 0;
}
