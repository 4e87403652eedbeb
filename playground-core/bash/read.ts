import { parse, type ParsedScript } from 'unbash';
import { DEFAULT_DIRECTORIES } from '../base/index.ts';
import { joinedTextOf } from './joined.ts';
import { refuseOversizedCommand } from './limits.ts';
import { rawTextIn } from './lookalikes.ts';
import { notPlainAt } from './plain.ts';
import { ScriptReader } from './script-reader.ts';
import type { Knowledge } from './variables.ts';
import { featureOf, isOpaque, opaqueFeatureOf, type View } from './view.ts';

const LONGEST_FOLLOWED = 10_000;

/** One line, parsed once. Each view is worked out when it is first asked for. */
export interface Reading {
  text: string;
  written: () => View;
  /**
   * With the values that the line itself gives its variables put in, and `$PWD` if the directory is known.
   * One opaque feature or subshell, and Claude Code puts in none: this is then the written view.
   */
  resolved: () => View;
}

function viewOf(text: string, tree: ParsedScript, knowledge: Knowledge): View {
  const reader = new ScriptReader(text, knowledge);
  const { commands, features } = reader.view;
  if (text.length > LONGEST_FOLLOWED)
    reader.noteOpaque(tree, 'a command of over 10,000 characters', 'too-long');
  reader.read(tree);
  const rawText = rawTextIn(text);
  if (rawText) reader.noteOpaque(rawText, rawText.what, 'raw-text');
  if (tree.commands.length === 1 && tree.commands[0]?.command.type === 'Pipeline')
    reader.note('whole-pipeline', tree);
  const notPlain = notPlainAt(text, tree);
  if (notPlain !== undefined) reader.note('not-plain', { pos: notPlain, end: text.length });
  if (!features.some(isOpaque)) for (const command of commands) command.fixedWords = undefined;
  commands.sort((a, b) => a.start - b.start);
  return { ...reader.view, joined: () => joinedTextOf(text, tree) };
}

function read(text: string, home: string, cwd?: string): Reading {
  refuseOversizedCommand(text);
  const tree = parse(text);
  const views: { written?: View; resolved?: View } = {};
  const written = () => (views.written ??= viewOf(text, tree, { home, followsAssignments: false }));
  function resolve(): View {
    if (!/[$`]/.test(text)) return written();
    const view = viewOf(text, tree, { home, cwd, followsAssignments: true });
    const opaque = opaqueFeatureOf(view);
    // What stopped the resolving comes first, since a variable before it would have been no trouble.
    if (opaque) return { ...written(), features: [opaque, ...written().features] };
    return featureOf(view, 'subshell') ? written() : view;
  }
  return { text, written, resolved: () => (views.resolved ??= resolve()) };
}

let latest: { home: string; cwd?: string; reading: Reading } | undefined;

/** The latest reading is kept, because an answer checks its line under other rules and modes too. Never change one. */
export function readBash(text: string, home = DEFAULT_DIRECTORIES.home, cwd?: string): Reading {
  if (latest?.reading.text !== text || latest.home !== home || latest.cwd !== cwd)
    latest = { home, cwd, reading: read(text, home, cwd) };
  return latest.reading;
}
