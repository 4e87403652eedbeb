// Files that hold configuration under a name, or in a place, that nothing reads.
import { parse } from 'jsonc-parser';
import {
  baseName,
  code,
  isObject,
  nearestName,
  refuseOverLimits,
  unlessRefused,
  valueAt,
  type Problem,
} from '../../base/index.ts';
import { isHookEvent } from '../../catalog/index.ts';
import { SETTINGS_PATHS } from '../../settings/index.ts';
import { EXPECTATIONS_PATH } from '../audit/expectations-file.ts';
import type { Found } from './answer.ts';
import { join } from './checkout.ts';
import { reviewProblem } from './codes.ts';
import type { Review } from './context.ts';

/** Names that say that the file is kept on purpose. */
const KEPT = /example|sample|template|backup|\.(bak|orig|old|dist|md)\b|schema|-lock| (\d|copy)\./i;
const NAMES = ['settings.json', 'settings.local.json', 'expectations.json'];

function commandsIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = valueAt(value, ['command']);
  return typeof own === 'string' ? [own] : Object.values(value).flatMap(commandsIn);
}

function isWorthReading(path: string): boolean {
  return !KEPT.test(baseName(path));
}

function problemOf(path: string, { checkout }: Review): Problem | undefined {
  const [name, text] = [baseName(path), checkout.peek(path) ?? ''];
  const parsed: unknown = unlessRefused(
    () => (refuseOverLimits(text), parse(text.replace(/^\uFEFF/, '')) as unknown),
  );
  const json = isObject(parsed) ? parsed : {};
  const isInside = /(^|\/)\.?claude[/.-]/i.test(path);
  const folder = /^(.*?)(?:^|\/)\.claude\//.exec(path)?.[1] ?? '';
  const [settings, expectations, mcp] = [SETTINGS_PATHS.project, EXPECTATIONS_PATH, '.mcp.json'].map((one) =>
    join(folder, one),
  );
  const stem = name
    .replace(/^\./, '')
    .replace(/(\.json)?\.(json[c5]|ya?ml|toml|txt|json)$|^(\w+)$/i, '$3.json');
  const near = isInside
    ? (NAMES.find((one) => one === stem) ??
      nearestName(stem, NAMES) ??
      (/^local[.-]settings/i.test(name) ? NAMES[1] : undefined))
    : undefined;
  const problem = (what: string, home = '', isSure = true, claim?: Problem['claim']) => ({
    ...reviewProblem({
      code: 'unread-file',
      severity: isSure ? 'warning' : 'info',
      message: `${what} in this file are not read. They belong in ${code(home)}.`,
    }),
    ...(claim && { claim }),
  });

  if ((Array.isArray(json.expectations) && 'format' in json) || near === 'expectations.json')
    // A second file beside the real one is likely to be passed with `--expectations`.
    return {
      ...problem('Expectations', expectations, near !== undefined || !checkout.has(expectations ?? '')),
      claim: undefined,
    };
  const events = Object.keys(isObject(json.hooks) ? json.hooks : json).filter(isHookEvent);
  const hasRules = ['allow', 'ask', 'deny'].some((list) =>
    Array.isArray(valueAt(json, ['permissions', list])),
  );
  if (near) return problem('Settings', join(folder, `.claude/${near}`));
  if (events.length > 0 && !hasRules) {
    const copied = checkout.text(settings ?? '') ?? '';
    const isCopy = commandsIn(json).every((command) => copied.includes(JSON.stringify(command).slice(1, -1)));
    // At the top of a repository it may be a plugin's that has no manifest, or another tool's.
    return isCopy || text.includes('CLAUDE_PLUGIN_ROOT')
      ? undefined
      : problem('Hooks', settings, isInside && !/^settings[.-]/.test(name));
  }
  if (hasRules)
    return problem('Settings', settings, isInside && !/^(managed-|settings[.-]\w+\.json)/.test(name));
  if (isObject(json.mcpServers) && Object.keys(json.mcpServers).length > 0)
    return problem(
      'Servers',
      mcp,
      /^\.?mcp\.json/.test(name) && isInside && !checkout.has(mcp ?? ''),
      'mcp-json-needs-servers-key',
    );
  return undefined;
}

export function strayFindings(review: Review): Found[] {
  return review.layout.strays.filter(isWorthReading).flatMap((path) => {
    const problem = problemOf(path, review);
    return problem ? review.at(path, problem) : [];
  });
}
