import fs from 'node:fs';
import { EXPECTATIONS_PATH, whyNotACode } from '#core/readers';
import { escapeControls } from '../controls.ts';
import { Misuse } from '../misuse.ts';
import { argumentsOf, formatOf, refuseRepeats, versionsOf } from '../options.ts';

export const USAGE = `Usage: touchstone check [DIR] [options]

Reviews the Claude Code configuration of the project in DIR (default: the current folder):
its settings, hooks, instructions, skills, MCP servers and plugins. It also runs the
project's expectations. Without --run-hooks it executes nothing.

  --expectations FILE   the expectations to run; default DIR/${EXPECTATIONS_PATH}, if it exists
  --user FILE           also apply this file as user settings
  --managed FILE        also apply this file as managed settings
  --claude-version V    check for this release, as "claude --version" prints it; may be
                        repeated; default that of the expectations file, or else the newest
  --run-hooks           run the project's command hooks on the expectations' calls, and use
                        their answers. Only for a project whose code you would run
  --fix                 apply the fixes that cannot loosen anything, and show the changes
  --ignore CODE         leave out findings with this code; may be repeated
  --strict              fail on notes too
  --format F            text (default), json, github or sarif
  --json                short for --format json

Exit code: 0 passed, 1 errors or warnings, 2 misuse.`;

const OPTIONS = {
  expectations: { type: 'string' },
  'run-hooks': { type: 'boolean' },
  fix: { type: 'boolean' },
  ignore: { type: 'string', multiple: true },
  strict: { type: 'boolean' },
  format: { type: 'string' },
} as const;

const FORMATS = ['text', 'json', 'github', 'sarif'] as const;

export function optionsOf(args: string[]) {
  const { values, positionals, tokens } = argumentsOf(args, OPTIONS);
  const [root = '.', extra] = positionals;
  const unknown = values.ignore?.map(whyNotACode).find(Boolean);
  if (extra !== undefined) throw new Misuse('check takes one folder. See touchstone check --help.');
  if (!fs.existsSync(root) || !fs.statSync(root).isDirectory())
    throw new Misuse(`${escapeControls(root)} is not a folder.`);
  if (unknown) throw new Misuse(`--ignore: ${escapeControls(unknown)}`);
  refuseRepeats(tokens, ['expectations', 'user', 'managed']);
  return {
    ...values,
    root,
    format: formatOf(FORMATS, values),
    versions: versionsOf(values['claude-version']),
  };
}

export type Options = ReturnType<typeof optionsOf>;
