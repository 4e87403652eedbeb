import { isWithin, type Call, type FieldPath, type Step } from '../base/index.ts';
import { Tools, type Touch } from './calls.ts';
import { launch } from './launch.ts';
import { agentsFilesFor, instructionsFor, instructionsForAdded } from './on-demand.ts';
import { isInstructionName } from './paths.ts';
import type { Found } from './search.ts';
import { Workspace } from './workspace.ts';

/** What one step did: the files that it brought in, and the rule at work. */
export interface Outcome {
  joined: Found[];
  note: Step;
}

const RESTORED_FILES = 5;

const NOTES = {
  launch: {
    text: 'Managed, user and project instructions are put together, from the broadest to the most specific.',
    claim: 'claude-md-load-order',
  },
  read: {
    text: 'A read loads the instructions of the folders on the way to the file, and the rules that match it.',
    claim: 'nested-claude-md-loads-on-demand',
  },
  write: {
    text: 'Write and Edit load the same instructions as Read.',
    claim: 'write-and-edit-load-instructions',
  },
  print: {
    text: 'A command that plainly prints a file counts as a read.',
    claim: 'bash-reads-load-instructions',
  },
  noWrite: {
    text: 'On this version Write and Edit load nothing.',
    claim: 'write-and-edit-load-instructions',
  },
  noPrint: { text: 'On this version no Bash command loads anything.', claim: 'bash-reads-load-instructions' },
  noFile: {
    text: 'Only a call that reads or writes one of the files loads anything. Pipes, redirects and globs do not count.',
    claim: 'other-bash-commands-load-nothing',
  },
  outside: {
    text: 'A file outside the working directory loads nothing.',
    claim: 'outside-files-load-nothing',
  },
  added: {
    text: 'A file in an additional directory loads only the matching rules of folders above the working directory.',
    claim: 'outside-files-load-nothing',
  },
  compact: {
    text: 'The launch files are read again. Files loaded on demand leave, unless they are among the five newest in use.',
    claim: 'compact-reloads-launch-files',
  },
} satisfies Record<string, Step>;

/** The instruction files in the model's context, as a session goes on. */
export class Session {
  /** In the order in which the model reads them. */
  context = new Map<string, Found>();
  /** The project file that keeps every `AGENTS.md` out, if there is one. */
  claudeMd: string | undefined;

  readonly #workspace: Workspace;
  readonly #tools: Tools;
  /** The files that Claude Code remembers having seen, which are those that `/compact` can bring back. */
  #inUse = new Set<string>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#tools = new Tools(workspace);
  }

  start(): Outcome {
    const { found, claudeMd } = launch(this.#workspace);
    this.claudeMd = claudeMd;
    this.context = new Map();
    return { joined: this.#join(found), note: NOTES.launch };
  }

  call(call: Call, field: FieldPath): Outcome {
    const outcomes = this.#tools.run(call, field).map((touch) => this.#touch(touch));
    return { joined: outcomes.flatMap(({ joined }) => joined), note: outcomes[0]?.note ?? NOTES.noFile };
  }

  compact(): Outcome {
    const { tree, behaviour } = this.#workspace;
    const before = this.context;
    const { joined: reloaded } = this.start();
    const candidates = [...this.#inUse].filter((path) => !this.context.has(path));
    const changed = (path: string) => tree.get(path)?.changed ?? -1;
    const newest = candidates.sort((a, b) => changed(b) - changed(a)).slice(0, RESTORED_FILES);
    this.#inUse = new Set(newest);
    const reason: Step = {
      text: 'It is one of the five most recently changed files that the session had used.',
      claim: 'compact-restores-five-files',
    };
    const restored = newest.flatMap((path) => {
      const found = before.get(path);
      return found ? [{ ...found, reason }] : [];
    });
    if (candidates.length > RESTORED_FILES) {
      const text =
        'What `/compact` brings back depends on modification times. Files listed later count as newer.';
      this.#workspace.caveat({ text, claim: reason.claim });
    }
    this.context = new Map();
    const joined = behaviour.restoredFilesFirst ? [...restored, ...reloaded] : [...reloaded, ...restored];
    return { joined: this.#join(joined), note: NOTES.compact };
  }

  #touch({ path, how }: Touch): Outcome {
    const workspace = this.#workspace;
    const { behaviour } = workspace;
    this.#inUse.add(path);
    const opened = how === 'write' ? [] : this.#join(this.#opened(path));
    if (how === 'write' && !behaviour.writesLoadInstructions) return { joined: opened, note: NOTES.noWrite };
    if (how === 'print' && !behaviour.bashLoadsInstructions) return { joined: opened, note: NOTES.noPrint };
    const isInside = isWithin(path, workspace.cwd);
    if (!isInside && !workspace.isInAdded(path)) return { joined: opened, note: NOTES.outside };

    const applying = (isInside ? instructionsFor : instructionsForAdded)(workspace, path);
    const usual = applying.filter((found) => !this.#inUse.has(found.path));
    const readsAgents = isInside && behaviour.agentsMd && !this.claudeMd && how === 'read';
    const agents = readsAgents ? agentsFilesFor(workspace, path) : [];
    for (const found of usual) this.#inUse.add(found.path);
    const added = behaviour.nestedAgentsMdFirst ? [...agents, ...usual] : [...usual, ...agents];
    return { joined: [...opened, ...this.#join(added)], note: NOTES[isInside ? how : 'added'] };
  }

  /** An instruction file that Claude opens itself reaches the model as the call's result. */
  #opened(path: string): Found[] {
    const content = this.#workspace.tree.get(path)?.text;
    if (!content || !isInstructionName(path)) return [];
    const reason: Step = { text: 'The call opens this very file.', claim: 'instruction-files-load-once' };
    return [{ path, content, reason, scope: 'project' }];
  }

  #join(files: Found[]): Found[] {
    return files.filter((file) => !this.context.has(file.path) && this.context.set(file.path, file));
  }
}
