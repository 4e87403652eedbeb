import {
  code,
  isWithin,
  LIMITS,
  Refusal,
  refuseOver,
  resolvePath,
  type Call,
  type FieldPath,
} from '../base/index.ts';
import { readBash, type View } from '../bash/index.ts';
import { inSequence, plainReads, type PrintedFile } from './bash-reads.ts';
import { Workspace } from './workspace.ts';

/** A file that a call reads or changes. */
export interface Touch {
  path: string;
  how: 'read' | 'print' | 'write';
}

const MOST_PARTS = 200;

function textOf({ tool, input }: Call, name: string, field: FieldPath): string {
  const value = input[name];
  if (typeof value !== 'string' || value === '') {
    throw new Refusal(`The ${tool} call needs a ${code(name)}.`, [...field, 'input', name]);
  }
  refuseOver(value.length, LIMITS.commandCharacters, code(name), 'characters', [...field, 'input', name]);
  return value;
}

/** Carries out tool calls on the tree. Every call is taken to be allowed, and every file that it names to exist. */
export class Tools {
  readonly #workspace: Workspace;
  /** A `cd` lasts from one Bash call to the next. */
  #folder: string;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#folder = workspace.cwd;
  }

  run(call: Call, field: FieldPath): Touch[] {
    const { tool, input } = call;
    if (tool === 'Bash') return this.#bash(textOf(call, 'command', field), field);
    if (tool !== 'Read' && tool !== 'Write' && tool !== 'Edit') {
      this.#workspace.caveat({
        text: `${code(tool)} calls were not measured. They are taken to load nothing.`,
      });
      return [];
    }
    const { tree } = this.#workspace;
    const path = this.#resolve(textOf(call, 'file_path', field));
    if (tree.isFolder(path)) return [];
    if (tool === 'Read') return [{ path, how: 'read' }];
    const { content = '', old_string = '', new_string = '' } = input;
    const text = (value: unknown) => (typeof value === 'string' ? value : '');
    const edited = () => (tree.get(path)?.text ?? '').replace(text(old_string), () => text(new_string));
    tree.write(path, tool === 'Write' ? text(content) : edited(), [...field, 'input']);
    return [{ path, how: 'write' }];
  }

  #resolve(path: string): string {
    return resolvePath(this.#folder, path, this.#workspace.home);
  }

  #bash(command: string, field: FieldPath): Touch[] {
    if ((command.match(/[({`;&\n]/g)?.length ?? 0) > MOST_PARTS) {
      const message = `The command has over ${MOST_PARTS} parts, which is Touchstone's limit here.`;
      throw new Refusal(message, [...field, 'input', 'command']);
    }
    const view = readBash(command, this.#workspace.home).written();
    const reads = plainReads(command, view);
    if (!reads) {
      this.#followCd(view);
      return [];
    }
    return reads
      .filter((file) => this.#printsSomething(file))
      .map(({ path }): Touch => ({ path: this.#resolve(path), how: 'print' }))
      .filter(({ path }) => !this.#workspace.tree.isFolder(path));
  }

  #printsSomething({ path, search, firstLine = 1 }: PrintedFile): boolean {
    const text = this.#workspace.tree.get(this.#resolve(path))?.text;
    if (!search) return text === undefined || firstLine <= text.split('\n').length;
    const { pattern, ignoreCase } = search;
    if (text !== undefined && /^[\w -]+$/.test(pattern)) {
      return ignoreCase ? text.toLowerCase().includes(pattern.toLowerCase()) : text.includes(pattern);
    }
    this.#workspace.caveat({ text: `The search for ${code(pattern)} is taken to find a line.` });
    return true;
  }

  #followCd(view: View): void {
    const { cwd } = this.#workspace;
    for (const { words } of inSequence(view)) {
      const [name, target] = words;
      if (name === 'cd' && target !== undefined) this.#folder = this.#resolve(target);
    }
    if (!isWithin(this.#folder, cwd)) this.#folder = cwd;
  }
}
