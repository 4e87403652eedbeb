import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import type { Scenario } from '../scenario.ts';
import type { ProcessRecord } from '../transcript.ts';
import { environment } from './session.ts';
import { resolvePath } from './workspace.ts';

const COLUMNS = 200;
/** A screen that has not changed for this long is taken to be drawn. */
const QUIET_MS = 400;
/** After this long, it is waiting for a key that the probe does not press. */
const STALLED_MS = 45_000;

const KEYS: Record<string, string> = {
  Enter: '\r',
  Escape: '\x1b',
  Tab: '\t',
  'Shift+Tab': '\x1b[Z',
  Up: '\x1b[A',
  Down: '\x1b[B',
  'Ctrl+B': '\x02',
  'Ctrl+O': '\x0f',
  'Ctrl+U': '\x15',
};
/** The empty input box, which a dialog replaces. */
const INPUT_BOX = /^─.*\n❯[^\n]*\n─/m;

const DIALOG = /esc to (cancel|exit|reject|disable)/i;
const MOST_DIALOGS = 5;
const PROMPT = /Do you want to |Would you like to /;
const PID_FILE = '/tmp/terminal.pid';

const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** The CLI under a pseudo-terminal, with its screen as a person would see it. */
export class Terminal {
  readonly child: ChildProcessWithoutNullStreams;
  readonly #screen: xterm.Terminal;
  #closed = false;
  #drawnAt = Date.now();
  #title = '';
  #turnBegan = false;
  /** The terminal takes a message before its MCP servers are up. */
  #warmUpMs: number;
  /** How long a prompt can stay on the screen before the hook in the person's place has answered it. */
  readonly #answerMs: number;

