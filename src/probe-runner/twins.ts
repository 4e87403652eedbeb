// A probe that was written for an app, run again in the terminal.
import type { Recording } from '#src/claims/recording.ts';
import { surfaceOfRun } from '#src/claims/surfaces.ts';
import { isQuestion, runsOf, type Probe, type Run } from './probes.ts';
import { startingMode } from './questions.ts';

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

/** The runs that the terminal can play. */
export function twinRunsOf(input: Recording['input']): [name: string, run: Run][] {
  return runsOf(input).flatMap(([name, run]): [string, Run][] => {
    const twin = inTerminal(run);
    return twin ? [[name, twin]] : [];
  });
}
