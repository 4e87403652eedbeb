import { outcomeInTerminal, outcomeOf, type Episode } from '../hooks/outcomes.ts';
import { TRIGGERS, turn, type Steps } from '../hooks/triggers.ts';
import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import { markersIn, requestText, type Transcript } from '../transcript.ts';

type OutputQuestion = Question & {
  event: string;
  exitCode?: number;
  stdout?: string;
  stderr?: string;
  headless?: boolean;
  async?: boolean;
  onFailure?: string;
};

/** Events that can be triggered again after `/clear`, so that their questions share a session. */
const REPEATABLE = new Set([
  ...['SessionStart', 'UserPromptSubmit', 'UserPromptExpansion', 'PreSkillShellCommand', 'Stop'],
  ...['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure', 'PostToolBatch'],
  ...['MessageDisplay', 'SubagentStart', 'SubagentStop', 'TaskCreated', 'TaskCompleted'],
  ...['PreCompact', 'PostCompact', 'Elicitation', 'ElicitationResult'],
]);

/** Events whose trigger leads to no further request, so a prompt follows to show what the model is told. */
const BETWEEN_TURNS = new Set([
  ...['PreCompact', 'PostCompact', 'PreModelSwitch', 'PostModelSwitch', 'InstructionsLoaded', 'Notification'],
  ...['MessageDisplay', 'StopFailure', 'Interrupt', 'CwdChanged', 'DirectoryAdded', 'FileChanged'],
]);

/** Plays the armed question's output once, and leaves a note that it did. */
const SCRIPT = `read -r n < /tmp/armed && [ ! -e /tmp/played/$n ] || exit 0
: > /tmp/played/$n; cat /tmp/$n.out; cat /tmp/$n.err >&2; exit $(< /tmp/$n.code)`;

function episodeOf({ requests, calls, events }: Transcript, first: number, length: number): Episode {
  const isInside = ({ step }: { step: number }) => step >= first && step < first + length;

  return {
    requests: requests.filter(isInside),
    events: events.filter(isInside),
    calls: calls.filter(isInside),
  };
}

async function recordEvent(batch: [OutputQuestion, ...OutputQuestion[]], cli: Cli): Promise<Recorded[]> {
  const { event, headless, async, onFailure } = batch[0];
  const trigger = TRIGGERS[event]?.({});
  if (!trigger) return batch.map(() => ({ skipped: `nothing triggers ${event}` }));
  const episode: Steps = [...trigger.steps, ...(BETWEEN_TURNS.has(event) ? [turn()] : [])];
  const rounds = batch.map((_, index): Steps => [
    { shell: `echo ${index} > /tmp/armed` },
    index === 0 ? { sleepMs: 0 } : { say: '/clear' },
    ...episode,
  ]);
  const outputs = batch.flatMap(({ stdout = '', stderr = '', exitCode = 0 }, index): [string, string][] => [
    [`/tmp/${index}.out`, stdout],
    [`/tmp/${index}.err`, stderr],
    [`/tmp/${index}.code`, String(exitCode)],
  ]);
  const transcript = await cli.run({
    ...trigger,
    files: { ...trigger.files, ...Object.fromEntries(outputs), '/tmp/played': { directory: true } },
    hooks: [...(trigger.hooks ?? []), { event, script: SCRIPT, handler: { async, onFailure } }],
    ...(!headless && { promptDelayMs: Math.max(trigger.promptDelayMs ?? 0, 600) }),
    // A complaint about JSON lists the whole schema.
    rows: 160,
    steps: rounds.flat(),
    collect: ['/tmp/played'],
    timeoutMs: 300_000,
  });
  const length = episode.length + 2;
  return batch.map((_, index) => {
    const fires = transcript.files['/tmp/played']?.includes(String(index)) ?? false;
    const seen = episodeOf(transcript, index * length, length);
    const modelSees = markersIn(seen.requests.map(requestText).join('\n')).sort();
    // What a background hook prints may or may not arrive in time.
    const told = async ? {} : { modelSees };
    if (headless) return { observed: { fires, outcome: outcomeOf(event, seen), ...told } };
    // The first two screens of a round are still the last question's.
    const screens = transcript.screens.filter(
      ({ step }) => step >= index * length + 2 && step < (index + 1) * length,
    );
    const outcome = outcomeInTerminal(event, seen);
    return {
      observed: {
        fires,
        ...(outcome && { outcome }),
        ...(!async && { modelSees, userSees: markersIn(screens.map(({ text }) => text).join('\n')).sort() }),
      },
    };
  });
}

export function record(questions: OutputQuestion[], cli: Cli): Promise<Recorded[]> {
  const key = (question: OutputQuestion) =>
    REPEATABLE.has(question.event) && !question.async
      ? [question.event, question.onFailure]
      : questions.indexOf(question);
  return inBatches(questions, { key, size: 30 }, (batch) => recordEvent(batch, cli));
}
