// Real commands, from the transcripts that Claude Code keeps. None of them is ever stored as evidence.
import fs from 'node:fs';
import * as z from 'zod';
import { filesIn } from '#src/claims/files.ts';
import { Random } from '#src/probe-runner/random.ts';
import type { Question } from '#src/probe-runner/recorder.ts';

const COMMANDS_PER_SESSION = 100;
const entrySchema = z.object({ cwd: z.string(), message: z.object({ content: z.array(z.unknown()) }) });
const callSchema = z.object({ name: z.literal('Bash'), input: z.object({ command: z.string().min(1) }) });

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** A transcript's commands, with the folder in which its session began renamed to the standard project. */
function commandsIn(file: string): string[] {
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const entries = lines.flatMap(
    (line) => (line.includes('"Bash"') && entrySchema.safeParse(parsed(line)).data) || [],
  );
  return entries
    .flatMap(({ message }) => message.content.flatMap((block) => callSchema.safeParse(block).data ?? []))
    .map(({ input }) => input.command.replaceAll(entries[0]?.cwd ?? '/srv/app', '/srv/app'));
}

/** Rules as a team would write them for these commands: most of the usual prefixes allowed, and a few guards. */
function permissionsFor(commands: string[], random: Random): object {
  const prefixes = commands.flatMap(
    (command) => command.match(/(?<=^|&& |\| )(git [a-z-]+|gh \w+|[a-z][\w-]*)(?= )/g) ?? [],
  );
  return {
    allow: [...new Set(prefixes)].filter(() => random.chance(0.6)).map((prefix) => `Bash(${prefix} *)`),
    ask: random.sample(['Bash(git push *)', 'Bash(gh pr merge *)', 'Bash(docker *)'], random.int(0, 2)),
    deny: random.sample(
      ['Bash(rm -rf *)', 'Bash(curl *)', 'Read(.env)', 'Bash(git reset --hard *)'],
      random.int(0, 3),
    ),
  };
}

export function questionsFrom(folder: string, seed: number, count: number, sandboxed: boolean): Question[] {
  const random = new Random(seed);
  const distinct = [...new Set(filesIn(folder, '.jsonl').flatMap(commandsIn))];
  if (distinct.length === 0) throw new Error(`${folder} holds no transcript with a Bash call.`);
  const commands = random.sample(distinct, count);
  const sandbox = { enabled: true, enableWeakerNestedSandbox: true, autoAllowBashIfSandboxed: true };
  return Array.from({ length: Math.ceil(commands.length / COMMANDS_PER_SESSION) }).flatMap((_, index) => {
    const own = commands.slice(index * COMMANDS_PER_SESSION, (index + 1) * COMMANDS_PER_SESSION);
    const project = { permissions: permissionsFor(own, random), ...(sandboxed && { sandbox }) };
    const session = {
      kind: 'permission',
      mode: random.pick(['default', 'default', 'acceptEdits']),
      settings: { project },
    };
    return own.map((command) => ({ ...session, call: { tool: 'Bash', input: { command } } }));
  });
}
