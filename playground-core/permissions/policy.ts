import {
  absolutePath,
  code,
  type Caveat,
  type ClaimId,
  type Diagnostic,
  type Directories,
  type Step,
} from '../base/index.ts';
import { loadSettings, type RuleList, type SettingsFile } from '../settings/index.ts';
import { behaviourOf, type Behaviour } from '../versions/index.ts';
import { caveatsOf } from './assumptions.ts';
import { modeSettingsOf, type ModeSettings } from './mode-choice.ts';
import type { Mode, Session } from './question.ts';
import { makeRule, type Rule } from './rule.ts';
import { RuleIndex } from './rule-index.ts';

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
export interface Policy extends ModeSettings {
  behaviour: Behaviour;
  directories: Directories;
  /** The project root and the additional directories. */
  workingDirectories: string[];
  caveats: Caveat[];
  hostApp: boolean;
  /** Every rule in force. */
  rules: readonly Rule[];
  index: RuleIndex;
  /** The mode that was asked for, by flag or by `defaultMode`. */
  mode: Mode;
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
      ? { ...same, field: file.field, span }
      : makeRule(text, list, file.scope, directories, { field: file.field, span });
  });
  compiled.set(file, { key, rules });
  lastCompiled.set(file.scope, { key, rules });
  return rules;
}

function flagRules(session: Session, directories: Directories): Rule[] {
  const read = (field: 'allowedTools' | 'disallowedTools', list: RuleList) =>
    session[field].map((text, index) => makeRule(text, list, 'cli', directories, { field: [field, index] }));
  return [...read('disallowedTools', 'deny'), ...read('allowedTools', 'allow')];
}

function directoriesOf(session: Session): Directories {
  const home = absolutePath(session.home, { home: '/', cwd: '/' });
  const projectRoot = absolutePath(session.projectRoot, { home, cwd: '/' });
  return { home, projectRoot, cwd: absolutePath(session.cwd ?? '.', { home, cwd: projectRoot }) };
}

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

function buildPolicy(session: Session, files: SettingsFile[]): Policy {
  const behaviour = behaviourOf(session.version);
  const directories = directoriesOf(session);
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
  const additional = files
    .filter(({ scope }) => mayGrant(scope))
    .flatMap(({ values }) => values.permissions?.additionalDirectories ?? [])
    .concat(session.additionalDirectories)
    .map((path) => absolutePath(path, { home: directories.home, cwd: directories.projectRoot }));

  return {
    ...modeSettingsOf(session, files, behaviour),
    behaviour,
    directories,
    workingDirectories: [directories.projectRoot, ...additional],
    caveats: caveatsOf(session, files),
    hostApp: session.hostApp,
    rules,
    index: new RuleIndex(rules),
    skipped: setAside.map(stepFor),
    ignoredFiles: files.flatMap((file) => file.ignored ?? []),
    launchFailure: files.find((file) => file.stopsLaunch)?.ignored,
    setAside,
    diagnostics: files.flatMap((file) => file.diagnostics),
  };
}

const latest = new Map<string, { key: string; files: SettingsFile[]; policy: Policy }>();

/** Reads a session's settings. Asking again about the same session costs next to nothing. */
export function loadPolicy(session: Session): Policy {
  const { version, mode, trusted, allowedTools, disallowedTools, additionalDirectories } = session;
  const flags = [mode, allowedTools, disallowedTools, additionalDirectories];
  const key = JSON.stringify([
    trusted,
    session.hostApp,
    flags,
    session.home,
    session.projectRoot,
    session.cwd,
  ]);
  const files = loadSettings(session.settings, version);
  const known = latest.get(version);
  const isSame = known?.key === key && known.files.length === files.length;
  if (isSame && known.files.every((file, index) => file === files[index])) return known.policy;
  const policy = buildPolicy(session, files);
  latest.set(version, { key, files, policy });
  return policy;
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
