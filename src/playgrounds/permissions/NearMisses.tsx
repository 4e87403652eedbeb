import { FixButton, Section, Sentence, ShowMore, useFirst } from '../frame/index.ts';
import type { Details } from './question.ts';
import { Place } from './RulePlace.tsx';

/** Rules that look meant for the call, and why each misses it. */
export function NearMisses({ nearMisses, changes }: Pick<Details, 'nearMisses' | 'changes'>) {
  const [shown, more] = useFirst(nearMisses, 2);
  const offeredBelow = new Set(changes.map(({ fix }) => fix?.label));
  if (nearMisses.length === 0) return null;
  return (
    <Section title="Near misses">
      <ul class="tester-list">
        {shown.map(({ rule, reason, claim, fix }) => (
          <li>
            <p>
              <Sentence text={reason} claim={claim} /> <Place rule={rule} />
            </p>
            {fix && !offeredBelow.has(fix.label) && <FixButton fix={fix} />}
          </li>
        ))}
      </ul>
      <ShowMore {...more} />
    </Section>
  );
}
