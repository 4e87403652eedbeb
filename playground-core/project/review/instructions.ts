import { baseName, code, spansIn, unlessRefused, type FieldPath, type Problem } from '../../base/index.ts';
import { instructionDiagnostics } from '../../context/checks.ts';
import { fileTypeOf } from '../../context/file-types.ts';
import { readInstructionFile } from '../../context/instruction-file.ts';
import { withoutPunctuation } from '../../context/mentions.ts';
import { isInstructionName, isRule, ownerOf } from '../../context/paths.ts';
import { contextQuestionSchema } from '../../context/question.ts';
import { Search } from '../../context/search.ts';
import { Workspace } from '../../context/workspace.ts';
import { SETTINGS_PATHS } from '../../settings/index.ts';
import type { Found } from './answer.ts';
import { absolute, isOutside, join, parentOf, ROOT, tidy } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import { placed, withinLimits, type Review } from './context.ts';
import { deadPatterns, matchesSomething } from './patterns.ts';
import { linksAt } from './settings/session.ts';

const CLAUDE_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md'];

/** The files that load with no import. An `AGENTS.md` does only in the place of a `CLAUDE.md`. */
function startsOf({ layout, checkout, behaviour }: Review): string[] {
  const hasClaudeMd = (folder: string) => CLAUDE_NAMES.some((name) => checkout.has(join(folder, name)));
  return layout.instructions.filter((path) => {
    if (!isInstructionName(absolute(path))) return false;
    const isFallback = baseName(path) === 'AGENTS.md' && !isRule(absolute(path));
    return !isFallback || (behaviour.agentsMd && !hasClaudeMd('') && !hasClaudeMd(parentOf(path)));
  });
}

const targetOf = (importer: string, target: string) =>
  /^[/~]/.test(target) ? tidy(target) : join(parentOf(importer), target);
const ownerFolderOf = (path: string) => tidy(ownerOf(absolute(path)));

/** The instruction files and all that they import, by their real paths. An import that is not Markdown is left unread. */
export function instructionTexts(review: Review): { texts: Map<string, string>; refused: Found[] } {
  const { checkout, version, layout } = review;
  const texts = new Map<string, string>();
  const paths = new Set(
    layout.instructions
      .filter((path) => isInstructionName(absolute(path)))
      .map((path) => checkout.real(path)),
  );
  const named = new Set(paths);
  const refused: Found[] = [];
  for (const path of paths) {
    const text = named.has(path) || /\.md$/i.test(path) ? checkout.text(path) : '-';
    const field = checkout.field(path);
    if (text === undefined) continue;
    const findings = withinLimits(field, () => {
      for (const { target } of readInstructionFile(text, version, field).imports)
        for (const name of [target, withoutPunctuation(target)].map((one) => targetOf(path, one)))
          if (checkout.presence(name) === 'file') paths.add(checkout.real(name));
      texts.set(path, text);
      return [];
    });
    refused.push(...findings);
  }
  return { texts, refused };
}

/** Problems with each rule's `paths`. Those under another tool's key are looked up too, for the sake of their fix. */
export function patternFindings(review: Review): Found[] {
  const { checkout, version } = review;
  return review.layout.instructions
    .filter((path) => isRule(absolute(path)))
    .flatMap((path) => {
      const text = checkout.text(path) ?? '';
      const [file, renamed] = [text, text.replace(/^(globs|applyTo|path):/m, 'paths:')].map((one) =>
        unlessRefused(() => readInstructionFile(one, version, [])),
      );
      if (!file?.patterns.length) matchesSomething(checkout, ownerFolderOf(path), renamed?.patterns ?? []);
      return file ? review.at(path, ...deadPatterns(checkout, ownerFolderOf(path), file)) : [];
    });
}

function misnamed(path: string, { checkout, layout }: Review): Problem[] {
  const [name, folder] = [baseName(path), parentOf(path)];
  const problem = (message: string, severity: Problem['severity']) => [
    reviewProblem({ code: 'misnamed-instructions', message, severity }),
  ];
  if (absolute(path).includes('/.claude/rules/'))
    return isRule(absolute(path))
      ? []
      : problem('A rule’s name must end in `.md`, so this file never loads.', 'warning');
  if (absolute(path).endsWith('/.claude/CLAUDE.local.md'))
    return problem('`CLAUDE.local.md` is read beside the `.claude` folder, not inside it.', 'warning');
  const isClaude = /^claude/i.test(name);
  const meant = isClaude ? (/local/i.test(name) ? 'CLAUDE.local.md' : 'CLAUDE.md') : 'AGENTS.md';
  const isAtSession = layout.folders.includes(baseName(folder) === '.claude' ? parentOf(folder) : folder);
  const isCopy = checkout.real(join(folder, meant)) === checkout.real(path);
  // Elsewhere, such a name is as likely to be a page about Claude or about agents.
  if (name === meant || isCopy || (!isAtSession && (!isClaude || name === name.toLowerCase()))) return [];
  if (!isClaude && CLAUDE_NAMES.some((one) => checkout.has(one))) return [];
  return problem(
    `${code(name)} does not load on Linux. The name is ${code(meant)}.`,
    isClaude && isAtSession ? 'warning' : 'info',
  );
}

