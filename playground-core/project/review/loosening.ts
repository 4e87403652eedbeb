// Whether a fix could let through anything that was stopped. When in doubt, it could.
import { isObject, LIMITS, nestsDeeperThan, unlessRefused, wordSet } from '../../base/index.ts';
import { PERMISSION_EVENTS } from '../../catalog/index.ts';
import { readFrontmatter } from '../../frontmatter/read.ts';
import { validate } from '../../settings/index.ts';
import type { Found } from './answer.ts';
import { isNeverEntered } from './checkout.ts';
import type { Review } from './context.ts';
import { objectIn } from './json-file.ts';

/** Fixes that add a policy of their own, and mend no mistake. */
const CHOICES = wordSet('deny-gap matcher-unanchored');
/** The same script runs as before, and from more places. */
const SAME_HOOK = wordSet('hook-unquoted-path hook-relative-script');
/** The rule that such a fix takes out stopped nothing that the others do not. */
const IDLE_RULE = wordSet(
  'dead-rule write-path-rule malformed-rule unknown-tool duplicate-rule redundant-rule',
);

const INERT =
  /^(\$schema|model|effortLevel|language|outputStyle|attribution|includeCoAuthoredBy|alwaysThinkingEnabled|spinner\w+|hooks)[. ]/;
/** A `!` takes paths back, and an ask rule for Bash can get ahead of a deny rule. */
const RESTRICTS =
  /^permissions\.(deny (?!.*\(!)|ask (?!"Bash|.*\(!)|disable)|^sandbox\.\w+\.(denyRead|denyWrite|deniedDomains) /;
const GRANTING_FIELDS = [
  'allowed-tools',
  'tools',
  'disallowedTools',
  'permissionMode',
  'hooks',
  'mcpServers',
  'disable-model-invocation',
];

/** Each value that takes effect, after the path to it. */
function leavesOf(value: unknown, path = ''): string[] {
  if (Array.isArray(value)) return value.map((item) => `${path} ${JSON.stringify(item)}`);
  if (!isObject(value)) return [`${path} ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, path ? `${path}.${key}` : key));
}

function settingsIn(text: string, version: string): Set<string> {
  const { values, rejections } = validate(objectIn(text), 'project', version);
  return new Set(rejections.some(({ voids }) => voids) ? [] : leavesOf(values));
}

function isSafeInSettings(before: Set<string>, after: Set<string>, code: string): boolean {
  const isInert = (leaf: string) =>
    INERT.test(leaf) && !PERMISSION_EVENTS.some((event) => leaf.startsWith(`hooks.${event} `));
  const mayGo = (leaf: string) =>
    leaf.startsWith('permissions.allow ') || (IDLE_RULE.has(code) && /^permissions\.(deny|ask) /.test(leaf));
  return (
    [...after].every((leaf) => before.has(leaf) || isInert(leaf) || RESTRICTS.test(leaf)) &&
    [...before].every((leaf) => after.has(leaf) || isInert(leaf) || mayGo(leaf))
  );
}

function grantsIn(text: string, version: string): string | undefined {
  const { fields } = readFrontmatter(text, version);
  const values = GRANTING_FIELDS.map((key) => fields.get(key)?.value);
  return nestsDeeperThan(values, LIMITS.nestingDepth) ? undefined : JSON.stringify(values);
}

/** Nothing for a finding whose fix is never applied. */
export function isSafe({ fix, code }: Found, { question, version }: Review): boolean | undefined {
  const [edit, another] = fix?.edits ?? [];
  const [key, path] = [edit?.field[0], String(edit?.field[1])];
  const [before, after] = [question.files[path], edit?.value];
  const isWritable =
    key === 'files' &&
    !/^(\/|\.\.\/|~)/.test(path) &&
    !path.split('/').some(isNeverEntered) &&
    !question.notUtf8.includes(path);
  if (!isWritable || another || CHOICES.has(code) || before === undefined || typeof after !== 'string')
    return undefined;
  if (SAME_HOOK.has(code)) return true;
  if (path.endsWith('.md')) {
    const [was, is] = [before, after].map((text) => unlessRefused(() => grantsIn(text, version)));
    return was !== undefined && was === is;
  }
  return (
    /(^|\/)(settings(\.local)?|hooks)\.json$/.test(path) &&
    isSafeInSettings(settingsIn(before, version), settingsIn(after, version), code)
  );
}
