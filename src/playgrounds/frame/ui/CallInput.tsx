import { useRef } from 'preact/hooks';
import type { Call, FieldPath } from '#core/view';
import { useActions } from '../context.ts';
import { useBinding } from './binding.ts';
import { Select } from './Choices.tsx';
import { TextField } from './TextField.tsx';

type CallValue = { tool: string; input?: Call['input'] };

interface Form {
  key: string;
  label: string;
  start: Call['input'];
  /** `if` looks at a search's pattern, and permission rules at its `path`. */
  hasFolder?: true;
}

/** The input that rules look at for each tool, and a call to start from. */
const FORMS: Record<string, Form | undefined> = {
  Bash: { key: 'command', label: 'Command', start: { command: 'npm test' } },
  Read: { key: 'file_path', label: 'File path', start: { file_path: '/srv/app/src/index.ts' } },
  Edit: {
    key: 'file_path',
    label: 'File path',
    start: { file_path: '/srv/app/src/index.ts', old_string: 'a', new_string: 'b' },
  },
  Write: { key: 'file_path', label: 'File path', start: { file_path: '/srv/app/notes.md', content: '' } },
  NotebookEdit: {
    key: 'notebook_path',
    label: 'Notebook path',
    start: { notebook_path: '/srv/app/notes.ipynb', new_source: '' },
  },
  Grep: { key: 'pattern', label: 'Pattern', start: { pattern: 'TODO' }, hasFolder: true },
  Glob: { key: 'pattern', label: 'Pattern', start: { pattern: '**/*.ts' }, hasFolder: true },
  Monitor: { key: 'command', label: 'Command', start: { command: 'tail -f app.log' } },
  WebFetch: { key: 'url', label: 'URL', start: { url: 'https://example.com/', prompt: 'Summarise it' } },
  Agent: {
    key: 'subagent_type',
    label: 'Subagent',
    start: { subagent_type: 'Explore', description: 'Look around', prompt: 'Look around' },
  },
  Skill: { key: 'skill', label: 'Skill name', start: { skill: 'deploy' } },
  PowerShell: { key: 'command', label: 'Command', start: { command: 'Get-ChildItem' } },
};
const NAMED_TOOLS: Record<string, string | undefined> = {
  MCP: 'mcp__github__create_issue',
  Other: 'WebSearch',
};
const TOOLS = [...Object.keys(FORMS), 'MCP', 'Other'];

function formOf(tool: string) {
  return Object.hasOwn(FORMS, tool) ? FORMS[tool] : undefined;
}

/** The inputs of a tool that `CallInput` has fields for. */
export function subjectKeysOf(tool: string): string[] {
  const form = formOf(tool);
  return form ? [form.key, ...(form.hasFolder ? ['path'] : [])] : [];
}

/** The command, path, URL or name that a call is about. Empty for a tool without one. */
export function subjectOf({ tool, input }: CallValue): string {
  const subject = input?.[formOf(tool)?.key ?? ''];
  return typeof subject === 'string' ? subject : '';
}

interface Props {
  field: FieldPath;
  /** The choices in the list. `MCP` and `Other` take a tool's name. */
  tools?: readonly string[];
  /** Tells several calls apart for screen readers, as in "Step 2", and hides the labels. */
  name?: string;
}

/** A tool call: the tool, and the one input of it that matters. Other inputs are kept as they are. */
export function CallInput({ field, tools = TOOLS, name }: Props) {
  const [call = { tool: 'Bash' }, change] = useBinding<CallValue>({ label: 'Call', field });
  // A name on its way to another, such as "Read" to "ReadMcpResource", keeps its input.
  const naming = useRef<{ choice: string; tool: string }>();
  const listed = formOf(call.tool) ? call.tool : call.tool.startsWith('mcp__') ? 'MCP' : 'Other';
  const choice = naming.current?.tool === call.tool ? naming.current.choice : listed;
  const form = formOf(call.tool);
  const { replace } = useActions();
  const labelled = (label: string) => ({
    label: name ? `${name}: ${label}` : label,
    hideLabel: Boolean(name),
  });

  function choose(next: string) {
    naming.current = undefined;
    const nextForm = formOf(next);
    const kept = form && form.key === nextForm?.key ? { [form.key]: subjectOf(call) } : {};
    const chosen = { tool: NAMED_TOOLS[next] ?? next, input: { ...nextForm?.start, ...kept } };
    const isGiven = ([key, value]: [string, unknown]) => key in kept || value === form?.start[key];
    const hasOwnName = !form && call.tool !== NAMED_TOOLS[choice];
    if (!hasOwnName && Object.entries(call.input ?? {}).every(isGiven)) change(chosen);
    else replace(`Change the tool to ${next}`, field, chosen);
  }

  return (
    <div class="pg-call">
      <Select {...labelled('Tool')} options={tools} value={choice} onChange={choose} />
      {choice in NAMED_TOOLS && (
        <TextField
          {...labelled('Tool name')}
          field={[...field, 'tool']}
          onChange={(tool) => {
            naming.current = { choice, tool };
            change({ ...call, tool });
          }}
        />
      )}
      {form && (
        <TextField
          {...labelled(form.label)}
          field={[...field, 'input', form.key]}
          multiline={form.key === 'command'}
        />
      )}
      {form?.hasFolder && (
        <TextField
          {...labelled('Folder')}
          field={[...field, 'input', 'path']}
          placeholder="The working directory"
          optional
        />
      )}
    </div>
  );
}
