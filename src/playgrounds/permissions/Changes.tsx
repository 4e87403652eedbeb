import type { Change } from '#core/view';
import { FixButton, InlineText, Section } from '../frame/index.ts';
import { DecisionChip } from './DecisionChip.tsx';

/** The narrowest change that gets each other verdict. */
export function Changes({ changes }: { changes: Change[] }) {
  if (changes.length === 0) return null;
  return (
    <Section title="To get another verdict">
      <ul class="tester-list">
        {changes.map(({ wanted, fix, note }) => (
          <li key={wanted} class="tester-change">
            <DecisionChip decision={wanted} />
            <div>
              {fix && <FixButton fix={fix} />}
              {note && (
                <p class="pg-hint">
                  <InlineText text={note} />
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
