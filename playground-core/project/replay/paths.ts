// The folder that a rule for a file would name.
import { folderOf, isWithin, relativeTo, segmentsOf, type Directories } from '../../base/index.ts';
import type { Risk } from './risks.ts';

export interface Area {
  /** How a rule starts: `/`, `~/` or `//`. */
  anchor: string;
  /** The names from there to the path. */
  names: string[];
  /** How many of them the widest rule keeps. `Infinity` is the file alone. */
  length: number;
  risk?: Risk;
}

/** At the top of a project, what tools run as soon as it changes, and what steers Claude Code. So do most hidden files there. */
const RUN_BY_TOOLS =
  /^(\.(git(?!ignore$)|circleci|buildkite|travis|mise|venv|cursor|codex|gemini)|package\.json$|(gnu)?makefile$|justfile$|mise\.toml$|taskfile\.|dockerfile|node_modules$|(claude|agents)\.md$)/i;
const HOLDS_SECRETS = /(^|\/)(\.env|secrets?(\/|$)|credentials|id_(rsa|ed25519))|\.(pem|key)$/i;
/** Hidden folders of the home directory that hold only code and plans. */
const OPEN_AT_HOME =
  /^\.(claude\/(plans|skills|commands|agents|plugins)|cargo\/registry|m2\/repository)(\/|$)/;
const TEMPORARY = /^(\/private)?\/tmp(?=\/)/;

function outside(
  tool: 'Read' | 'Edit',
  path: string,
  isFile: boolean,
  { home, projectRoot }: Directories,
): Area {
  const fromHome = relativeTo(home, path);
  const names = segmentsOf(fromHome ?? path);
  const area = (length: number, risk?: Risk): Area => ({
    ...{ anchor: fromHome === undefined ? '//' : '~/', names, risk },
    length: isFile && length >= names.length ? Infinity : length,
  });
  const temporary = TEMPORARY.exec(path)?.[0];
  if (temporary) return area(segmentsOf(temporary).length);
  if (isWithin(projectRoot, path) || isWithin(home, path)) return area(names.length, 'outside');
  // A neighbour of the project is one folder, however deep the two lie.
  const own = segmentsOf(fromHome === undefined ? projectRoot : (relativeTo(home, projectRoot) ?? ''));
  const length = Math.max(2, names.findIndex((name, index) => name !== own[index]) + 1);
  const isPrivate =
    fromHome === undefined
      ? /^\/(etc|proc|root|home|Users|var|private|run|dev)(\/|$)/.test(path)
      : /^(\.|Library(\/|$)|AppData(\/|$))/.test(fromHome) && !OPEN_AT_HOME.test(fromHome);
  if (isPrivate || HOLDS_SECRETS.test(path)) return area(length, 'secrets');
  return area(length, tool === 'Edit' || names.length < length ? 'outside' : undefined);
}

/** `isFile` is false where the path may be a folder. */
export function areaOf(tool: 'Read' | 'Edit', path: string, isFile: boolean, directories: Directories): Area {
  const inside = relativeTo(directories.projectRoot, path);
  if (inside === undefined) return outside(tool, path, isFile, directories);
  const names = segmentsOf(inside);
  const isAtTop = folderOf(path) === directories.projectRoot;
  const risk = HOLDS_SECRETS.test(names[0] ?? '')
    ? 'secrets'
    : RUN_BY_TOOLS.test(names[0] ?? '') || (isAtTop && /^\.(?!gitignore$)/.test(inside))
      ? 'code'
      : undefined;
  return { anchor: '/', names, length: isAtTop ? Infinity : 1, risk };
}
