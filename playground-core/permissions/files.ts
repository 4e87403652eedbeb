import { code, isWithin, type ClaimId } from '../base/index.ts';
import { findPathRule, type RuleList } from '../settings/index.ts';
import { builtIn, byMode, byRule, noRule, type Finding } from './finding.ts';
import type { Policy } from './policy.ts';
import { checkProtectedPath } from './protected-paths.ts';

/** The finding of a `Read(…)` or `Edit(…)` rule in one list, if one covers the path. */
export function pathRuleFinding(
  policy: Policy,
  list: RuleList,
  tool: 'Read' | 'Edit',
  path: string,
  claim?: ClaimId,
): Finding | undefined {
  const rules = policy.index.withContent(list, tool);
  const rule = findPathRule(rules, path);
  if (rule?.path) return byRule(rule, code(path), claim ?? rule.path.claim);
  if (list === 'allow' || !policy.behaviour.relativeRulesHoldInEveryDirectory) return undefined;
  for (const directory of policy.workingDirectories) {
    const elsewhere = directory === policy.directories.cwd ? undefined : findPathRule(rules, path, directory);
    if (elsewhere)
      return byRule(
        elsewhere,
        `${code(path)}, counting from ${code(directory)}`,
        'relative-rules-hold-in-every-working-directory',
      );
  }
  return undefined;
}

export function hasReadRules({ index }: Policy, list: RuleList): boolean {
  return index.withContent(list, 'Read').length + index.naming(list, 'Read').length > 0;
}

export function workingDirectoryOf(policy: Policy, path: string): string | undefined {
  return policy.workingDirectories.find((directory) => isWithin(path, directory));
}

/** Where Claude Code keeps this project's transcripts and, under `memory`, its auto memory. */
function projectState({ directories: { home, projectRoot } }: Policy): string {
  return `${home}/.claude/projects/${projectRoot.replace(/[^a-zA-Z0-9]/g, '-')}`;
}

function ownFile(path: string, directory: string): Finding | undefined {
  if (!isWithin(path, directory)) return undefined;
  return builtIn(
    'allow',
    `${code(path)} is one of Claude Code's own files for this project.`,
    'own-files-need-no-rule',
  );
}

/** What allows a read that no deny or ask rule stops. */
export function readGrant(policy: Policy, path: string): Finding | undefined {
  const directory = workingDirectoryOf(policy, path);
  if (directory === undefined)
    return ownFile(path, projectState(policy)) ?? pathRuleFinding(policy, 'allow', 'Read', path);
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

export function checkRead(policy: Policy, path: string): Finding {
  const finding =
    pathRuleFinding(policy, 'deny', 'Read', path) ??
    pathRuleFinding(policy, 'ask', 'Read', path) ??
    readGrant(policy, path);
  if (finding) return finding;
  const edit = checkEdit({ ...policy, mode: 'default' }, path);
  if (edit.decision === 'allow') return { ...edit, claim: 'edit-allow-grants-read' };
  return noRule(
    `${code(path)} is outside the working directories, and no allow rule covers it.`,
    'reads-outside-working-directory-ask',
  );
}

/** What allows a write that no deny or ask rule stops, or the safety check that prevents it. */
export function editGrant(policy: Policy, path: string): Finding | undefined {
  const builtInFinding = ownFile(path, `${projectState(policy)}/memory`) ?? checkProtectedPath(path);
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

export function checkEdit(policy: Policy, path: string): Finding {
  return (
    pathRuleFinding(policy, 'deny', 'Edit', path) ??
    pathRuleFinding(policy, 'ask', 'Edit', path) ??
    editGrant(policy, path) ??
    noRule(`No allow rule covers an edit to ${code(path)}.`, 'edits-ask-by-default')
  );
}
