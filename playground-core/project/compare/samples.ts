// Calls that a rule is written for, made from its own text.
import { baseName, folderOf, isWithin, type Call } from '../../base/index.ts';
import { isMcp, TOOL_NAMES, TOOLS } from '../../catalog/index.ts';
import type { Policy, Rule } from '../../permissions/index.ts';
import { bashCall } from '../audit/samples.ts';
import {
  agentCall,
  COMMAND_SHAPES,
  editCall,
  fetchCall,
  FILE_SHAPES,
  readCall,
  skillCall,
  writeCall,
} from './everyday.ts';

/** A word that no other rule is likely to name stands for any. The others meet what needs no rule, and what a wrapper takes. */
const FILLERS = ['example', '', '--example', 'example one', 'src/*.ts', 'ls', 'README.md', '10 example'];

const MOST_OVERLAPS = 100;

const unique = (texts: string[]) => [...new Set(texts)].filter(Boolean);

function commandsOf({ command }: Rule): string[] {
  const filled = FILLERS.flatMap(
    (filler) => command?.alternatives.map((pieces) => pieces.join(filler).trim()) ?? [],
  );
  // `git*` covers `git push` as well as `gitk`.
  return unique([
    ...filled,
    ...(command?.alternatives.map((pieces) => pieces.join(' example ').trim()) ?? []),
  ]);
}

/** Paths that a pattern covers, near the top and further down. */
export function pathsFor(pattern: string): string[] {
  const plain = (star: string, deep: string) =>
    pattern
      .replace(/\/\*\*$/, '/example.txt')
      .replaceAll('**/', deep)
      .replace(/\\(.)|\[[!^][^\]]*\]|\[(.)[^\]]*\]|\?|\*+/g, (token, escaped?: string, first?: string) =>
        token.startsWith('*') ? star : (escaped ?? first ?? '_'),
      );
  const paths = [
    plain('example', ''),
    plain('example', 'packages/api/'),
    plain('.example', ''),
    plain('', ''),
  ];
  return unique([...paths, ...paths.slice(0, 2).map((path) => `${path}/inner/example.md`)]);
}

function pathsOf(
  { resolvedPath = '', content = '', path }: Rule,
  { directories, workingDirectories }: Policy,
): string[] {
  const paths = pathsFor(content.endsWith('/') ? `${resolvedPath}/**` : resolvedPath);
  const [first = '', root] = [paths[0], directories.projectRoot];
  const others = path?.isRelative && isWithin(first, root) ? workingDirectories.slice(1, 6) : [];
  return [...paths, ...others.map((folder) => folder.replace(/\/$/, '') + first.slice(root.length))];
}

/** A `!` rule matters only where it meets another: in that one's folder, or on that one's file name. */
function overlapsOf(rule: Rule, policy: Policy): string[] {
  const [own = ''] = pathsOf(rule, policy);
  const others = policy.rules.filter(({ list, path }) => list === rule.list && path?.negated === false);
  return others.slice(0, MOST_OVERLAPS).flatMap((other) => {
    const [path = ''] = pathsOf(other, policy);
    return [`${folderOf(path)}/${baseName(own)}`, `${folderOf(own)}/${baseName(path)}`];
  });
}

/** More than one, as another rule may hide any single one. */
function anyCallsOf(tool: string, { directories: { home, projectRoot } }: Policy): Call[] {
  const { field, needs = [], pathRules } = TOOLS.get(tool) ?? {};
  const paths = [`${home}/example.txt`, `${projectRoot}/other/file`, '/opt/other/file'];
  const subjects = pathRules
    ? paths
    : field === 'url'
      ? ['https://example.com/', 'https://other.test/']
      : ['example', 'other'];
  const input = Object.fromEntries(needs.map((name) => [name, 'example']));
  return field
    ? subjects.map((subject) => ({ tool, input: { ...input, [field]: subject } }))
    : [{ tool, input }];
}

function toolsNamedBy(tool: string): string[] {
  if (!tool.includes('*')) return isMcp(tool) && tool.split('__').length < 3 ? [`${tool}__example`] : [tool];
  const filled = tool.replaceAll('*', 'example');
  return isMcp(filled) ? toolsNamedBy(filled) : [...TOOL_NAMES, 'mcp__example__example'];
}

/** The plainest first. `isThorough` adds the ways of reaching the same thing through a shell. */
export function samplesOf(rule: Rule, policy: Policy, isThorough: boolean): Call[] {
  const { tool, content } = rule;
  const general = toolsNamedBy(tool).flatMap((name) => anyCallsOf(name, policy));
  if (content === undefined) return general;
  const filled = content.replaceAll('*', 'example');
  const [, name, value = ''] = /^\s*(\w+)\s*:(.*)$/s.exec(filled) ?? [];
  const typed: unknown = /^(true|false)$/.test(value) ? value === 'true' : value.trim();
  const isParameter =
    name &&
    rule.list !== 'allow' &&
    name !== TOOLS.get(tool)?.field &&
    name !== 'domain' &&
    !content.endsWith(':*');
  const byParameter =
    isParameter ||
    (name && /^(timeout|description|run_in_background|dangerouslyDisableSandbox|model)$/.test(name))
      ? general.map((call) => ({ ...call, input: { ...call.input, [name]: typed } }))
      : [];
  const shaped = (shapes: string[], subjects: string[]) =>
    isThorough
      ? shapes.flatMap((shape) => subjects.map((subject) => bashCall(shape.split('@').join(subject))))
      : [];
  if (rule.command) {
    const commands = commandsOf(rule).slice(0, isThorough ? undefined : 2);
    return [...byParameter, ...commands.map(bashCall), ...shaped(COMMAND_SHAPES, commands.slice(0, 1))];
  }
  if (rule.path) {
    const paths = [...pathsOf(rule, policy), ...(rule.path.negated ? overlapsOf(rule, policy) : [])].slice(
      0,
      isThorough ? undefined : 2,
    );
    const calls = (tool === 'Read' ? [readCall, editCall] : [editCall, writeCall, readCall]).flatMap((make) =>
      paths.map(make),
    );
    const inShell = paths.slice(0, 1).map((path) => path.replace(`${policy.directories.projectRoot}/`, ''));
    return [...calls, ...shaped(FILE_SHAPES[tool === 'Read' ? 'Read' : 'Edit'], inShell)];
  }
  const own: Record<string, Call[]> = {
    WebFetch:
      name === 'domain'
        ? unique([value, content.slice('domain:'.length).replaceAll('*', 'a.other')]).map(fetchCall)
        : [],
    Skill: unique([content.replace(/[ :]\*$/, ''), content.replace(/[ :]\*$/, '-example')]).map(skillCall),
    Agent: [agentCall(content)],
    PowerShell: [{ tool, input: { command: content.replace(/:\*$/, ' *').replaceAll('*', 'example') } }],
  };
  const withParameter =
    name && isMcp(tool) ? general.map((call) => ({ ...call, input: { [name]: typed } })) : [];
  return [...byParameter, ...withParameter, ...(Object.hasOwn(own, tool) ? (own[tool] ?? []) : [])];
}
