import { type ClaimId, code, isWithin, relativeTo } from '../base/index.ts';
import { findPathRule, type RuleList } from '../settings/index.ts';
import { builtIn, byMode, byRule, noRule, type Finding } from './finding.ts';
import { ownRead, ownWrite, projectStateRead, projectStateWrite } from './own-files.ts';
import type { Policy } from './policy.ts';
import { checkAliasPath, checkProtectedPath } from './protected-paths.ts';
import type { Rule } from './rule.ts';

function ruleOn(
  policy: Policy,
  list: RuleList,
  rules: readonly Rule[],
  path: string,
  claim?: ClaimId,
): Finding | undefined {
  const isPooled = policy.behaviour.negationsCrossScopes;
  const rule = findPathRule(rules, path, { isPooled });
  if (rule) policy.onPathRule?.(rule);
  if (rule?.path) return byRule(rule, code(path), claim ?? rule.path.claim);
  if (list === 'allow' || !policy.behaviour.relativeRulesHoldInEveryDirectory) return undefined;
  for (const directory of policy.workingDirectories) {
    const elsewhere =
      directory === policy.directories.cwd
        ? undefined
        : findPathRule(rules, path, { relativeTo: directory, isPooled });
    if (elsewhere)
      return byRule(
        elsewhere,
        `${code(path)}, counting from ${code(directory)}`,
        'relative-rules-hold-in-every-working-directory',
      );
  }
  return undefined;
}

/**
 * The finding of a `Read(…)` or `Edit(…)` rule in one list, if one covers the path. Where links are on the way, a deny
 * or ask rule may match any stage of it, and allow rules must match every stage.
 */
export function pathRuleFinding(
  policy: Policy,
  list: RuleList,
  tool: 'Read' | 'Edit',
  path: string,
  claim?: ClaimId,
  further = policy.links.hops(path).slice(1),
): Finding | undefined {
  const rules = policy.index.withContent(list, tool);
  const written = ruleOn(policy, list, rules, path, claim);
  if (list === 'allow')
    return written && further.every((hop) => ruleOn(policy, list, rules, hop)) ? written : undefined;
  const linked =
    written ?? further.map((hop) => ruleOn(policy, list, rules, hop, 'path-rule-symlinks')).find(Boolean);
  if (linked || !policy.behaviour.rulesResolveLinks) return linked;
  for (const { link, alias } of policy.links.aliasesOf(further.at(-1) ?? path)) {
    const naming = rules.filter(
      (rule) => rule.path?.isRelative === false && isWithin(rule.path.resolved, link),
    );
    const rule = findPathRule(naming, alias);
    if (rule)
      return byRule(
        rule,
        `${code(path)}, where the link ${code(link)} leads`,
        'anchored-rules-resolve-links',
      );
  }
  return undefined;
}

export function hasReadRules({ index }: Policy, list: RuleList): boolean {
  return index.withContent(list, 'Read').length + index.naming(list, 'Read').length > 0;
}

/** A path that a link leads out of the working directories is in none. */
export function workingDirectoryOf(policy: Policy, path: string): string | undefined {
  const holders = policy.links
    .hops(path)
    .map((hop) => policy.workingDirectories.find((directory) => isWithin(hop, directory)));
  return holders.includes(undefined) ? undefined : holders[0];
}

/** What allows a read that no deny or ask rule stops. */
export function readGrant(policy: Policy, path: string): Finding | undefined {
  const directory = workingDirectoryOf(policy, path);
  if (directory === undefined) return ownRead(policy, path) ?? pathRuleFinding(policy, 'allow', 'Read', path);
  return directory === policy.directories.projectRoot
    ? builtIn(
        'allow',
        'Reading inside the working directory needs no rule.',
        'reads-inside-working-directory-allowed',
      )
    : builtIn(
        'allow',
        `Reading inside the additional directory ${code(directory)} needs no rule.`,
        'additional-directories',
      );
}

/** Whether `blockReadsOutsideWorkingDirectories` covers a path. The reader's own instructions and skills are spared. */
export function isReadBlocked(policy: Policy, path: string): boolean {
  if (!policy.switches.blocksReads || workingDirectoryOf(policy, path) || projectStateRead(policy, path))
    return false;
  return !/^(CLAUDE\.md$|(skills|rules|commands|agents)\/)/.test(
    relativeTo(`${policy.directories.home}/.claude`, path) ?? '',
  );
}

