import {
  absolutePath,
  isWithin,
  type Caveat,
  type ClaimId,
  code,
  type Diagnostic,
  type Directories,
  isWindowsPath,
  type Step,
  Tree,
} from '../base/index.ts';
import { launchIn, type RuleList, type RuleScope, type SettingsFile } from '../settings/index.ts';
import { behaviourOf, type Behaviour } from '../versions/index.ts';
import { modeSettingsOf, type ModeSettings } from './mode-choice.ts';
import type { Mode, Session } from './question.ts';
import { makeRule, placeIn, type Rule } from './rule.ts';
import { RuleIndex } from './rule-index.ts';
import { sandboxOf, type Sandbox } from './sandbox/settings.ts';
import { locateSession, type Located } from './session-files.ts';
import { switchesOf, type Switches } from './switches.ts';

export interface SetAside {
  rules: Rule[];
  because: string;
  claim: ClaimId;
}

export function stepFor({ rules: [first, ...others], because, claim }: SetAside): Step {
  const more = others.length > 0 ? ` and ${others.length} more are` : ' is';
  return { text: `The rule ${code(first?.text ?? '')}${more} not used, because ${because}.`, claim };
}

/** A session's settings, read once and ready for any number of calls. */
export interface Policy extends ModeSettings, Omit<Located, 'tree'> {
  version: string;
  behaviour: Behaviour;
  /** The project root and the additional directories. */
  workingDirectories: string[];
  caveats: Caveat[];
  hostApp: boolean;
  headless: boolean;
  switches: Switches;
  /** Absent when it is off. */
  sandbox?: Sandbox;
  /** Whether a skill has `allowed-tools`, where its file is known. */
  grantsTools?: (skill: string) => boolean | undefined;
  /** Is told of each path rule that covers a file. One that only lets a command go on is in no finding. */
  onPathRule?: (rule: Rule) => void;
  /** Every rule in force. */
  rules: readonly Rule[];
  index: RuleIndex;
  /** The mode that was asked for, by flag or by `defaultMode`. */
  mode: Mode;
  /** Set while `auto` mode asks what `acceptEdits` mode would do. */
  isAutoEdit?: boolean;
  /** One step for each file that Claude Code ignores whole. */
  ignoredFiles: Step[];
  /** Set when a broken managed file keeps Claude Code from starting. */
  launchFailure?: Step;
  /** Valid rules that are not in force, grouped by cause. */
  setAside: SetAside[];
  /** One step for each of those groups. */
  skipped: Step[];
  diagnostics: Diagnostic[];
}

type Compiled = { key: string; rules: Rule[] };
const compiled = new WeakMap<SettingsFile, Compiled>();
/** By scope. A keystroke changes one rule, and the others need not be compiled again. */
const lastCompiled = new Map<string, Compiled>();

function rulesOf(file: SettingsFile, directories: Directories): Rule[] {
  const key = JSON.stringify(directories);
  const known = compiled.get(file);
  if (known?.key === key) return known.rules;
  const earlier = lastCompiled.get(file.scope);
  const rules = file.rules.map(({ text, list, span }, index) => {
    const same = earlier?.key === key ? earlier.rules[index] : undefined;
    return same?.text === text && same.list === list
      ? { ...same, ...placeIn(file), span }
      : makeRule(text, list, file.scope, directories, { ...placeIn(file), span });
  });
  compiled.set(file, { key, rules });
  lastCompiled.set(file.scope, { key, rules });
  return rules;
}

function flagRules(session: Session, directories: Directories): Rule[] {
  const read = (
    field: 'allowedTools' | 'disallowedTools' | 'skillTools',
    list: RuleList,
    scope: RuleScope = 'cli',
  ) =>
    session[field].map((text, index) => makeRule(text, list, scope, directories, { field: [field, index] }));
  return [
    ...read('disallowedTools', 'deny'),
    ...read('allowedTools', 'allow'),
    ...read('skillTools', 'allow', 'skill'),
  ];
}

const WINDOWS: Caveat = {
  text: 'Windows is unmeasured. Paths are converted as the official docs describe, and the rest is as on Linux.',
  claim: 'windows-paths-normalised',
};

const ASKS_FOR_TRUST: Caveat = {
  text: 'The terminal starts no session until you trust the folder. This is the answer for `claude -p`, which does not ask.',
  claim: 'terminal-asks-for-trust',
};

const MANAGED_ONLY = {
  because: 'managed settings set `allowManagedPermissionRulesOnly`',
  claim: 'managed-permission-rules-only',
} as const;
const UNTRUSTED = {
  because: 'the project is not trusted',
  claim: 'untrusted-project-allow-skipped',
} as const;

function isValid({ problem, command, content }: Rule, behaviour: Behaviour): boolean {
  const hasMisplacedPrefix = command?.form === 'wildcard' && content?.includes(':*');
  return !problem && !(hasMisplacedPrefix && behaviour.dropsMisplacedPrefixRules);
}

