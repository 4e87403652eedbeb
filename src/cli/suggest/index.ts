import fs from 'node:fs';
import path from 'node:path';
import { evaluate, isFailure, type Question } from '#core';
import { isWithin, resolvePath, SETTINGS_PATHS } from '#core/view';
import { asJson, escapeControls } from '../controls.ts';
import { maskReply } from '../mask.ts';
import { Misuse } from '../misuse.ts';
import { argumentsOf, modeOf, refuseRepeats, textOf, versionsOf } from '../options.ts';
import { historyAt } from '../transcripts.ts';
import { asText } from './text.ts';

const USAGE = `Usage: touchstone suggest PATH… [options]

Replays the calls in Claude Code transcripts under the settings of the current folder, says
why they prompt, and recommends allow rules. PATH is a transcript or a folder of them, such
as ~/.claude/projects. It writes no file.

  --project DIR         only the sessions that started in or under this folder
  --user FILE           also apply this file as user settings
  --managed FILE        also apply this file as managed settings
  --mode MODE           judge in this permission mode; default that of the settings
  --claude-version V    judge for this release; default the newest
  --limit N             recommend at most this many rules; default 15
  --json                print JSON

Exit code: 0, or 2 for misuse.`;

const OPTIONS = {
  project: { type: 'string' },
  mode: { type: 'string' },
  limit: { type: 'string' },
} as const;

export async function suggest(args: string[]): Promise<number> {
  const { values, positionals, tokens } = argumentsOf(args, OPTIONS);
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  refuseRepeats(tokens, ['user', 'managed']);
  const [version, another] = versionsOf(values['claude-version']);
  if (positionals.length === 0)
    throw new Misuse('suggest takes transcripts, or a folder such as ~/.claude/projects.');
  if (another) throw new Misuse('suggest takes one release. To compare two, use touchstone diff --history.');
  if (!/^([1-9]\d?|100)$/.test(values.limit ?? '1'))
    throw new Misuse('--limit takes a number from 1 to 100.');
  const own = (scope: 'project' | 'local') =>
    textOf([SETTINGS_PATHS[scope]].find((file) => fs.existsSync(file)));
  const session = {
    settings: {
      user: textOf(values.user),
      managed: textOf(values.managed),
      project: own('project'),
      local: own('local'),
    },
    mode: modeOf(values.mode),
  };

  const { calls, ...reading } = await historyAt(positionals);
  const only = values.project && resolvePath('/', path.resolve(values.project));
  const history = only ? calls.filter(({ projectRoot = '' }) => isWithin(projectRoot, only)) : calls;
  const question: Question<'replay'> = {
    kind: 'replay',
    ...session,
    version,
    history,
    limit: Number(values.limit) || undefined,
  };
  const reply = evaluate(question);
  if (isFailure(reply)) throw new Misuse(escapeControls(reply.error.message));
  const answer = maskReply(question, reply);
  const { trace, diagnostics, savings, ...shown } = answer;
  console.log(values.json ? asJson({ ...shown, ...reading }) : asText(answer, reading));
  return 0;
}
