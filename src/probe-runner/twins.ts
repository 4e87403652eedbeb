// A probe that was written for an app, run again in the terminal.
import type { Recording } from '#src/claims/schema.ts';
import { surfaceOfRun } from '#src/claims/surfaces.ts';
import { inputOf, isQuestion, recordProbe, runsOf, type Probe } from './probes.ts';
import { startingMode } from './questions.ts';
import type { Cli } from './sandbox.ts';

type Run = Record<string, unknown>;

/** The probes about permissions, hooks and context. */
export const hasTwin = ({ file }: Probe) => /\/(permission|bash-|hook|context)[\w-]*\.yaml$/.test(file);

const ONLY_HEADLESS = ['events', 'prompt', 'stdout', 'stderr', 'exitCode'];
/** The events whose triggers need a headless run: a control request, an answer to an MCP server, `--init` or a classifier's refusal. */
const NEEDS_APP = /^(Setup|PermissionDenied|Interrupt|DirectoryAdded|Elicitation|Notification)/;

/** The run for the terminal, without what it cannot show. Nothing if it needs a headless session. */
function inTerminal(run: Run): Run | undefined {
  const steps = (run.steps ?? []) as Run[];
  if (
    surfaceOfRun(run) !== 'app' ||
    steps.some((step) => step.control ?? step.cli ?? step.signal ?? step.in === 'events')
  )
    return undefined;
  if (isQuestion(run))
    return NEEDS_APP.test(String(run.event)) || run.trusted === false
      ? undefined
      : { ...run, surface: 'terminal' };
  const looks = Object.entries(run.look as Record<string, Run>).filter(
    ([, look]) => !ONLY_HEADLESS.includes(String(look.in)),
  );
  return looks.length > 0 && run.trusted !== false
    ? { ...run, surface: 'terminal', mode: startingMode(run), look: Object.fromEntries(looks) }
    : undefined;
}

/** Its `input` is the probe's own, and `observed` has the runs that the terminal could play. */
export async function recordTwin(probe: Probe, cli: Cli): Promise<Recording> {
  const runs = runsOf(probe).flatMap(([name, run]) =>
    [inTerminal(run) ?? []].flat().map((twin) => [name, twin] as const),
  );
  const recording = await recordProbe({ ...probe, base: undefined, runs: Object.fromEntries(runs) }, cli, {
    skipsFailures: true,
  });
  return { ...recording, input: inputOf(probe) };
}