function buildPolicy(session: Session, located: Omit<Located, 'tree'>): Policy {
  const { files, directories, links } = located;
  const behaviour = behaviourOf(session.version);
  const headless = session.headless || session.hostApp;
  const managedOnly = files.some(
    ({ scope, values }) => scope === 'managed' && values.allowManagedPermissionRulesOnly === true,
  );
  const mayGrant = (scope: string) => session.trusted || scope !== 'project';
  function causeFor({ scope, list }: Rule) {
    if (managedOnly && scope !== 'managed' && (scope !== 'cli' || list === 'allow')) return MANAGED_ONLY;
    return list === 'allow' && !mayGrant(scope) ? UNTRUSTED : undefined;
  }

  const written = [
    ...files.flatMap((file) => rulesOf(file, directories)),
    ...flagRules(session, directories),
  ];
  const valid = written.filter((rule) => isValid(rule, behaviour));
  const rules = valid.filter((rule) => !causeFor(rule));
  const setAside = [MANAGED_ONLY, UNTRUSTED]
    .map((cause) => ({ ...cause, rules: valid.filter((rule) => causeFor(rule) === cause) }))
    .filter((group) => group.rules.length > 0);
  const fromStart = (path: string) =>
    absolutePath(path, { home: directories.home, cwd: directories.projectRoot });
  const additional = files
    .filter(({ scope }) => mayGrant(scope))
    .flatMap(({ values }) => values.permissions?.additionalDirectories ?? [])
    .map(fromStart)
    .concat(
      session.additionalDirectories
        .map(fromStart)
        // A link inside the project counts as added already, so its target is not.
        .flatMap((path) => (isWithin(path, directories.projectRoot) ? path : links.hops(path))),
    );

  return {
    ...modeSettingsOf(session, files, behaviour),
    ...located,
    version: session.version,
    behaviour,
    workingDirectories: [directories.projectRoot, ...additional],
    caveats: [
      ...(isWindowsPath(session.projectRoot) ? [WINDOWS] : []),
      ...(session.trusted || headless ? [] : [ASKS_FOR_TRUST]),
    ],
    hostApp: session.hostApp,
    headless,
    switches: switchesOf(files, behaviour),
    sandbox: sandboxOf(files, behaviour, headless && !session.trusted),
    rules,
    index: new RuleIndex(rules),
    skipped: setAside.map(stepFor),
    ignoredFiles: files.flatMap((file) => file.ignored ?? []),
    launchFailure: files.find((file) => file.stopsLaunch)?.ignored,
    setAside,
    diagnostics: files.flatMap((file) => file.diagnostics),
  };
}

const latest = new WeakMap<Behaviour, { key: string; policy: Policy }>();

/** Reads a session's settings. Asking again about the same session costs next to nothing. */
export function loadPolicy(session: Session): Policy {
  const { version, mode, trusted, hostApp, headless, symlinks } = session;
  const { tree, ...located } = locateSession(session);
  const { files, directories, launch, unread } = located;
  const flags = [
    session.allowedTools,
    session.disallowedTools,
    session.skillTools,
    session.additionalDirectories,
  ];
  const key = JSON.stringify([
    mode,
    trusted,
    hostApp,
    headless,
    flags,
    session.projectRoot,
    directories,
    launch,
    symlinks,
    unread,
  ]);
  const known = latest.get(behaviourOf(version));
  const isSame = known?.key === key && known.policy.files.length === files.length;
  if (isSame && known.policy.files.every((file, index) => file === files[index])) return known.policy;
  const policy = buildPolicy(session, located);
  latest.set(policy.behaviour, { key, policy });
  return policy;
}

/** The session's settings files, as they would hold had it started in another folder. */
export function policyAt(session: Session, { files, links }: Policy, directories: Directories): Policy {
  const { home, projectRoot: start } = directories;
  return buildPolicy(session, {
    files,
    links,
    directories,
    launch: launchIn(new Tree({}), { home, start, root: start }),
  });
}

/** The same session with a few more rules. Those that it has are not indexed again. */
export function withMoreRules(policy: Policy, more: readonly Rule[]): Policy {
  return { ...policy, rules: policy.rules.concat(more), index: new RuleIndex(more, policy.index) };
}

/** The same session with other rules. */
export function withRules(policy: Policy, rules: readonly Rule[]): Policy {
  const usable = rules.filter((rule) => !rule.problem);
  return { ...policy, rules: usable, index: new RuleIndex(usable) };
}

type Indexed = Pick<Policy, 'rules' | 'index'>;
type RuleChoice = (policy: Policy) => Rule[];
const variants = new WeakMap<RuleIndex, Map<RuleChoice, Indexed>>();

/** `withRules` for a fixed choice of rules, which is then indexed only once. */
export function variantOf(policy: Policy, choose: RuleChoice): Policy {
  const known = variants.get(policy.index) ?? new Map<RuleChoice, Indexed>();
  const { rules, index } = known.get(choose) ?? withRules(policy, choose(policy));
  variants.set(policy.index, known.set(choose, { rules, index }));
  return { ...policy, rules, index };
}
