import type { StopLoopQuestion } from './question.ts';
import { CAP_VARIABLE, DEFAULT_BLOCK_CAP } from './results.ts';
import { simulate, type Ending } from './simulate.ts';

/** A Stop hook that sends Claude back until a check passes, with the settings that register it. */
export interface Gate {
  scriptPath: string;
  script: string;
  settings: string;
  /** What happens if the check never passes and Claude calls no tool. */
  worstCase: { hookRuns: number; endedBy: Ending };
}

const SCRIPT_PATH = '.claude/hooks/gate.sh';
const DEFAULT_ROUND_LIMIT = 10;

const shellQuoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const scriptFor = (check: string, roundLimit: number) => String.raw`#!/bin/bash
# Stop hook: sends Claude back to work until the check passes, at most $limit times.
check=${shellQuoted(check)}
limit=${roundLimit}

input=$(cat)
session=$(sed -n 's/.*"session_id": *"\([A-Za-z0-9-]*\)".*/\1/p' <<<"$input")
counter="${'${TMPDIR:-/tmp}'}/claude-gate-$session"

# stop_hook_active is false at the first stop after each prompt, so the count starts again there.
round=1
if grep -q '"stop_hook_active": *true' <<<"$input" && [ -f "$counter" ]; then
  round=$(($(cat "$counter") + 1))
fi

cd "$CLAUDE_PROJECT_DIR" || exit 1
if output=$(bash -c "$check" 2>&1); then
  rm -f "$counter"
  exit 0
fi

if [ "$round" -gt "$limit" ]; then
  rm -f "$counter"
  echo "{\"systemMessage\": \"The gate gave up: the check still fails after $limit rounds.\"}"
  exit 0
fi

echo "$round" >"$counter"
echo "Round $round of $limit: the check failed. Fix the cause. The end of its output:" >&2
tail -n 40 <<<"$output" >&2
echo failed # With an empty stdout, "no such file" in the output would let Claude stop.
exit 2
`;

/** Keeps the reader's cap. Where they set none, it is raised as far as the round limit needs. */
export function gateFor(question: StopLoopQuestion): Gate {
  const { check, maxTurns, roundLimit = DEFAULT_ROUND_LIMIT } = question;
  const blockCap = question.blockCap ?? Math.max(roundLimit, DEFAULT_BLOCK_CAP);
  const handler = { type: 'command', command: `bash "$CLAUDE_PROJECT_DIR/${SCRIPT_PATH}"`, timeout: 600 };
  const settings = { env: { [CAP_VARIABLE]: String(blockCap) }, hooks: { Stop: [{ hooks: [handler] }] } };
  const { rounds, endedBy } = simulate({
    driver: 'hook',
    rounds: [{ toolTurns: 0, returns: 'exit-2', text: '' }],
    yieldsWhenActive: false,
    ...{ blockCap, roundLimit, maxTurns },
  });
  return {
    scriptPath: SCRIPT_PATH,
    script: scriptFor(check, roundLimit),
    settings: `${JSON.stringify(settings, null, 2)}\n`,
    worstCase: { hookRuns: rounds.length, endedBy },
  };
}
