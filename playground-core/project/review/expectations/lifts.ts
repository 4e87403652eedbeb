// What can loosen a verdict from outside the settings: plugins, skills and subagents.
import {
  code,
  isObject,
  LIMITS,
  nestsDeeperThan,
  resolvePath,
  unlessRefused,
  type Problem,
} from '../../../base/index.ts';
import { readFrontmatter } from '../../../frontmatter/read.ts';
import { loadSettingsFile } from '../../../settings/index.ts';
import { locate } from '../../../skills/locate.ts';
import { namesOf } from '../../../skills/source.ts';
import { checkExpectation, isLooser, judgeExpectation, unprovenBy } from '../../audit/expectation.ts';
import type { Expectation } from '../../audit/expectations-file.ts';
import { setupOf, type Setup } from '../../audit/rule-edits.ts';
import { join } from '../checkout.ts';
import { reviewProblem } from '../codes.ts';
import type { Review } from '../context.ts';

interface Grant {
  path: string;
  isAgent: boolean;
  tools: string[];
  mode?: Expectation['mode'];
  hooks?: unknown;
  /** The session while it is in use. It is the same for every expectation of a file. */
  setup?: Setup;
}

function withHooks(setup: Setup, hooks: unknown): Setup {
  const skillHooks = [loadSettingsFile({ hooks }, 'project', setup.session.version, ['invokedSkill'])];
  return { ...setup, given: { ...setup.given, skillHooks } };
}

/** The skills and subagents of a folder that bring rules, a mode or hooks. `files` has each skill's frontmatter. */
export function grantsIn({ layout, checkout, version }: Review, folder: string, root: string) {
  const prefix = `${join(folder, '.claude')}/`;
  const [files, grants]: [Record<string, string>, Grant[]] = [{}, []];
  for (const path of layout.definitions.filter((one) => one.startsWith(prefix)).slice(0, LIMITS.treeFiles)) {
    const text = checkout.text(path) ?? '';
    const { fields, block } = unlessRefused(() => readFrontmatter(text, version)) ?? {};
    const valueOf = (key: string) => fields?.get(key)?.value;
    const isAgent = locate(path)?.folder === 'agents';
    if (!isAgent)
      files[resolvePath(root, `.claude/${path.slice(prefix.length)}`)] = block
        ? text.slice(0, block.end + 3)
        : '';
    const grant = {
      path,
      isAgent,
      tools: isAgent ? [] : namesOf(valueOf('allowed-tools')),
      mode: isAgent && valueOf('permissionMode') === 'acceptEdits' ? ('acceptEdits' as const) : undefined,
      hooks:
        isObject(valueOf('hooks')) && !nestsDeeperThan(valueOf('hooks'), LIMITS.nestingDepth)
          ? valueOf('hooks')
          : undefined,
    };
    if (grant.tools.length > 0 || grant.mode || grant.hooks) grants.push(grant);
  }
  return { files, grants };
}

export function liftedBy(
  lead: string,
  expectation: Expectation,
  setup: Setup,
  { grants }: { grants: Grant[] },
): Problem[] {
  if (expectation.expect === 'allow') return [];
  const { expect } = expectation;
  const lifting = grants.filter((grant) => {
    grant.setup ??= withHooks(
      grant.tools.length > 0
        ? { ...setup, ...setupOf({ ...setup.session, files: {}, skillTools: grant.tools }) }
        : setup,
      grant.hooks ?? {},
    );
    const answer = judgeExpectation({ ...expectation, mode: grant.mode ?? expectation.mode }, grant.setup);
    return isLooser(answer.decision, expect) || unprovenBy({ ...answer, expect }).length > 0;
  });
  const [first] = lifting;
  if (!first) return [];
  const others = lifting.length > 1 ? `, or ${lifting.length - 1} more,` : '';
  return [
    reviewProblem({
      code: 'expectation-lifted',
      message: `${lead}, but can run with no prompt while ${code(first.path)}${others} is in use.`,
      ...(first.isAgent && { claim: first.mode ? 'subagent-permission-mode' : 'subagent-hooks-and-servers' }),
    }),
  ];
}

/** An enabled plugin's hooks are not in the project, so one could approve the call. */
export function liftedByPlugins(
  lead: string,
  expectation: Expectation,
  setup: Setup,
  checked: string[] = [],
): Problem[] {
  const { files } = setup;
  const switches = new Map(
    files.toReversed().flatMap(({ values }) => Object.entries(values.enabledPlugins ?? {})),
  );
  const unchecked = [...switches]
    .filter(([name, isOn]) => isOn && !checked.includes(name))
    .map(([name]) => name);
  const hasNoHooks =
    files.some(({ scope, values }) => scope === 'managed' && values.allowManagedHooksOnly) ||
    files.map(({ values }) => values.disableAllHooks).find((one) => one !== undefined);
  if (unchecked.length === 0 || hasNoHooks) return [];
  const hooks = Object.fromEntries(
    (['PreToolUse', 'PermissionRequest'] as const).map((event) => [
      event,
      [{ hooks: [{ type: 'command', command: unchecked[0] }] }],
    ]),
  );
  const { result } = checkExpectation(expectation, withHooks(setup, hooks));
  if (result.passed) return [];
  const message = `${lead}, and that is not proven. A hook of an enabled plugin could approve it. If none does, add ${code(`"checkedPlugins": ${JSON.stringify(unchecked)}`, 400)} to the file’s \`session\`.`;
  return [reviewProblem({ code: 'expectation-unproven', message, claim: 'plugin-hook-can-approve' })];
}
