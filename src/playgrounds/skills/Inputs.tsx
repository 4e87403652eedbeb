import { MODEL_NAMES } from '#core/view';
import {
  Checkbox,
  Disclosure,
  LinksField,
  ListField,
  NumberField,
  Row,
  Segmented,
  Select,
  TextField,
} from '../frame/index.ts';
import { AddFiles } from './AddFiles.tsx';
import { FileEditor } from './FileEditor.tsx';
import type { SkillsView } from './types.ts';

const WINDOWS = [
  { value: 1_000_000, label: '1M' },
  { value: 200_000, label: '200K' },
];

export function Inputs(view: SkillsView) {
  const { question, answer, compact } = view;
  const { skillListingBudgetFraction, skillListingMaxDescChars, characterBudget, disableBundledSkills } =
    question;
  const hasSettings = [
    skillListingBudgetFraction,
    skillListingMaxDescChars,
    characterBudget,
    disableBundledSkills,
  ].some(Boolean);
  return (
    <>
      {!compact && <AddFiles question={question} />}
      <FileEditor {...view} />
      {(!compact || answer.skills.length > 0) && (
        <>
          <Row>
            <Select label="Model" field={['model']} options={MODEL_NAMES} />
            <Segmented label="Context window" field={['contextWindow']} options={WINDOWS} />
          </Row>
          <Disclosure title="Listing settings" open={hasSettings && !compact}>
            <NumberField
              label="Share of the window"
              hint="`skillListingBudgetFraction`"
              field={['skillListingBudgetFraction']}
              placeholder={String(answer.settings.skillListingBudgetFraction)}
              min={0}
              max={1}
              step={0.005}
            />
            <NumberField
              label="Cap on one description"
              hint="`skillListingMaxDescChars`"
              field={['skillListingMaxDescChars']}
              placeholder={String(answer.settings.skillListingMaxDescChars)}
              min={1}
            />

            <NumberField
              label="Fixed budget, in characters"
              hint="`SLASH_COMMAND_TOOL_CHAR_BUDGET`, which replaces the share"
              field={['characterBudget']}
              placeholder={answer.settings.characterBudget?.toString()}
              min={1}
            />
            <Checkbox
              label="Turn off bundled skills"
              hint="`disableBundledSkills`"
              field={['disableBundledSkills']}
              value={disableBundledSkills ?? answer.settings.disableBundledSkills}
            />
          </Disclosure>
        </>
      )}
      {!compact && (
        <Disclosure
          title="Where it starts"
          open={Boolean(question.cwd ?? question.additionalDirectories ?? question.symlinks)}
        >
          <Row>
            <TextField
              label="Start Claude Code in"
              field={['cwd']}
              placeholder="The project’s root"
              optional
            />
            <ListField label="--add-dir" field={['additionalDirectories']} placeholder="One path a line" />
          </Row>
          <LinksField />
        </Disclosure>
      )}
      {answer.agents.length > 0 && (
        <Disclosure
          title="Subagent session"
          open={Boolean(question.mcpTools ?? question.runInBackground) && !compact}
        >
          <Checkbox label="Claude launches subagents in the background" field={['runInBackground']} />
          <ListField
            label="MCP tools, one on each line"
            field={['mcpTools']}
            placeholder="mcp__github__get_issue"
          />
        </Disclosure>
      )}
    </>
  );
}
