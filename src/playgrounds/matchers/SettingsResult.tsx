import type { Answer } from '#core';
import { Chip, Cluster, Section, Sentence, ToneIcon, useActions } from '../frame/index.ts';
import { ShowMore, useFirst } from '../frame/ui/ShowMore.tsx';
import { useEventChange } from './Inputs.tsx';
import type { MatcherQuestion } from './types.ts';

interface Props {
  answer: Answer<'hook-settings'>;
  asked: MatcherQuestion;
}

export function SettingsResult({ answer: { hooks, events }, asked }: Props) {
  const { reveal } = useActions();
  const changeEvent = useEventChange();
  const [shown, more] = useFirst(hooks, 20);
  return (
    <>
      {hooks.length > 0 && (
        <Section title={`${asked.event} hooks`}>
          <ul class="matcher-hooks">
            {shown.map(({ fires, action, reason, claim, scope, span }) => (
              <li data-tone={fires ? 'good' : 'neutral'}>
                <ToneIcon tone={fires ? 'good' : 'neutral'} />
                <div>
                  <code>{action.slice(0, 200)}</code>
                  <p>
                    <strong>{fires ? 'Runs' : 'Skipped'}:</strong>{' '}
                    <Sentence text={`${reason}.`} claim={claim} />{' '}
                    {span && (
                      <button
                        type="button"
                        class="pg-place"
                        onClick={() => reveal(['settings', scope], span)}
                      >
                        Line {span.line} of {scope} settings
                      </button>
                    )}
                  </p>
                </div>
              </li>
            ))}
          </ul>
          <ShowMore {...more} />
        </Section>
      )}
      {events.some((event) => event !== asked.event) && (
        <Section title="Events with hooks in these files">
          <Cluster>
            {events.map((event) => (
              <Chip key={event} pressed={event === asked.event} onClick={() => changeEvent(event)}>
                {event}
              </Chip>
            ))}
          </Cluster>
        </Section>
      )}
    </>
  );
}
