import { readInstructionFile } from '#core/readers';
import {
  baseName,
  code,
  folderOf,
  isRule,
  isSettingsFile,
  mentionsIn,
  placesOf,
  resolvePath,
  shortPath,
  withoutPunctuation,
} from '#core/view';
import { filler, outlineFrontmatter } from '../frame/share/outline/frontmatter.ts';
import { neededPieces } from '../frame/share/outline/minimise.ts';
import {
  answered,
  asItIs,
  mended,
  mistakesIn,
  onEachVersion,
  outlineCall,
  outlineFiles,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { isGitFile, outlineAround } from '../frame/share/outline/session.ts';
import { outlineSettingsFile } from '../frame/share/outline/settings.ts';
import type { ContextAnswer, ContextQuestion } from './types.ts';

/** Of a file's frontmatter, its `paths` and what is wrong with them. */
function shortHead(path: string, head: string, version: string): string {
  const build = outlineFrontmatter(head, []);
  const pathsIn = (text = '') => readInstructionFile(text, version, []).paths;
  const alone = (text: string) => ({ kind: 'context' as const, version, files: { [path]: `${text}Text` } });
  const problemsIn = (text: string) => [
    answered(alone(text), ({ diagnostics }) => mistakesIn(diagnostics)),
    pathsIn(mended(alone(text)).files[path]),
  ];
  return build(neededPieces(build, (text) => [pathsIn(text), isRule(path) && problemsIn(text)]));
}

/** A command loads instructions only if it prints something, so the file keeps its lines and the words searched for. */
function foundBy(commands: string[], text: string): string {
  if (commands.length === 0) return '';
  const words = commands.flatMap((command) => command.match(/(?<=["'])[\w -]+(?=["'])|[\w-]{2,}/g) ?? []);
  const found = words.flatMap((word) => new RegExp(word, 'i').exec(text) ?? []);
  return [...new Set(found)].join(' ') + '.\n'.repeat(text.split('\n').length - 1);
}

/** A file as its `paths`, its imports and the files that it mentions. Dots keep its estimated size. */
function shortText(
  path: string,
  text: string,
  version: string,
  isWanted: (name: string) => boolean,
  commands: string[],
): string {
  const { frontmatter, content, imports } = readInstructionFile(text, version, []);
  const head = frontmatter.block
    ? `${text.slice(0, frontmatter.block.end).replace(/(?<!\n)$/, '\n')}---\n`
    : '';
  const imported = imports.filter(({ target }) => isWanted(withoutPunctuation(target)));
  const importedNames = new Set(imported.map(({ target }) => withoutPunctuation(target)));
  const mentioned = mentionsIn(text).filter((name) => isWanted(name) && !importedNames.has(name));
  const names = [
    ...imported.map(({ written }) => `@${written}\n`),
    ...mentioned.map((name) => `\`@${name.replaceAll(' ', '\\ ')}\`\n`),
  ].join('');
  const start = (text.includes('\0') ? '\0' : '') + foundBy(commands, text);
  const rest = start + filler(Math.max(0, content.length - names.length - start.length));
  return (head && shortHead(path, head, version)) + names + rest;
}

const gist = (question: ContextQuestion) => [
  answered(question, ({ summary, trace, steps, notLoaded, diagnostics }: ContextAnswer) => [
    [summary, trace.map(({ claim }) => claim), mistakesIn(diagnostics)],
    steps.map(({ label, joined }) => [label, joined.map(({ path, reason }) => [path, reason])]),
    notLoaded.filter(({ expected }) => expected),
  ]),
  onEachVersion(question, ({ loaded }: ContextAnswer) => loaded),
];

/** The place of each instruction file and what decides whether it loads, but not what it says. */
export function outline(question: ContextQuestion, answer: ContextAnswer): QuestionOutline<ContextQuestion> {
  const { kind, version, cwd, root, home, outsideImportsApproved, files = {} } = question;
  const places = placesOf(question);
  const inTree = new Set(Object.keys(files).map((path) => resolvePath(places.root, path, places.home)));
  const named = new Set([
    ...answer.loaded,
    ...answer.notLoaded.flatMap(({ path, expected }) => (expected ? path : [])),
  ]);
  const commands = (question.calls ?? []).flatMap(({ input }) =>
    typeof input?.command === 'string' ? input.command : [],
  );
  const outlines = Object.entries(files).map(([path, text]) => {
    if (isSettingsFile(path)) return { path, ...outlineSettingsFile(text, code(shortPath(path, places))) };
    if (isGitFile(path, text)) return { path, ...asItIs(text) };
    const problems = answer.diagnostics
      .filter(({ field }) => field[1] === path)
      .map(({ span }) => text.slice(span?.start, span?.end));
    const isWanted = (name: string) =>
      inTree.has(resolvePath(folderOf(path), name, places.home)) ||
      problems.some((written) => written.startsWith(`@${name}`));
    const short = shortText(
      path,
      text,
      answer.version,
      isWanted,
      commands.filter((command) => command.includes(baseName(path))),
    );
    return { path, ...asItIs(short) };
  });
  const tree = outlineFiles(outlines, named, Object.keys(files).length);
  const around = outlineAround(question);
  const calls = question.calls?.map((call, index) => outlineCall(call, `step ${index + 1}`));
  return {
    gist,
    build: (keep) => ({
      ...{ kind, version, cwd, root, home, outsideImportsApproved },
      files: tree.build(keep),
      ...around.build(keep),
      calls: calls?.map(({ build }) => build(keep)),
    }),
    leftOut: (keep) => [
      ...(tree.kept(keep).some(({ path }) => !isSettingsFile(path))
        ? ['what the files say, apart from their `paths` and imports']
        : []),
      ...tree.leftOut(keep),
      ...around.leftOut(keep),
      ...(calls ?? []).flatMap(({ leftOut }) => leftOut(keep)),
    ],
  };
}
