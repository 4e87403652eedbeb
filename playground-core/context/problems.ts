import type { Diagnostic } from '../base/diagnostic.ts';
import { spansIn, type Span } from '../base/span.ts';
import { code } from '../base/text.ts';
import { readInstructionFile, type InstructionFile } from './instruction-file.ts';
import { withoutPunctuation } from './mentions.ts';
import { isInstructionName, isRule } from './paths.ts';
import { Workspace } from './workspace.ts';

/** A problem in one file. `repair` gives the file's text without it. */
interface Problem extends Pick<Diagnostic, 'severity' | 'code' | 'message' | 'claim' | 'span'> {
  repair?: { label: string; text: string };
}

interface Subject {
  path: string;
  text: string;
  file: InstructionFile;
  workspace: Workspace;
}

const MOST_PER_FILE = 20;

/** What other tools call `paths`, and a slip of the hand. */
const MISNAMED_PATHS = ['globs', 'applyTo', 'path'];

function replaced(text: string, { start, end }: Span, change: (part: string) => string): string {
  return text.slice(0, start) + change(text.slice(start, end)) + text.slice(end);
}

function* frontmatterProblems({ text, file: { frontmatter } }: Subject): Generator<Problem> {
  const { status, problem, block, fields } = frontmatter;
  if (status === 'invalid' && problem && block) {
    const quoted = replaced(text, block, (yaml) =>
      yaml.replace(/^([ \t]*- +)([*{!][^"\r\n]*?)(?=[ \t]+#|[ \t]*\r?$)/gm, '$1"$2"'),
    );
    yield {
      severity: 'error',
      code: 'invalid-frontmatter',
      message: `The frontmatter is not valid YAML (${problem.message}), so the rule loads in every session.`,
      claim: 'broken-rule-frontmatter-loads-always',
      span: problem.span,
      repair: { label: 'Quote the patterns', text: quoted },
    };
  }
  const misnamed = MISNAMED_PATHS.map((key) => fields.get(key)).find(Boolean);
  if (misnamed && !fields.has('paths')) {
    yield {
      severity: 'warning',
      code: 'misnamed-paths',
      message: `Only \`paths\` ties a rule to files. With ${code(misnamed.key)} it loads in every session.`,
      claim: 'broken-rule-frontmatter-loads-always',
      span: misnamed.keySpan,
      // Another tool's `alwaysApply` says that the rule is meant for every session.
      repair:
        fields.get('alwaysApply')?.value === true
          ? undefined
          : { label: 'Rename it to `paths`', text: replaced(text, misnamed.keySpan, () => 'paths') },
    };
  }
}

function* patternProblems({ text, file }: Subject): Generator<Problem> {
  const span = file.frontmatter.fields.get('paths')?.valueSpan;
  if (!span) return;
  const dotted = file.paths.find((pattern) => pattern.startsWith('./'));
  if (dotted) {
    yield {
      severity: 'warning',
      code: 'dot-slash-pattern',
      message: `${code(dotted)} matches nothing, because it starts with \`./\`.`,
      claim: 'rule-paths-are-gitignore-patterns',
      span,
      repair: {
        label: 'Remove the dot',
        text: replaced(text, span, (value) => value.replace(/(?<![\w.*])\.\//g, '/')),
      },
    };
  }
  for (const pattern of file.overBudget.slice(0, 1)) {
    const message = `${code(pattern)} expands to over 1,000 patterns or to too much text, so it is left as it is and matches nothing.`;
    yield { severity: 'warning', code: 'too-many-braces', message, claim: 'rule-paths-brace-budget', span };
  }
}

function* importProblems({ path, text, file, workspace }: Subject): Generator<Problem> {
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
      yield { severity: 'info', code: 'import-cycle', message, claim: 'import-cycles-load-once', span };
    } else if (exists(bare)) {
      yield {
        severity: 'warning',
        code: 'import-punctuation',
        message: `${shown} imports nothing: the punctuation is taken as part of the name.`,
        claim: 'imports-drop-trailing-punctuation',
        span,
        repair: {
          label: 'Add a space',
          text: replaced(text, span, (part) => part.replace(bare, () => `${bare} `)),
        },
      };
    } else if (/^(\.\.?|~)\/|\.md$/.test(bare)) {
      const message = `${shown} names ${workspace.show(workspace.resolveImport(path, bare))}, which is not in the tree.`;
      yield { severity: 'warning', code: 'missing-import', message, claim: 'missing-import-is-silent', span };
    }
  }
}

function problemsOf(subject: Subject): Problem[] {
  if (subject.text.includes('\0')) {
    const message =
      'This holds NUL characters, so it is binary or UTF-16. Claude Code reads it as UTF-8 text.';
    return [{ severity: 'warning', code: 'not-text', message, claim: 'instruction-files-are-utf-8' }];
  }
  const ruleProblems = isRule(subject.path)
    ? [...frontmatterProblems(subject), ...patternProblems(subject)]
    : [];
  return [...ruleProblems, ...importProblems(subject)];
}

/** Mistakes in the instruction files. A repair is offered only when the repaired text no longer shows the mistake. */
export function diagnose(workspace: Workspace, loaded: Set<string>): Diagnostic[] {
  const { tree, version } = workspace;
  return tree.paths().flatMap((path) => {
    const { text = '', field = [] } = tree.get(path) ?? {};
    const file = (loaded.has(path) || isInstructionName(path)) && workspace.read(path);
    if (!file || field[0] !== 'files') return [];
    return problemsOf({ path, text, file, workspace }).map(({ repair, ...problem }): Diagnostic => {
      const remaining = (text: string) =>
        problemsOf({ path, text, workspace, file: readInstructionFile(text, version, field) });
      const works = repair && !remaining(repair.text).some(({ message }) => message === problem.message);
      return {
        ...problem,
        field,
        ...(works && { fix: { label: repair.label, edits: [{ field, value: repair.text }] } }),
      };
    });
  });
}
