import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Note, Row, TextField } from '../frame/index.ts';

const SUGGESTIONS = [
  'CLAUDE.md',
  'CLAUDE.local.md',
  'AGENTS.md',
  '.claude/CLAUDE.md',
  '.claude/rules/style.md',
  '.claude/settings.json',
  '~/.claude/CLAUDE.md',
  '/etc/claude-code/CLAUDE.md',
];

interface Props {
  action: string;
  start: string;
  /** Gives the reason when the path cannot be used. */
  onSubmit: (path: string) => string | undefined;
  onCancel: () => void;
}

export function PathForm({ action, start, onSubmit, onCancel }: Props) {
  const [path, setPath] = useState(start);
  const [problem, setProblem] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.querySelector('input')?.focus(), []);
  const submit = () => setProblem(onSubmit(path.trim()));
  return (
    <form
      class="pg-stack pg-section"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Row>
        <TextField
          label="Path, from the project or from ~"
          value={path}
          onChange={setPath}
          suggestions={SUGGESTIONS}
        />
        <Button variant="primary" onClick={submit}>
          {action}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </Row>
      <div role="alert">{problem && <Note tone="bad">{problem}</Note>}</div>
    </form>
  );
}
