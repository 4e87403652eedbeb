import { flagsOf, readArguments } from './arguments.ts';

const PRINTING = flagsOf('-n --quiet --silent -E -r --regexp-extended -z --posix');
const SUBSTITUTING = flagsOf('-E -r --regexp-extended --posix -i --in-place');

const PRINTS_LINES = /^(\d+(,\d+)?)?p$/;
const SUBSTITUTES = /^s\/[^/]*\/[^/]*\/[gpiImM]*[1-9]?[gpiImM]*$/;

/** Text that could hide another of sed's commands. */
function looksRisky(script: string): boolean {
  return /[^ -~]|[{};]|\/!|^[wWeE]|^[acirR]$/.test(script) || (/y./.test(script) && /[wWeE]/.test(script));
}

/** The two forms of `sed` that Claude Code recognises: printing lines by number, and one substitution. */
export function sedForm(args: readonly string[]): 'prints' | 'filters' | 'edits' | undefined {
  const printing = readArguments(args, PRINTING);
  const isQuiet = printing.given.some(([flag]) => /^(-n|--quiet|--silent)$/.test(flag));
  const commands = printing.operands[0]?.split(';') ?? [''];
  if (!printing.stray && isQuiet && commands.every((command) => PRINTS_LINES.test(command.trim())))
    return 'prints';

  const { operands, given, stray } = readArguments(args, SUBSTITUTING);
  const [script = '', ...files] = operands;
  if (stray || !SUBSTITUTES.test(script) || looksRisky(script)) return undefined;
  const inPlace = given.some(([flag]) => /^(-i|--in-place)$/.test(flag));
  // BSD sed would take the script for the suffix of `-i`, and the first file for the script.
  if (inPlace && looksRisky(files[0] ?? '')) return undefined;
  return inPlace || files.length > 0 ? 'edits' : 'filters';
}

export const sedOnlyPrints = (args: readonly string[]) => ['prints', 'filters'].includes(sedForm(args) ?? '');
