import type { Answer } from '#core';
import { code, EVENTS, type HookEvent } from '#core/view';
import { Chip, Cluster, Disclosure, Hint, InlineText, Section } from '../frame/index.ts';

function describe(reading: Answer<'matcher'>['reading']): [name: string, why: string] {
  switch (reading.as) {
    case 'ignored':
      return ['Ignored', 'This event has nothing to match on.'];
    case 'all':
      return ['Match-all', 'It is empty or a lone `*`.'];
    case 'list':
      return ['An exact list', 'It has no special characters, so only whole names count.'];
    case 'regex':
      return ['A regular expression', `The ${code(reading.because)} makes it one.`];
    case 'invalid':
      return ['An invalid regular expression', `The ${code(reading.because)} makes it an expression.`];
  }
}

/** A long expression is explained only this far. */
const MOST_PARTS = 60;

function Expression({ parts }: { parts: Answer<'matcher'>['expression'] }) {
  return (
    <ul class="matcher-parts" aria-label="The expression, piece by piece">
      {parts.slice(0, MOST_PARTS).map(({ text, meaning, depth }) => (
        <li style={{ '--depth': Math.min(depth, 4) }}>
          <code>{text || ' '}</code>
          <span>
            <InlineText text={meaning} />
          </span>
        </li>
      ))}
      {parts.length > MOST_PARTS && <li>and {parts.length - MOST_PARTS} more pieces</li>}
    </ul>
  );
}

interface Props {
  answer: Answer<'matcher'>;
  event: HookEvent;
  compact: boolean;
}

export function MatcherResult({ answer: { reading, values, expression }, event, compact }: Props) {
  const names = (matches: boolean) =>
    values.filter((one) => one.matches === matches).map(({ value }) => value);
  const [matched, missed] = [names(true), names(false)];
  const label = EVENTS[event].target?.label;
  const [name, why] = describe(reading);
  return (
    <>
      <Section title="How the matcher is read">
        <p>
          <strong>{name}.</strong> <InlineText text={why} />
        </p>
        {expression.length > 0 && <Expression parts={expression} />}
      </Section>
      {values.length > 0 && (
        <Section title={`Matches ${matched.length} of ${values.length} ${label}s`}>
          {matched.length === 0 && (
            <Hint text={`No ${label} that Touchstone knows gets past this matcher.`} />
          )}
          <div class="matcher-values">
            <Cluster>
              {matched.map((value) => (
                <Chip tone="good" icon>
                  {value}
                </Chip>
              ))}
            </Cluster>
          </div>
          {missed.length > 0 && (
            <Disclosure title="Does not match" note={missed.length} open={!compact}>
              <div class="matcher-values">
                <Cluster>
                  {missed.map((value) => (
                    <Chip>{value}</Chip>
                  ))}
                </Cluster>
              </div>
            </Disclosure>
          )}
        </Section>
      )}
    </>
  );
}
