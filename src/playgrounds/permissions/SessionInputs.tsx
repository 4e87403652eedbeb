import { Checkbox, Disclosure, ListField, Row, Select, TextField, useActions } from '../frame/index.ts';
import { HOOK_ANSWERS } from './decisions.ts';
import { OtherFields } from './OtherFields.tsx';
import type { TesterView } from './question.ts';
import { surroundingFacts } from './describe.ts';

/** Everything about the session except its settings files. */
export function SessionInputs({ question, answer, details, compact }: TesterView) {
  const { set } = useActions();
  const fromSettings = question.mode ? 'From settings' : `From settings: ${answer.mode}`;
  const changed = surroundingFacts(question).length;
  return (
    <>
      <Row>
        <Select
          label="Mode"
          field={['mode']}
          options={[{ value: '', label: fromSettings }, ...details.modes.map(({ mode }) => mode)]}
          onChange={(mode) => set(['mode'], mode || undefined)}
        />
        <Select
          label="PreToolUse hook"
          field={['hookDecision']}
          options={HOOK_ANSWERS}
          onChange={(decision) => set(['hookDecision'], decision || undefined)}
        />
      </Row>
      <Disclosure
        title="Trust, flags and directories"
        note={changed > 0 ? `${changed} set` : undefined}
        open={changed > 0 && (!compact || question.trusted === false)}
      >
        <Checkbox label="The project is trusted" field={['trusted']} value={question.trusted ?? true} />
        <Checkbox
          label="An app answers the prompts, as with the Agent SDK"
          field={['hostApp']}
          value={question.hostApp ?? true}
        />
        <Row>
          <ListField label="--allowedTools" field={['allowedTools']} placeholder="One rule a line" />
          <ListField label="--disallowedTools" field={['disallowedTools']} placeholder="One rule a line" />
        </Row>
        <Row>
          <TextField label="Home directory" field={['home']} placeholder="/home/dev" optional />
          <TextField label="Project directory" field={['projectRoot']} placeholder="/srv/app" optional />
        </Row>
        <Row>
          <TextField label="Working directory" field={['cwd']} placeholder="The project" optional />
          <ListField label="--add-dir" field={['additionalDirectories']} placeholder="One path a line" />
        </Row>
        <OtherFields call={question.call} />
      </Disclosure>
    </>
  );
}
