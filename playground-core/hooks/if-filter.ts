import {
  absolutePath,
  type Call,
  code,
  DEFAULT_DIRECTORIES,
  type Directories,
  matchesWildcard,
} from '../base/index.ts';
import { compilePathRule, findPathRule, parseRule } from '../settings/index.ts';
import { filterCommand, type Filtered } from './if-command.ts';

type Filter = (pattern: string, subject: string, version: string, directories: Directories) => Filtered;

const compared = (passes: boolean, pattern: string, subject: string) =>
  `${code(subject)} ${passes ? 'matches' : 'does not match'} the \`if\` pattern ${code(pattern)}`;

/** Paths match as in an allow rule. A pattern that starts with `*` is also tried on the whole absolute path. */
const filterPath: Filter = (pattern, subject, _, directories) => {
  const absolute = absolutePath(subject, directories);
  const path = compilePathRule(pattern, 'allow', 'project', directories);
  const passes =
    Boolean(findPathRule([{ path }], absolute)) ||
    (pattern.startsWith('*') && matchesWildcard(pattern, absolute));
  return { passes, reason: compared(passes, pattern, absolute), claim: 'if-filter-paths' };
};

const filterText: Filter = (pattern, subject) => {
  const passes = matchesWildcard(pattern, subject);
  return { passes, reason: compared(passes, pattern, subject), claim: 'if-filter-search-tools' };
};

const filterPowerShell: Filter = (pattern, subject, ...session) => ({
  ...filterText(pattern.toLowerCase(), subject.toLowerCase(), ...session),
  claim: 'if-filter-checks-each-command',
  caveats: [{ text: 'PowerShell was not measured. This compares the whole command with the pattern.' }],
});

/** The tools that `if` can look inside, and the input that it looks at. */
export const FILTERED_INPUTS = new Map<string, [input: string, filter: Filter]>([
  ['Bash', ['command', filterCommand]],
  ['Monitor', ['command', filterCommand]],
  ['PowerShell', ['command', filterPowerShell]],
  ['Read', ['file_path', filterPath]],
  ['Edit', ['file_path', filterPath]],
  ['Write', ['file_path', filterPath]],
  ['NotebookEdit', ['notebook_path', filterPath]],
  ['Glob', ['pattern', filterText]],
  ['Grep', ['pattern', filterText]],
]);

export function passesFilter(
  filter: string,
  call: Call | undefined,
  version: string,
  directories = DEFAULT_DIRECTORIES,
): Filtered {
  if (!call) {
    return {
      passes: false,
      reason: 'this event has no tool call for `if` to match',
      claim: 'if-filter-needs-tool-event',
    };
  }
  const { tool, content } = parseRule(filter);
  const isNamed = tool === call.tool || (tool === 'Bash' && call.tool === 'Monitor');
  if (!isNamed || content === undefined) {
    const reason = `\`if\` names ${code(tool)}${isNamed ? '' : `, not ${code(call.tool)}`}`;
    return { passes: isNamed, reason, claim: 'if-filter-names-one-tool' };
  }
  const [input, filterInput] = FILTERED_INPUTS.get(tool) ?? [];
  if (!input || !filterInput) {
    return {
      passes: false,
      reason: `\`if\` cannot look inside a ${code(tool)} call`,
      claim: 'if-filter-unsupported-tools',
    };
  }
  const subject = call.input[input];
  if (typeof subject === 'string') return filterInput(content, subject, version, directories);
  const text = `\`if\` looks at the call's ${code(input)}, and this call has none. Give it one to test the filter.`;
  return { ...filterInput(content, '', version, directories), caveats: [{ text }] };
}
