#!/usr/bin/env node
import { setRegexGuard } from '#core';
import { NEWEST_VERSION, OLDEST_VERSION } from '#core/versions';
import manifest from '../../package.json' with { type: 'json' };
import { check } from './check/index.ts';
import { diff } from './diff/index.ts';
import { evalLines } from './eval.ts';
import { isMisuse, Misuse } from './misuse.ts';
import { regexTimeout } from './regex-timeout.ts';
import { serve } from './serve.ts';
import { suggest } from './suggest/index.ts';

const USAGE = `Usage: touchstone <command> [options]

  check [DIR]           review a project's Claude Code files and run its expectations
  diff BEFORE [AFTER]   say what became looser or stricter, between folders, revisions or releases
  suggest PATH…         replay your transcripts, and recommend rules that save prompts
  eval                  answer JSON questions, one on each line of standard input
  serve [--port N]      serve the reference and playgrounds on loopback

  -h, --help            this text, or a command's own after its name
  -v, --version         Touchstone's version

Measured on Claude Code ${OLDEST_VERSION} to ${NEWEST_VERSION}.`;

const COMMANDS = new Map<string, (args: string[]) => number | Promise<number>>([
  ['check', check],
  ['diff', diff],
  ['suggest', suggest],
  ['eval', evalLines],
  ['serve', serve],
]);

async function main([name, ...args]: string[]): Promise<number> {
  const command = COMMANDS.get(name ?? '');
  if (command) return command(args);
  if (name === '--version' || name === '-v') console.log(manifest.version);
  else if (name === '--help' || name === '-h') console.log(USAGE);
  else
    throw new Misuse(
      name === undefined ? USAGE : `Unknown command ${JSON.stringify(name)}. See touchstone --help.`,
    );
  return 0;
}

setRegexGuard(regexTimeout);

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!isMisuse(error)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
