import { InlineText } from '#src/components/InlineText.tsx';
import type { Playground } from '../playground.ts';
import { attempt } from '#src/site/attempt.ts';
import type { Draft } from '../session/drafts.ts';
import { screenOf } from '../session/use-session.ts';
import { Button } from '../ui/Buttons.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Hint } from '../ui/Field.tsx';
import { ShowMore, useFirst } from '../ui/ShowMore.tsx';
import type { BarProps } from './tools.tsx';

/** Enough of a draft to tell it from the others. A stored question can hold anything. */
function glimpseOf({ question }: Draft, { describe }: Playground): string {
  const facts = (attempt(() => describe(question)) ?? []).map(({ label, text, language }) =>
    language ? `${label} (${text.length.toLocaleString('en-GB')} characters)` : text.slice(0, 80),
  );
  return facts.slice(0, 5).join(' · ') || 'Empty';
}

function timeOf({ savedAt }: Draft): string {
  return savedAt > 0
    ? new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })
    : 'Earlier';
}

export function DraftsDialog({
  playground,
  live: { session, act },
  onClose,
}: BarProps & { onClose: () => void }) {
  const [shown, more] = useFirst(session.drafts, 10);
  const cleared = session.notice?.offers === 'undo' && session.undo.at(-1)?.cleared;
  return (
    <Dialog title="Your drafts" onClose={onClose}>
      {(close) => (
        <>
          <Hint text="Each tab writes a draft of its own, and what a fix, an import or a file replaces is kept too. They stay in this browser until you clear them." />
          {cleared && (
            <Button icon="undo" onClick={() => act(() => session.takeBack())}>
              Bring back what was cleared
            </Button>
          )}
          <ul class="pg-drafts">
            {shown.map((draft) => (
              <li key={draft.id}>
                <div>
                  <p>{glimpseOf(draft, playground)}</p>
                  <p class="pg-hint">
                    {timeOf(draft)}
                    {draft.keptBefore && <InlineText text={` · before “${draft.keptBefore}”`} />}
                    {draft.id === session.screen.draft?.id && ' · on screen'}
                  </p>
                </div>
                <Button
                  onClick={() => {
                    act(() => session.openDraft(draft, 'Open a draft'));
                    close();
                  }}
                >
                  Open
                </Button>
                <Button
                  variant="quiet"
                  icon="remove"
                  label="Clear this one"
                  onClick={() => act(() => session.clear([draft], screenOf(playground.examples[0])))}
                />
              </li>
            ))}
          </ul>
          <ShowMore {...more} />
        </>
      )}
    </Dialog>
  );
}
