// The parts of a link that say which session a question is about.
import type { Question } from '#core';
import { namesOf, readDefinitions, valueOf } from '#core/readers';
import { code, isSettingsFile, type FieldPath, type Span } from '#core/view';
import { asItIs, outlineEach, outlineFields, outlineFiles, outlineList, type Outline } from './outline.ts';
import { outlineSettings, outlineSettingsFile } from './settings.ts';

type Session = Omit<Question<'sandbox'>, 'kind' | 'path' | 'host'>;

/** Each link is optional. */
function outlineLinks(symlinks: Record<string, string> = {}): Outline<Record<string, string> | undefined> {
  const { build, leftOut } = outlineList(Object.entries(symlinks), 'the symbolic links');
  return { leftOut, build: (keep) => [build(keep)].map((kept) => kept && Object.fromEntries(kept))[0] };
}

/** A question's links and added folders. */
export function outlineAround({
  symlinks,
  additionalDirectories,
}: Pick<Session, 'symlinks' | 'additionalDirectories'>) {
  return outlineEach({
    symlinks: outlineLinks(symlinks),
    additionalDirectories: outlineList(additionalDirectories, 'the `--add-dir` folders'),
  });
}

export const isGitFile = (path: string, text: string) =>
  path.endsWith('/.git') && /^gitdir: [^\n]*\s*$/.test(text);

/** Of a skill, only the tools that it grants. */
function outlineSkill(path: string, text: string, version: string): Outline<string>[] {
  return readDefinitions({ [path]: text }, version).skills.map((skill) => {
    const { build } = outlineList(namesOf(valueOf(skill, 'allowed-tools')), `the tools of ${path}`);
    return {
      build: (keep) => `---\nallowed-tools: ${JSON.stringify(build(keep) ?? [])}\n---\n`,
      leftOut: () => [`the rest of ${code(path)}`],
    };
  });
}

/** `places` are those of the rules and entries that the answer names, and `firing` the events whose hooks it lists. */
export function outlineSession(
  session: Session,
  version: string,
  places: { field?: FieldPath; span?: Span }[],
  firing: string[] = [],
): Outline<Session> {
  const { mode, trusted, headless, hostApp, home, root, projectRoot, cwd, files } = session;
  const knownIn = (...path: FieldPath) => ({
    firing,
    spans: places.map(({ field, span }) => (field?.join() === path.join() ? span : undefined)),
  });
  const outlines = Object.entries(files ?? {}).flatMap(([path, text]) => {
    const own = isSettingsFile(path)
      ? [outlineSettingsFile(text, code(path), knownIn('files', path))]
      : isGitFile(path, text)
        ? [asItIs(text)]
        : outlineSkill(path, text, version);
    return own.map((outline) => ({ path, ...outline }));
  });
  const directories = outlineFields({ home, root, projectRoot, cwd }, 'the directories');
  const around = outlineAround(session);
  const rest = outlineEach({
    settings: outlineSettings(session.settings, (scope) => knownIn('settings', scope)),
    files: files ? outlineFiles(outlines, new Set(), Object.keys(files).length) : asItIs(undefined),

    allowedTools: outlineList(session.allowedTools, 'the `--allowedTools` rules'),
    disallowedTools: outlineList(session.disallowedTools, 'the `--disallowedTools` rules'),
    skillTools: outlineList(session.skillTools, 'the skill’s `allowed-tools`'),
  });
  return {
    build: (keep) => ({
      version: session.version,
      mode,
      trusted,
      headless,
      hostApp,
      ...directories.build(keep),
      ...around.build(keep),
      ...rest.build(keep),
    }),
    leftOut: (keep) => [...rest.leftOut(keep), ...around.leftOut(keep), ...directories.leftOut(keep)],
  };
}