const blocked = (key: string, what: string, claim: ClaimId) =>
  builtIn('deny', `\`${key}\` refuses ${what}.`, claim);

function blockedRead(policy: Policy, path: string): Finding | undefined {
  return isReadBlocked(policy, path)
    ? blocked('blockReadsOutsideWorkingDirectories', `a read of ${code(path)}`, 'block-reads-outside')
    : undefined;
}

/** What refuses a file tool's write, though no rule does. */
export function refusedWrite(policy: Policy, path: string): Finding | undefined {
  const isBlocked =
    policy.switches.blocksWrites &&
    !projectStateWrite(policy, path) &&
    (!workingDirectoryOf(policy, path) ||
      policy.links.hops(path).some((hop) => /\/\.claude\/settings(\.local)?\.json$/i.test(hop)));
  if (isBlocked)
    return blocked(
      'blockWritesOutsideWorkingDirectories',
      `a write to ${code(path)}`,
      'block-writes-outside',
    );
  return policy.behaviour.refusesWritesToLinks && policy.links.isLink(path)
    ? builtIn(
        'deny',
        `${code(path)} is a symbolic link, which the file tools do not write through.`,
        'writes-to-links-are-refused',
      )
    : undefined;
}

/** Names a path that no working directory holds, or where a link leads it. */
export function outsideText({ links }: Policy, path: string): string {
  const real = links.real(path);
  return `${code(path)} ${real === path ? 'is outside' : `leads by a link to ${code(real)}, so it counts as outside`} the working directories`;
}

export function checkRead(policy: Policy, path: string): Finding {
  const finding =
    pathRuleFinding(policy, 'deny', 'Read', path) ??
    blockedRead(policy, path) ??
    pathRuleFinding(policy, 'ask', 'Read', path) ??
    policy.links
      .hops(path)
      .map((hop) => checkAliasPath(hop))
      .find(Boolean) ??
    readGrant(policy, path);
  if (finding) return finding;
  const edit = checkEdit({ ...policy, mode: 'default' }, path);
  if (edit.decision === 'allow') return { ...edit, claim: 'edit-allow-grants-read' };
  return noRule(
    `${outsideText(policy, path)}, and no allow rule covers it.`,
    policy.links.real(path) === path ? 'reads-outside-working-directory-ask' : 'allow-needs-link-and-target',
    'no-rule',
    { tool: 'Read', path },
  );
}

function plainEditGrant(policy: Policy, path: string): Finding | undefined {
  const builtInFinding =
    ownWrite(policy, path) ?? policy.links.hops(path).map(checkProtectedPath).find(Boolean);
  if (builtInFinding) return builtInFinding;
  if (policy.mode === 'acceptEdits' && workingDirectoryOf(policy, path)) {
    return byMode(
      'allow',
      '`acceptEdits` mode allows edits inside the working directories.',
      'accept-edits-allows-edits',
    );
  }
  return pathRuleFinding(policy, 'allow', 'Edit', path);
}

/** What allows a write that no deny or ask rule stops, or the safety check that prevents it. */
export function editGrant(policy: Policy, path: string): Finding | undefined {
  const grant = plainEditGrant(policy, path);
  const real = policy.links.real(path);
  const looksHarmless =
    real !== path &&
    policy.behaviour.linkedWritesNeedPerson &&
    policy.workingDirectories.some((directory) => isWithin(path, directory)) &&
    !checkProtectedPath(path);
  if (!looksHarmless || grant?.decision === 'allow' || (!grant && workingDirectoryOf(policy, path)))
    return grant;
  const reason = `A link leads ${code(path)} to ${code(real)}, outside the working directories.`;
  return { ...(grant ?? noRule(reason, 'linked-writes-need-a-person', 'outside-path')), needsPerson: true };
}

export function checkEdit(policy: Policy, path: string): Finding {
  return (
    pathRuleFinding(policy, 'deny', 'Edit', path) ??
    pathRuleFinding(policy, 'ask', 'Edit', path) ??
    editGrant(policy, path) ??
    noRule(`No allow rule covers an edit to ${code(path)}.`, 'edits-ask-by-default', 'no-rule', {
      tool: 'Edit',
      path,
    })
  );
}
