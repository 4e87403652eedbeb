import { code, type PartVerdict } from '#core/view';
import { CodeBlock, InlineText, Table } from '../frame/index.ts';
import { DecisionChip, DECISIONS } from '../frame/ui/DecisionChip.tsx';
import { Decider } from './RulePlace.tsx';

/** A pasted script can have thousands of parts. Those after this many stay plain. */
const MOST_COLOURED = 200;

/** The command as it was typed, each part in the colour of its verdict. */
export function CommandParts({ command, parts }: { command: string; parts: PartVerdict[] }) {
  const coloured = parts.slice(0, MOST_COLOURED);
  return (
    <div class="tester-parts">
      <CodeBlock label="The command, part by part">
        {coloured.map(({ start, end, decision }, index) => (
          <>
            {command.slice(coloured[index - 1]?.end ?? 0, start)}
            <mark class="tester-part" data-tone={DECISIONS[decision].tone}>
              {command.slice(start, end)}
            </mark>
          </>
        ))}
        {command.slice(coloured.at(-1)?.end ?? 0)}
      </CodeBlock>
      <Table
        label="The verdict on each part"
        columns={['Verdict', 'Part', 'Because of']}
        limit={6}
        rows={coloured.map((part) => [
          <DecisionChip decision={part.decision} />,
          <InlineText text={code(part.text)} />,
          <Decider {...part} />,
        ])}
      />
    </div>
  );
}
