import type { Change } from '#core/view';
import { FixButton, InlineText, Note, Section } from '../frame/index.ts';
import { DecisionChip } from '../frame/ui/DecisionChip.tsx';

/** The narrowest change that gets each other verdict. */
export function Changes({ changes }: { changes: Change[] }) {
  if (changes.length === 0) return null;
  return (
    <Section title="To get another verdict">
      <ul class="tester-list">
        {changes.map(({ wanted, fix, note, prefix, warning }) => (
          <li key={wanted} class="tester-change">
            <DecisionChip decision={wanted} />
            <div>
              {fix && <FixButton fix={fix} />}
              {note && (
                <p class="pg-hint">
                  <InlineText text={note} />
                </p>
              )}
              {prefix && (
                <FixButton
                  fix={{ ...prefix, label: `For calls like it too, ${prefix.label.replace(/^A/, 'a')}` }}
                />
              )}
              {warning && (
                <Note tone="warn">
                  <InlineText text={warning} />
                </Note>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