/** Imports whose file is there and does not load, or whose name is plainly that of a file that is not there. */
function lostImports(
  workspace: Workspace,
  importer: string,
  loaded: Set<string>,
  { checkout }: Review,
): Problem[] {
  const text = workspace.tree.get(importer)?.text ?? '';
  return (workspace.read(importer)?.imports ?? []).flatMap(({ written, target }) => {
    const path = workspace.tree.links.real(workspace.resolveImport(importer, target));
    const start = Math.max(0, text.indexOf(`@${written}`));
    const span = spansIn(text)(start, start + written.length + 1);
    const reason = workspace.skipped.get(path);
    const isMeant =
      workspace.exclusionOf(path) ?? (!workspace.read(path)?.content || fileTypeOf(path) === 'unmeasured');
    if (reason && !loaded.has(path) && !isMeant)
      return reviewProblem({
        code: 'instructions-not-loaded',
        message: `${code(`@${written}`)} does not load. ${reason.text}`,
        claim: reason.claim,
        span,
      });
    const isFileName =
      /^[\w-].*(\/.*\.\w+|\.(json|ya?ml|txt|toml))$/.test(target) &&
      !target.endsWith('.md') &&
      fileTypeOf(target) === 'text';
    if (!isFileName || checkout.presence(tidy(path)) !== 'missing') return [];
    return {
      severity: 'info',
      code: 'missing-import',
      message: `${code(`@${written}`)} names ${workspace.show(path)}, which is not in the tree.`,
      claim: 'missing-import-is-silent',
      span,
    };
  });
}

function loadingFindings(review: Review, texts: Map<string, string>): Found[] {
  const { checkout, version } = review;
  const files = Object.fromEntries([...texts].map(([path, text]) => [absolute(path), text]));
  const excludes = checkout.text(SETTINGS_PATHS.project);
  const question = (more = {}) =>
    contextQuestionSchema.parse({
      kind: 'context',
      version,
      files: { ...files, ...more },
      symlinks: linksAt(review, '', ROOT),
    });
  const workspace =
    (excludes &&
      unlessRefused(() => new Workspace(question({ [absolute(SETTINGS_PATHS.project)]: excludes })))) ||
    new Workspace(question());
  const starts = startsOf(review);
  // Each file is followed on its own, so that hops are counted from it.
  const loaded = new Set(
    starts.flatMap((path) =>
      new Search(workspace, { approvalCounts: true })
        .file(absolute(path), 'project', { text: '', claim: 'claude-md-load-order' })
        .map((found) => found.path),
    ),
  );
  const fieldOf = ([, path]: FieldPath) => checkout.field(tidy(String(path)));
  const isOutOfSight = (target: string) => checkout.presence(tidy(target)) !== 'missing';
  const links = starts.flatMap((path) => {
    const reason =
      isRule(absolute(path)) &&
      isOutside(checkout.real(path)) &&
      workspace.skipped.get(absolute(checkout.real(path)));
    const message =
      'This rule is a link to a file outside the project, so it loads only for those who approve outside imports.';
    return reason
      ? {
          ...reviewProblem({ code: 'instructions-not-loaded', message, claim: reason.claim }),
          field: ['files', path],
        }
      : [];
  });
  return [
    ...instructionDiagnostics(workspace, loaded, {
      rules: new Set(
        starts.filter((path) => isRule(absolute(path))).map((path) => absolute(checkout.real(path))),
      ),
      isOutOfSight,
    })
      .filter(({ field, code }) => loaded.has(String(field[1])) && code !== 'import-cycle')
      .map((found) => placed(found, fieldOf)),
    ...[...loaded].flatMap((path) => review.at(tidy(path), ...lostImports(workspace, path, loaded, review))),
    ...links,
  ];
}

export function instructionFindings(review: Review): Found[] {
  const { texts, refused } = instructionTexts(review);
  const names = review.layout.instructions
    .filter((path) => !texts.has(review.checkout.real(path)) || path.endsWith('.claude/CLAUDE.local.md'))
    .flatMap((path) => review.at(path, ...misnamed(path, review)));
  const findings = [
    ...withinLimits([], () => loadingFindings(review, texts)),
    ...patternFindings(review),
    ...names,
  ];
  return [...refused, ...findings.map((found): Found => ({ ...found, closer: { kind: 'context' } }))];
}
