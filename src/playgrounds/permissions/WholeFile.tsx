import { useMemo } from 'preact/hooks';
import type { DenyGap } from '#core/view';
import { ClaimMark, Disclosure, FixButton, InlineText, ShowMore, Table, useFirst } from '../frame/index.ts';
import { DecisionChip } from '../frame/ui/DecisionChip.tsx';
import { Expectations } from './Expectations.tsx';
import type { Details, TesterView } from './question.ts';
import { Replay } from './replay/Replay.tsx';
import { RulePlace } from './RulePlace.tsx';

/** What holds for the settings as a whole, whichever call is being tested. */
export function WholeFile(view: TesterView) {
  // A long file has hundreds of rows here, and a keystroke changes none of them.
  const audit = useMemo(() => <Audit {...view.details} />, [view.details]);
  if (view.compact) return null;
  return (
    <>
      {audit}
      <Expectations {...view} />
      <Replay question={view.question} />
    </>
  );
}

function Audit({ gaps, pathRules }: Details) {
  return (
    <>
      {gaps.length > 0 && <DenyGaps gaps={gaps} />}
      {pathRules.length > 0 && (
        <Disclosure title="Where path rules point" note={pathRules.length}>
          <Table
            label="Path rules"
            columns={['Rule', 'Stands for']}
            limit={10}
            rows={pathRules.map(({ resolvedPath, ...rule }) => [
              <RulePlace rule={rule} />,
              <code>{resolvedPath}</code>,
            ])}
          />
        </Disclosure>
      )}
    </>
  );
}

function DenyGaps({ gaps }: { gaps: DenyGap[] }) {
  const [shown, more] = useFirst(gaps, 3);
  return (
    <Disclosure title="What deny rules miss" note={`${gaps.length} with gaps`}>
      {shown.map(({ rule, spellings, claim, fix }) => (
        <div class="tester-gap">
          <p>
            <RulePlace rule={rule} />
            <ClaimMark id={claim} />
          </p>
          <Table
            label={`Spellings that ${rule.text} misses`}
            columns={['Verdict', 'Spelling', 'How it differs']}
            rows={spellings.map(({ decision, command, how }) => [
              <DecisionChip decision={decision} />,
              <code>{command}</code>,
              <InlineText text={how} />,
            ])}
          />
          {fix && <FixButton fix={fix} />}
        </div>
      ))}
      <ShowMore {...more} />
    </Disclosure>
  );
}
