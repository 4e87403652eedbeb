import { evaluate, isFailure, type Question } from '#core';
import { gather, pinnedVersionOf } from '#core/gather';
import { escapeControls } from '../controls.ts';
import { maskReply } from '../mask.ts';
import { Misuse } from '../misuse.ts';
import { argumentsOf, formatOf, modeOf, refuseRepeats, textOf, versionsOf } from '../options.ts';
import { historyAt } from '../transcripts.ts';
import { FORMATS } from './formats.ts';
import { sidesOf } from './sides.ts';

const USAGE = `Usage: touchstone diff BEFORE [AFTER] [options]

Says what became looser and what stricter in a Claude Code configuration, each with a call
that shows it. It writes no file and runs no hook.

  touchstone diff main                 a git revision, against the current folder
  touchstone diff origin/main...HEAD   what a branch changed
  touchstone diff old/ new/            two folders, or two settings files
  touchstone diff 2.1.300 2.1.358      the current folder on two releases; default the newest

  --claude-version V    compare on this release; give it twice for a release on each side.
                        Default that of BEFORE's expectations file, or else the newest
  --user FILE           apply this file as user settings on both sides
  --managed FILE        apply this file as managed settings on both sides
  --mode MODE           compare in this permission mode; default that of the settings
  --history PATH        count the calls in these transcripts that change; may be repeated
  --format F            text (default), json or markdown
  --json                short for --format json

Exit code: 0 nothing is looser, 1 something is, 2 misuse or the sides cannot be compared.`;

const OPTIONS = {
  mode: { type: 'string' },
  history: { type: 'string', multiple: true },
  format: { type: 'string' },
} as const;

export async function diff(args: string[]): Promise<number> {
  const { values, positionals, tokens } = argumentsOf(args, OPTIONS);
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  refuseRepeats(tokens, ['user', 'managed']);
  const format = formatOf(['text', 'json', 'markdown'], values);
  const named = versionsOf(values['claude-version']);
  if (positionals.length > 2 || named.length > 2 || (positionals.length === 0 && named.length < 2))
    throw new Misuse('diff takes one or two folders, git revisions or releases. See touchstone diff --help.');
  const { listings, releases } = sidesOf(positionals);
  if (releases.length > 0 && named.length > 0) throw new Misuse('The releases are named twice.');

  const settings = { user: textOf(values.user), managed: textOf(values.managed) };
  const projects = await Promise.all(listings.map(gather));
  const sides = projects.map(({ kind, ...side }) => ({ ...side, settings }));
  const version =
    releases.length > 0 ? releases[1] : (named.at(-1) ?? (projects[0] && pinnedVersionOf(projects[0])));
  const question: Question<'compare'> = {
    ...{ kind: 'compare', version, beforeVersion: releases[0] ?? named.at(-2), mode: modeOf(values.mode) },
    before: sides.at(-2),
    after: sides.at(-1) ?? {},
    history: values.history && (await historyAt(values.history)).calls,
  };
  const answer = evaluate(question);
  if (isFailure(answer)) throw new Misuse(escapeControls(answer.error.message));
  console.log(FORMATS[format](maskReply(question, answer)));
  return answer.loosens ? 1 : 0;
}
