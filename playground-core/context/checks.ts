import { code, diagnoseFile, spansIn, type Diagnostic, type Problem, type Span } from '../base/index.ts';
import { instructionProblem } from './codes.ts';
import { readInstructionFile, type InstructionFile } from './instruction-file.ts';
import { withoutPunctuation } from './mentions.ts';
import { isInstructionName, isRule } from './paths.ts';
import { Workspace } from './workspace.ts';

interface Subject {
  path: string;
  text: string;
  file: InstructionFile;
  workspace: Workspace;
  around: Around;
}

/** What a caller knows of the project beyond the question's tree. */
interface Around {
  /** The files that links make rules of. */
  rules?: Set<string>;
  /** Whether a path that the tree lacks could exist all the same. */
  isOutOfSight?: (path: string) => boolean;
}

const MOST_PER_FILE = 20;

/** What other tools call `paths`, and a slip of the hand. */
const MISNAMED_PATHS = ['globs', 'applyTo', 'path'];

const changing =
  ({ start, end }: Span, change: (part: string) => string) =>
  (text: string) =>
    text.slice(0, start) + change(text.slice(start, end)) + text.slice(end);

function* frontmatterProblems({ text, file: { frontmatter } }: Subject): Generator<Problem> {
  const { status, error, block, fields } = frontmatter;
  if (status === 'invalid' && error && block) {
    const quoted = changing(block, (yaml) =>
      yaml.replace(/^([ \t]*- +)([*{!][^"\r\n]*?)(?=[ \t]+#|[ \t]*\r?$)/gm, '$1"$2"'),
    );
    yield instructionProblem({
      code: 'invalid-frontmatter',
      message: `The frontmatter is not valid YAML (${error.message}), so the rule loads in every session.`,
      span: error.span,
      label: 'Quote the patterns',
      repair: quoted,
    });
  }
  if (!block && /^\s*---[ \t]*[\r\n]+(?:[^\r\n]+[\r\n]+){0,9}paths:/.test(text.slice(0, 2000))) {
    yield instructionProblem({
      code: 'invalid-frontmatter',
      message:
        'Frontmatter needs `---` alone on the first line, and another to close it. As it is, the rule loads in every session.',
      span: spansIn(text)(0, 0),
      claim: 'rule-frontmatter-needs-its-fences',
    });
  }
  const misnamed = MISNAMED_PATHS.map((key) => fields.get(key)).find(Boolean);
  if (misnamed && !fields.has('paths')) {
    yield instructionProblem({
      code: 'misnamed-paths',
      message: `Only \`paths\` ties a rule to files. With ${code(misnamed.key)} it loads in every session.`,
      span: misnamed.keySpan,
      // Another tool's `alwaysApply` says that the rule is meant for every session.
      repair:
        fields.get('alwaysApply')?.value === true ? undefined : changing(misnamed.keySpan, () => 'paths'),
      label: 'Rename it to `paths`',
    });
  }
}

function* patternProblems({ file }: Subject): Generator<Problem> {
  const span = file.frontmatter.fields.get('paths')?.valueSpan;
  if (!span) return;
  const dotted = file.paths.find((pattern) => pattern.startsWith('./'));
  if (dotted) {
    yield instructionProblem({
      code: 'dot-slash-pattern',
      message: `${code(dotted)} matches nothing, because it starts with \`./\`.`,
      span,
      label: 'Remove the dot',
      repair: changing(span, (value) => value.replace(/(?<![\w.*])\.\//g, '/')),
    });
  }
  for (const pattern of file.overBudget.slice(0, 1)) {
    const message = `${code(pattern)} expands to over 1,000 patterns or to too much text, so it is left as it is and matches nothing.`;
    yield instructionProblem({ code: 'too-many-braces', message, span });
  }
}

function* importProblems({ path, text, file, workspace, around }: Subject): Generator<Problem> {
  const locate = spansIn(text);
  const exists = (target: string) => workspace.tree.get(workspace.resolveImport(path, target)) !== undefined;
  for (const { written, target } of file.imports.slice(0, MOST_PER_FILE)) {
    const start = Math.max(0, text.indexOf(`@${written}`));
    const span = locate(start, start + written.length + 1);
    const bare = withoutPunctuation(target);
    const shown = code(`@${written}`);
    if (exists(target)) {
      if (!workspace.cycles.has(`${path} ${workspace.resolveImport(path, target)}`)) continue;
      const message = `${shown} closes a cycle of imports. Each of its files loads once.`;
      yield instructionProblem({ code: 'import-cycle', message, span });
    } else if (exists(bare)) {
      yield instructionProblem({
        code: 'import-punctuation',
        message: `${shown} imports nothing: the punctuation is taken as part of the name.`,
        span,
        label: 'Add a space',
        repair: changing(span, (part) => part.replace(bare, () => `${bare} `)),
      });
    } else if (
      /^(\.\.?|~)\/|\.md$/.test(bare) &&
      !around.isOutOfSight?.(workspace.resolveImport(path, bare))
    ) {
      const message = `${shown} names ${workspace.show(workspace.resolveImport(path, bare))}, which is not in the tree.`;
      yield instructionProblem({ code: 'missing-import', message, span });
    }
  }
}

function problemsOf(subject: Subject): Problem[] {
  if (subject.text.includes('\0')) {
    const message =
      'This holds NUL characters, so it is binary or UTF-16. Claude Code reads it as UTF-8 text.';
    return [instructionProblem({ code: 'not-text', message })];
  }
  const ruleProblems =
    isRule(subject.path) || subject.around.rules?.has(subject.path)
      ? [...frontmatterProblems(subject), ...patternProblems(subject)]
      : [];
  return [...ruleProblems, ...importProblems(subject)];
}

export function instructionDiagnostics(
  workspace: Workspace,
  loaded: Set<string>,
  around: Around = {},
): Diagnostic[] {
  const { tree, version } = workspace;
  return tree.paths().flatMap((path) => {
    const { text = '', field = [] } = tree.get(path) ?? {};
    const file = (loaded.has(path) || isInstructionName(path)) && workspace.read(path);
    if (!file || field[0] !== 'files') return [];
    const check = (text: string) =>
      problemsOf({ path, text, workspace, around, file: readInstructionFile(text, version, field) });
    return diagnoseFile(problemsOf({ path, text, file, workspace, around }), { field, text }, check);
  });
}
