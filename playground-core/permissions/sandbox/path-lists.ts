// The sandbox's lists of paths, gathered from its own keys and from the permission rules.
import {
  absolutePath,
  compileGitignore,
  foldersDownTo,
  isObject,
  isWithin,
  matchesSequence,
  segmentsOf,
  wordsOf,
} from '../../base/index.ts';
import { isShared, type RuleList } from '../../settings/index.ts';
import type { Policy } from '../policy.ts';
import { rulesFor } from './access.ts';
import { entriesIn, firstIn, managedOf, ownOf, type Entry, type Sandbox } from './settings.ts';

/** An entry with its absolute path, which may hold wildcards. One that is built in has no `entry`. */
export interface Region {
  path: string;
  entry?: Entry;
}

export const isGlob = ({ path }: Region) => /[*?[]/.test(path);

/** The folder or file at which a region takes hold of a path, if it does. */
export function holdOf(region: Region, path: string): string | undefined {
  if (!isGlob(region)) return isWithin(path, region.path) ? region.path : undefined;
  const { named } = compileGitignore(region.path);
  return foldersDownTo(path).find((one) => matchesSequence(named, segmentsOf(one.toLowerCase())));
}

const CREDENTIAL_STORES = wordsOf(
  '.ssh .aws .azure .gnupg .config/gcloud .vault-token .terraform.d/credentials.tfrc.json .claude/.credentials.json',
);

/** `filesystem.allow`, `ask` and `deny` take a path, or an object with one or several. */
function pathsIn(list: unknown, forReading = false): string[][] {
  return (Array.isArray(list) ? list : []).map((item: unknown) => {
    const paths = !isObject(item) ? item : !(forReading && item.access === 'write') && item.path;
    return [paths].flat().filter((path) => typeof path === 'string');
  });
}

const split = (regions: Region[], counts: (region: Region) => boolean) => ({
  used: regions.filter(counts),
  ignored: regions.filter((one) => !counts(one)),
});

export function pathListsOf(policy: Policy, { files, isLocked }: Sandbox) {
  const { home, projectRoot } = policy.directories;
  const isNewer = policy.behaviour.sandboxHoldsAgainstProject;
  const region = (entry: Entry, written: string): Region => {
    const cwd = entry.scope === 'user' ? `${home}/.claude` : projectRoot;
    return { entry, path: policy.links.real(absolutePath(written.replace(/\/\*\*$/, '/'), { home, cwd })) };
  };
  const listed = (...list: Parameters<typeof entriesIn>) =>
    entriesIn(...list).map((entry) => region(entry, entry.text));
  const key = (name: 'allowRead' | 'denyRead' | 'allowWrite' | 'denyWrite') =>
    listed(files, ['filesystem', name], ({ filesystem }) => filesystem?.[name]);
  const newer = (name: 'allow' | 'ask' | 'deny', forReading?: boolean) =>
    isNewer
      ? listed(files, ['filesystem', name], ({ filesystem }) => pathsIn(filesystem?.[name], forReading))
      : [];
  const rules = (list: RuleList, tool: string) =>
    rulesFor(policy, list, tool).flatMap(({ rule: { content = '', path }, ...entry }) =>
      path?.negated
        ? []
        : region(entry, path?.isRelative ? `${projectRoot}/${content}` : content.replace(/^\/(?!\/)/, './')),
    );
  const hasPreset =
    policy.behaviour.sandboxHidesCredentials &&
    firstIn(ownOf(files), ({ credentials }) => credentials?.preset) !== 'none';
  const everyStore = CREDENTIAL_STORES.map((name): Region => ({ path: `${home}/${name}` }));
  const stores = hasPreset ? everyStore : [];
  const denyRead = [
    ...key('denyRead'),
    ...newer('deny', true),
    ...newer('ask', true),
    ...rules('deny', 'Read'),
    ...listed(files, ['credentials', 'files'], ({ credentials }) =>
      credentials?.files?.map(({ path, mode }) => (mode === 'deny' ? path : [])),
    ),
  ];
  const isProjects = ({ entry }: Region) => entry !== undefined && isShared(entry.scope);
  const guards = isNewer && (isLocked || denyRead.some(({ entry }) => entry?.scope === 'managed'));
  const liesIn = (regions: Region[], { path }: Region) => regions.some((one) => holdOf(one, path));
  const held = denyRead.filter((one) => !isProjects(one));
  const onlyManaged = firstIn(managedOf(files), ({ filesystem }) => filesystem?.allowManagedReadPathsOnly);
  const reopens = (one: Region) => liesIn(stores, one) || (guards && (isGlob(one) || liesIn(held, one)));
  const countsForReading = (one: Region) =>
    onlyManaged ? one.entry?.scope === 'managed' : !isProjects(one) || !reopens(one);
  const countsForWriting = (one: Region) =>
    !isGlob(one) &&
    !(isProjects(one) && (isLocked || (isNewer && liesIn(everyStore, one)) || (guards && liesIn(held, one))));
  const allowWrite = [...key('allowWrite'), ...newer('allow'), ...rules('allow', 'Edit')];
  const ofProject = files
    .filter(({ scope }) => isShared(scope))
    .flatMap(({ values }) => values.permissions?.additionalDirectories ?? [])
    .map((folder) => absolutePath(folder, { home, cwd: projectRoot }))
    .filter((path) => isLocked || (guards && liesIn(held, { path })));
  const workingDirectories = ofProject.reduce((left, folder) => {
    const at = left.lastIndexOf(folder);
    return at > 0 ? left.toSpliced(at, 1) : left;
  }, policy.workingDirectories);
  return {
    workingDirectories: workingDirectories.map((path): Region => ({ path })),
    denyRead: [...denyRead, ...stores],
    allowRead: split(key('allowRead'), countsForReading),
    denyWrite: split(
      [...key('denyWrite'), ...newer('deny'), ...newer('ask'), ...rules('deny', 'Edit')],
      (one) => !isGlob(one),
    ),
    allowWrite: split(allowWrite, countsForWriting),
  };
}
