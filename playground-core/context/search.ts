import { code, gitignoreMatch, isWithin, relativeTo, type Step } from '../base/index.ts';
import { fileTypeOf } from './file-types.ts';
import { isTooLarge, type InstructionFile } from './instruction-file.ts';
import { isRule } from './paths.ts';
import { Workspace } from './workspace.ts';

export type InstructionScope = 'managed' | 'user' | 'project' | 'local' | 'memory';

/** A file that is about to reach the model, and why. */
export interface Found {
  path: string;
  scope: InstructionScope;
  content: string;
  reason: Step;
  importedBy?: string;
  /** The path by which it was found, where that leads through a link. */
  link?: string;
}
type Visited = Found & Pick<InstructionFile, 'patterns'>;

const MOST_HOPS = 4;

/** One pass over the places where instructions live. It visits each file at most once. */
export class Search {
  readonly #workspace: Workspace;
  readonly #approvalCounts: boolean;
  #visited = new Set<string>();

  /** `approvalCounts` says whether approved imports may come from outside the working directory. */
  constructor(workspace: Workspace, { approvalCounts }: { approvalCounts: boolean }) {
    this.#workspace = workspace;
    this.#approvalCounts = approvalCounts;
  }

  /** A search that skips what this one has visited, and leaves no trace in it. */
  fork(): Search {
    const copy = new Search(this.#workspace, { approvalCounts: this.#approvalCounts });
    copy.#visited = new Set(this.#visited);
    return copy;
  }

  /** A file, then its imports, depth first. `chain` holds the files that imported it. */
  file(written: string, scope: InstructionScope, reason: Step, chain: string[] = []): Visited[] {
    const workspace = this.#workspace;
    const path = workspace.tree.links.real(written);
    const text = workspace.tree.get(path)?.text;
    if (chain.includes(path)) workspace.cycles.add(`${chain.at(-1)} ${path}`);
    if (text === undefined || this.#visited.has(path)) return [];
    const barred =
      (written === path ? undefined : this.#whyLinkBarred(written, path, scope)) ??
      this.#whyBarred(path, text, scope, chain);
    if (barred) return this.#skip(path, barred);
    this.#visited.add(path);
    const file = workspace.read(path);
    if (!file?.content) {
      const text = 'Nothing is left of it once frontmatter and block comments are taken out.';
      return this.#skip(path, { text, claim: 'empty-instruction-file-skipped' });
    }
    const imported: Step = {
      text: `Imported by ${workspace.show(path)}.`,
      claim: 'imports-load-with-importer',
    };
    return [
      {
        path,
        scope,
        reason,
        content: file.content,
        patterns: file.patterns,
        importedBy: chain.at(-1),
        ...(written !== path && { link: written }),
      },
      ...file.imports.flatMap(({ target }) =>
        this.file(workspace.resolveImport(path, target), scope, imported, [...chain, path]),
      ),
    ];
  }

  /** The rules under `folder` that have no `paths`. Each imported file counts as a rule of its own. */
  plainRules(folder: string, scope: InstructionScope, reason: Step): Found[] {
    return this.#rules(folder, scope, reason).filter(({ patterns }) => patterns.length === 0);
  }

  /** The rules under `folder` whose `paths`, counted from `base`, match `touched`. */
  matchingRules(folder: string, scope: InstructionScope, base: string, touched: string): Found[] {
    const relative = relativeTo(base, touched) ?? '';
    const reasonFor = (pattern: string): Step => ({
      text: `Its \`paths\` pattern ${code(pattern)} matches ${code(relative)}.`,
      claim: 'path-rules-load-on-match',
    });
    return this.#rules(folder, scope, reasonFor('')).flatMap((rule) => {
      const pattern = gitignoreMatch(rule.patterns, relative);
      return pattern === undefined ? [] : [{ ...rule, reason: reasonFor(pattern) }];
    });
  }

  #rules(folder: string, scope: InstructionScope, reason: Step): Visited[] {
    return this.#workspace.tree
      .filesUnder(`${folder}/.claude/rules`)
      .filter((path) => path.endsWith('.md'))
      .flatMap((path) => this.file(path, scope, reason));
  }

  #whyLinkBarred(link: string, path: string, scope: InstructionScope): Step | undefined {
    const workspace = this.#workspace;
    const mayLeave = scope === 'user' || (this.#approvalCounts && workspace.outsideImportsApproved);
    if (!isRule(link) || mayLeave || isWithin(path, workspace.cwd))
      return scope === 'managed' ? undefined : workspace.exclusionOf(link);
    return {
      text: `${workspace.show(link)} links to it, but it is outside the working directory.`,
      claim: 'linked-rules-stay-inside',
    };
  }

  #whyBarred(path: string, text: string, scope: InstructionScope, chain: string[]): Step | undefined {
    const workspace = this.#workspace;
    const importer = chain.at(-1);
    const imports = `${workspace.show(importer ?? path)} imports it, but`;
    const mayLeave = scope === 'user' || (this.#approvalCounts && workspace.outsideImportsApproved);
    if (importer && !mayLeave && !isWithin(path, workspace.cwd)) {
      const outside = `${imports} it is outside the working directory`;
      return this.#approvalCounts
        ? {
            text: `${outside}, and nobody has approved such imports.`,
            claim: 'outside-imports-need-approval',
          }
        : { text: `${outside}, and the importer loads on demand.`, claim: 'on-demand-imports-stay-inside' };
    }
    if (chain.length > MOST_HOPS) {
      return {
        text: `${imports} that is a fifth hop, and four is the limit.`,
        claim: 'imports-stop-at-four-hops',
      };
    }
    const exclusion = scope === 'managed' ? undefined : workspace.exclusionOf(path);
    if (exclusion) return exclusion;
    const type = fileTypeOf(path);
    if (type === 'unmeasured') {
      const text = `The extension of ${workspace.show(path)} was not measured. It is taken not to be imported.`;
      workspace.caveat({ text, claim: 'imports-need-known-extension' });
    }
    if (type !== 'text') {
      return {
        text: `${imports} files of this type are not imported.`,
        claim: 'imports-need-known-extension',
      };
    }
    return isTooLarge(text) ? { text: 'It is over 4 MiB.', claim: 'claude-md-size-limit' } : undefined;
  }

  #skip(path: string, reason: Step): [] {
    if (!this.#workspace.skipped.has(path)) this.#workspace.skipped.set(path, reason);
    return [];
  }
}
