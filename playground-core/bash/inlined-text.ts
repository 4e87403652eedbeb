// `"$(cat <<'EOF' … EOF)"`, the usual way to pass a commit message, which Claude Code reads as its text.
import type { ParsedScript } from 'unbash';
import { AWK_RUNS_CODE } from '../catalog/index.ts';

/** The text, if the script is no more than `cat` of a here-document with a quoted marker. */
export function inlinedTextOf(script: ParsedScript | undefined, written: string): string | undefined {
  const command = script?.commands.length === 1 ? script.commands[0]?.command : undefined;
  if (command?.type !== 'Command' || command.name?.text !== 'cat' || command.suffix.length !== 1)
    return undefined;
  const [redirect] = command.redirects;
  if (redirect?.type !== 'HereDoc' || !redirect.delimiter?.quoted || /^[^\n]*<<-/.test(written))
    return undefined;
  return redirect.body.text.trimEnd();
}

/** Whether no release takes the text for an argument. `before` is what precedes it in its word. */
export function isSuspect(text: string, before: string): boolean {
  return (
    (text.includes('\n') && /^-\S/.test(before + text)) ||
    /\/proc\/.*\/environ/.test(text) ||
    // A row of a Markdown table with a quote mark in it is enough.
    AWK_RUNS_CODE.test(text)
  );
}

const OPENING = String.raw`\$\(\s*cat\s*<<\s*['"]`;
const ALONE = new RegExp(`^"${OPENING}`);
const NAMED = new RegExp(String.raw`^(\w[\w.[\]-]*="|"\w[\w.[\]-]*=|--?[\w-]+=")${OPENING}`);
const MESSAGE_OPTION = /^(-[a-z]*m|--(message|body|title|description|notes|subject|comment))$/;

/** Whether newer releases take a word for a message. `earlier` are the words before it. */
export function readsAsMessage(word: string, texts: string[], earlier: string[]): boolean {
  const [text = '', second] = texts;
  const [program = '', previous = ''] = [earlier[0], earlier.at(-1)];
  if (second !== undefined || !word.endsWith(')"')) return false;
  if (!ALONE.test(word)) return NAMED.test(word);
  if (/^-\S/.test(text)) return false;
  if (text.includes('\n')) return program !== 'printf';
  return (
    MESSAGE_OPTION.test(previous) ||
    (/\s/.test(text) && (previous.startsWith('-') || /^(echo|printf)$/.test(program)))
  );
}
