import {
  Checkbox,
  Disclosure,
  LinksField,
  ListField,
  Row,
  Select,
  SurfaceChoice,
  TextField,
  useActions,
} from '../frame/index.ts';
import { Hooks } from './Hooks.tsx';
import { OtherFields } from './OtherFields.tsx';
import type { TesterView } from './question.ts';
import { surroundingFacts } from './describe.ts';

const LEAVES = ['call', 'input', 'dangerouslyDisableSandbox'];

/** Everything about the session except its settings files. */
export function SessionInputs(view: TesterView) {
  const { question, answer, details, compact } = view;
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
        <SurfaceChoice hasApp />
      </Row>
      {details.hasSandbox && question.call.tool === 'Bash' && (
        <Checkbox
          label="The call asks to run outside the sandbox"
          hint="`dangerouslyDisableSandbox`"
          field={LEAVES}
          onChange={(leaves) => set(LEAVES, leaves || undefined)}
        />
      )}
      <Hooks {...view} />
      <Disclosure
        title="Trust, flags and directories"
        note={changed > 0 ? `${changed} set` : undefined}
        open={changed > 0 && (!compact || question.trusted === false)}
      >
        <Checkbox label="The project is trusted" field={['trusted']} value={question.trusted ?? true} />
        <Row>
          <ListField label="--allowedTools" field={['allowedTools']} placeholder="One rule a line" />
          <ListField label="--disallowedTools" field={['disallowedTools']} placeholder="One rule a line" />
        </Row>
        <Row>
          <TextField label="Home directory" field={['home']} placeholder="/home/dev" optional />
          {!question.files && (
            <TextField label="Project directory" field={['projectRoot']} placeholder="/srv/app" optional />
          )}
        </Row>
        <Row>
          <TextField label="Working directory" field={['cwd']} placeholder="The project" optional />
          <ListField label="--add-dir" field={['additionalDirectories']} placeholder="One path a line" />
        </Row>
        <ListField label="A skill’s allowed-tools" field={['skillTools']} placeholder="One rule a line" />
        <LinksField />
        <OtherFields call={question.call} />
      </Disclosure>
    </>
  );
}
