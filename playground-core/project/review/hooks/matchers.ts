// What a review adds to the matcher checker's findings.
import { code, isObject, type Problem } from '../../../base/index.ts';
import { isMissingTool, isToolEvent, currentName, TOOLS } from '../../../catalog/index.ts';
import { groupsIn, type Handler } from '../../../hooks/handlers.ts';
import { hookDiagnostics } from '../../../hooks/hook-diagnostics.ts';
import type { Found } from '../answer.ts';
import { join } from '../checkout.ts';
import { hookSeverity, reviewProblem } from '../codes.ts';
import type { Review } from '../context.ts';
import { objectIn } from '../json-file.ts';
import type { HookSource } from './sources.ts';

export function selectorFindings({ file }: HookSource): Found[] {
  const handlers = groupsIn(file).flat();
  return hookDiagnostics(file).map((found) => {
    const isAt = ({ paths }: Handler) =>
      [paths.matcher, paths.if].some((path) => file.spanAt(path)?.start === found.span?.start);
    const event = handlers.find(isAt)?.event;
    // A slip that has a sure correction is a hook that misses what it was meant for.
    const isSlip = found.code === 'matcher-unknown-name' && found.fix;
    return {
      ...found,
      severity: isSlip ? 'warning' : hookSeverity(found.severity),
      ...(event && { closer: { kind: 'hook-settings', event } }),
    };
  });
}

function retired({ selector }: Handler, { behaviour }: Review): Problem[] {
  const names = /^[\w|,()^$ ]+$/.test(selector.matcher) ? (selector.matcher.match(/\w+/g) ?? []) : [];
  const gone = names.filter((name) => isMissingTool(currentName(name), behaviour));
  if (gone.length === 0) return [];
  const isDead = gone.length === names.length;
  return [
    reviewProblem({
      code: 'matcher-retired-tool',
      severity: isDead ? 'warning' : 'info',
      message: `This release has no tool named ${gone.map((name) => code(name)).join(' or ')}${isDead ? ', so the hook never runs' : '. The rest of the matcher works'}.`,
      ...(TOOLS.has(currentName(gone[0] ?? '')) && { claim: 'task-output-is-gone' }),
    }),
  ];
}

function ownServer({ selector }: Handler, { plugin }: HookSource, { checkout }: Review): Problem[] {
  if (!plugin || !selector.matcher.includes('mcp__') || selector.matcher.includes('mcp__plugin_')) return [];
  const file = objectIn(checkout.text(join(plugin.root, '.mcp.json')));
  const server = [file.mcpServers ?? file, ...plugin.declared.map(({ mcpServers }) => mcpServers)]
    .filter(isObject)
    .flatMap((servers) => Object.keys(servers))
    .find((name) => selector.matcher.includes(`mcp__${name}__`));
  const message = `The tools of this plugin’s server start with ${code(`mcp__plugin_${plugin.name}_${server}__`)}, so the matcher misses them.`;
  return server ? [reviewProblem({ code: 'plugin-tool-name', message })] : [];
}

export function toolNameProblems(handler: Handler, source: HookSource, review: Review): Problem[] {
  return isToolEvent(handler.event)
    ? [...retired(handler, review), ...ownServer(handler, source, review)]
    : [];
}