  constructor(scenario: Scenario, record: ProcessRecord, args: string[], cwd = scenario.cwd) {
    const { rows } = scenario;
    this.#screen = new xterm.Terminal({ cols: COLUMNS, rows, scrollback: 2000, allowProposedApi: true });
    this.#warmUpMs = Object.keys(scenario.mcp).length > 0 ? 2500 : 0;
    this.#answerMs = scenario.prompts === 'none' ? 0 : scenario.promptDelayMs + 8000;
    const command = `stty cols ${COLUMNS} rows ${rows}; echo $$ > ${PID_FILE}; exec /opt/cli/claude ${args.map(quoted).join(' ')}`;
    this.child = spawn('/usr/bin/script', ['-qfec', command, '/dev/null'], {
      cwd: resolvePath(scenario, cwd ?? '.'),
      env: { TERM: 'xterm-256color', ...environment(scenario) },
    });
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.on('data', (chunk: Buffer) => {
      this.#drawnAt = Date.now();
      this.#screen.write(chunk);
    });
    // The CLI asks the terminal what it can do, and waits for the answer.
    this.#screen.onData((answer) => this.child.stdin.write(answer));
    this.#screen.onTitleChange((title) => {
      this.#title = title;
      this.#turnBegan ||= this.#isBusy;
    });
    this.child.on('close', (code) => {
      record.exitCode = code;
      this.#closed = true;
    });
  }

  /** Everything drawn so far, with what has scrolled off the top. */
  text(): string {
    const { active } = this.#screen.buffer;
    const lines = Array.from({ length: active.length }, (_, row) =>
      active.getLine(row)?.translateToString(true),
    );
    return lines.join('\n').replaceAll('\u00a0', ' ').trimEnd();
  }

  /** The stretches of text that have a background colour, each with the colour's number. */
  highlights(): { text: string; background: number }[] {
    const { active } = this.#screen.buffer;
    const found: { text: string; background: number }[] = [];
    for (let row = 0; row < active.length; row++) {
      for (let column = 0, before = -1; column < COLUMNS; column++) {
        const cell = active.getLine(row)?.getCell(column);
        const background = !cell || cell.isBgDefault() ? -1 : cell.getBgColor();
        if (background >= 0 && background !== before) found.push({ text: '', background });
        const last = found.at(-1);
        if (background >= 0 && last) last.text += cell?.getChars();
        before = background;
      }
    }
    return found;
  }

  /** Waits until the condition holds, or the process ends. */
  async until(condition: () => boolean = () => false): Promise<void> {
    const from = Date.now();
    while (!this.#closed && !condition()) {
      if (Date.now() - Math.max(from, this.#drawnAt) > STALLED_MS)
        throw new Error(`The screen has stopped changing:\n${this.text().slice(-1500)}`);
      await sleep(30);
    }
  }

  /** The window's title carries a spinner while a turn runs, except that a prompt is held back for a moment after typing. */
  get #isBusy(): boolean {
    return (
      /^[^✳\w]/.test(this.#title) ||
      /Waiting for permission[^]*esc to interrupt/.test(this.text().slice(-1200))
    );
  }

  get #isPrompting(): boolean {
    return !this.#closed && PROMPT.test(this.text()) && !INPUT_BOX.test(this.text());
  }

  async settle(): Promise<void> {
    const from = Date.now();
    await this.until(
      () => !this.#isBusy && Date.now() - Math.max(from, this.#drawnAt) > QUIET_MS && this.text() !== '',
    );
  }

  async press(key: string): Promise<void> {
    this.child.stdin.write(KEYS[key] ?? key);
    await sleep(QUIET_MS);
  }

  /** Types a message into the input box. A dialog that comes first, such as one about the settings, is told to go on. Outside imports stay unapproved. */
  async type(message: string): Promise<void> {
    for (let dialogs = 0; !this.#closed && !INPUT_BOX.test(this.text()); dialogs++) {
      if (dialogs > MOST_DIALOGS) throw new Error(`A dialog does not close:\n${this.text().slice(-1500)}`);
      await this.until(() => INPUT_BOX.test(this.text()) || DIALOG.test(this.text()));
      if (!INPUT_BOX.test(this.text())) await this.#agree();
    }
    await sleep(this.#warmUpMs);
    this.#warmUpMs = 0;
    // A prompt that a hook has blocked is put back in the box.
    if (/^❯ (?!Try ")\S.*\n─/m.test(this.text())) await this.press('Ctrl+U');
    const typed = `❯ ${message.split('\n', 1)[0]?.slice(0, 20)}`;
    const copies = () => this.text().split(typed).length;
    const before = copies();
    this.child.stdin.write(`\x1b[200~${message}\x1b[201~`);
    const deadline = Date.now() + 3000;
    await this.until(() => copies() > before || Date.now() > deadline);
    await sleep(60);
    this.#turnBegan = false;
    this.child.stdin.write('\r');
  }

  /** Waits for the turn that a message starts. A busy machine is quiet before it begins, and a built-in command starts none. */
  async finishTurn(message: string): Promise<void> {
    const deadline = Date.now() + (message.startsWith('/') ? 1200 : 10_000);
    await this.until(() => this.#turnBegan || Date.now() > deadline);
    await this.settle();
    while (this.#isPrompting) {
      const answeredBy = Date.now() + this.#answerMs;
      await this.until(() => !this.#isPrompting || Date.now() > answeredBy);
      if (this.#isPrompting) return;
      await this.settle();
    }
  }

  async #agree(): Promise<void> {
    await this.settle();
    for (
      let moves = 0;
      moves < 3 && !/❯ (\d\. )?(Yes|Continue|Use this|No, disable)/.test(this.text());
      moves++
    ) {
      const before = this.text();
      await this.press('Down');
      const deadline = Date.now() + 3000;
      await this.until(() => this.text() !== before || Date.now() > deadline);
    }
    await this.press('Enter');
    await this.settle();
  }

  /** The signal goes to the CLI itself, because `script` would give it only two seconds. */
  async end(): Promise<void> {
    if (this.#closed) return;
    try {
      process.kill(Number(fs.readFileSync(PID_FILE, 'utf8')), 'SIGTERM');
    } catch (error) {
      // The CLI can have exited by itself while `script` is still closing.
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
    await once(this.child, 'close');
  }
}
