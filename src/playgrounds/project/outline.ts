import { code, credentialsIn, isSkillOrAgentPath, type ProjectAnswer } from '#core/view';
import { isPrivatePath } from '#src/privacy/private-values.ts';
import { outlineJson } from '../frame/share/outline/json.ts';
import type { Keep } from '../frame/share/outline/minimise.ts';
import {
  answered,
  outlineFiles,
  outlineList,
  placeless,
  type Outline,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { outlineSettings } from '../frame/share/outline/settings.ts';
import type { ProjectQuestion } from './types.ts';

const MOST_FINDINGS = 10;

/** Each line is optional, and so is each word of a line that stays. */
function outlineText(text: string, path: string): Outline<string> {
  const lines = text.split(/(?<=\n)/).map((line) => ({ line }));
  const build = (keep: Keep) =>
    lines
      .map((piece, index) =>
        keep(piece)
          ? piece.line.replace(/\S+ ?/g, (word, at: number) => (keep(`${path} ${index} ${at}`) ? word : ''))
          : '',
      )
      .join('');
  return { build, leftOut: (keep) => (build(keep) === text ? [] : [`the rest of ${code(path)}`]) };
}

export function outlineFile(text: string, path: string): Outline<string> {
  if (!path.endsWith('.json')) return outlineText(text, path);
  const { build, missing } = outlineJson(text, {
    isHarmless: () => false,
    isPrivate: (token) => isPrivatePath(token.path) || credentialsIn(token.text).length > 0,
  });
  return { build, leftOut: (keep) => (missing(keep).length > 0 ? [`the rest of ${code(path)}`] : []) };
}

const keyOf = ({
  code,
  field,
  message,
}: Pick<ProjectAnswer['diagnostics'][number], 'code' | 'field' | 'message'>) =>
  JSON.stringify([code, field, placeless(message)]);

/** What shows the leading findings and no finding that the project does not have. One about a credential stays behind. */
export function reviewOutline(
  question: ProjectQuestion,
  answer: ProjectAnswer,
): QuestionOutline<ProjectQuestion> {
  const { kind, version, files = {}, symlinks, executable, unreadable = {} } = question;
  const leading = answer.findings
    .filter(({ code }) => code !== 'committed-credential')
    .slice(0, MOST_FINDINGS);
  const real = new Set(answer.diagnostics.map(keyOf));
  const named = new Set(leading.map(({ file }) => file));
  const outlines = Object.entries(files).flatMap(([path, text]) =>
    isSkillOrAgentPath(path) &&
    named.size > 0 &&
    !leading.some(({ file, message }) => file === path || message.includes(path))
      ? []
      : { path, ...outlineFile(text, path) },
  );
  const tree = outlineFiles(outlines, named, Object.keys(files).length);
  const others = outlineList(question.otherPaths, 'the names of other files');
  const settings = outlineSettings(question.settings, () => ({}));
  const kept = (entries: Record<string, string>, keep: Keep) =>
    Object.fromEntries(Object.entries(entries).filter(([path]) => keep(`entry ${path}`)));
  return {
    gist: (shortened) =>
      answered(shortened, ({ passed, diagnostics }: ProjectAnswer) => {
        const keys = new Set(diagnostics.map(keyOf));
        return [
          passed,
          leading.map((finding) => keys.has(keyOf(finding))),
          [...keys].some((key) => !real.has(key)),
        ];
      }),
    build: (keep) => ({
      ...{ kind, version },
      files: tree.build(keep),
      otherPaths: others.build(keep),
      symlinks: symlinks && kept(symlinks, keep),
      executable: executable?.filter((path) => keep(`executable ${path}`)),
      unreadable: kept(unreadable, keep),
      settings: settings.build(keep),
    }),
    leftOut: (keep) => [
      ...(answer.findings.length > leading.length
        ? [`${answer.findings.length - leading.length} of the findings`]
        : []),
      ...(leading.some(({ also }) => also.length > 0) ? ['the repeats of each finding'] : []),
      ...[tree, others, settings].flatMap(({ leftOut }) => leftOut(keep)),
    ],
  };
}
