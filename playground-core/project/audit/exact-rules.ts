import { absolutePath, isWithin, type Call, type Directories } from '../../base/index.ts';
import { readBash } from '../../bash/index.ts';
import { subjectOf, TOOLS } from '../../catalog/index.ts';
import { splitAddress, type PartVerdict } from '../../permissions/index.ts';
import { ruleText, type RuleList, type Scope } from '../../settings/index.ts';

/** A rule for one path, in the form that also holds on a colleague's machine. */
export function pathRule(tool: string, written: string, scope: Scope, directories: Directories): string {
  const { home, projectRoot } = directories;
  const path = absolutePath(written, directories);
  const below = (folder: string) => folder !== '/' && path !== folder && isWithin(path, folder);
  let pattern = `/${path}`;
  if (below(projectRoot) && scope !== 'user') pattern = path.slice(projectRoot.length);
  else if (below(home)) pattern = `~${path.slice(home.length)}`;
  return ruleText(tool, pattern.replace(/[*?[\]]/g, '\\$&'));
}

/** Where new rules go, and what their paths are relative to. */
export interface Destination {
  list: RuleList;
  scope: Scope;
  directories: Directories;
}

function shellRules(
  tool: string,
  line: string,
  parts: PartVerdict[],
  { list, scope, directories }: Destination,
): string[][] {
  const { commands, redirects } = readBash(line).written();
  function ruleFor({ start, text }: PartVerdict): string {
    const redirect = redirects.find((one) => one.start === start);
    if (redirect)
      return pathRule(redirect.direction === 'write' ? 'Edit' : 'Read', redirect.target, scope, directories);
    return ruleText(tool, commands.find((one) => one.start === start)?.text ?? text);
  }
  const whole = [ruleText(tool, line.trim())];
  const open = parts.filter(({ decision }) => decision !== 'allow');
  if (list !== 'allow') {
    // A rule for one command still holds when the rest of the line changes.
    const named = [...open, ...parts].filter((part) => commands.some(({ start }) => start === part.start));
    return [...named.slice(0, 2).map((part) => [ruleFor(part)]), whole];
  }
  // A `*` in the command would be a wildcard in the rule, and allow far more than was asked for.
  return [[...new Set(open.slice(0, 20).map(ruleFor))], whole].filter(
    (texts) => texts.length > 0 && !texts.join().includes('*'),
  );
}

/** Sets of rules that name this call and as little else as the syntax can, narrowest first. */
export function exactRules(call: Call, parts: PartVerdict[], destination: Destination): string[][] {
  const { tool } = call;
  const subject = subjectOf(call);
  const pathTool = TOOLS.get(tool)?.pathRules;
  if (subject === undefined) return [[tool]];
  if (tool === 'Bash' || tool === 'PowerShell') return shellRules(tool, subject, parts, destination);
  if (pathTool) return [[pathRule(pathTool, subject, destination.scope, destination.directories)]];
  return [
    [ruleText(tool, tool === 'WebFetch' ? `domain:${splitAddress(subject).host || subject}` : subject)],
  ];
}
