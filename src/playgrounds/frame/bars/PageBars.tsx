import { useState } from 'preact/hooks';
import { screenOf } from '../session/use-session.ts';
import { Button } from '../ui/Buttons.tsx';
import { Chip } from '../ui/Display.tsx';
import { DraftsDialog } from './DraftsDialog.tsx';
import { ShareButton, UndoButton, type BarProps } from './tools.tsx';
import { VersionPicker } from './VersionPicker.tsx';

const EMPTY = 'empty';

export function PageBar({ playground, live }: BarProps) {
  const { session, act } = live;
  const { screen, drafts } = session;
  const { empty } = playground;
  const [isListing, setListing] = useState(false);
  const [newest] = drafts;
  return (
    <div class="pg-bar">
      <div class="pg-starts">
        <div class="pg-examples" role="group" aria-label="Examples">
          <span class="pg-title">Try</span>
          {playground.examples
            .filter(({ unlisted }) => !unlisted)
            .map((example) => (
              <Chip
                key={example.id}
                pressed={example.id === screen.source}
                onClick={() => act(() => session.open(screenOf(example), 'Open an example'))}
              >
                {example.label}
              </Chip>
            ))}
        </div>
        {/* These are there from the start, so that the first keystroke does not move the inputs. */}
        <div class="pg-own" role="group" aria-label="Your input">
          {empty && (
            <Chip
              pressed={screen.source === EMPTY}
              onClick={() => act(() => session.open({ question: empty, source: EMPTY }, 'Start empty'))}
            >
              Start empty
            </Chip>
          )}
          <Chip
            disabled={!newest}
            pressed={Boolean(newest) && newest?.id === screen.draft?.id}
            onClick={() => newest && act(() => session.openDraft(newest, 'Open a draft'))}
          >
            Your draft
          </Chip>
          <Chip disabled={!newest} onClick={() => setListing(true)}>
            All drafts
          </Chip>
        </div>
      </div>
      <div class="pg-tools">
        <VersionPicker />
        <UndoButton {...live} />
        <ShareButton playground={playground} form="Link" label="Share" />
      </div>
      {isListing && <DraftsDialog {...{ playground, live }} onClose={() => setListing(false)} />}
    </div>
  );
}

export function PageFoot({ playground, live: { session, act } }: BarProps) {
  const { drafts } = session;
  const kept = drafts.length === 1 ? 'Your draft is' : `Your ${drafts.length} drafts are`;
  return (
    <div class="pg-foot">
      <div class="pg-cluster">
        <span class="pg-hint">
          {drafts.length > 0 ? `${kept} kept in this browser.` : 'What you type stays in this browser.'}
        </span>
        {drafts.length > 0 && (
          <Button
            variant="quiet"
            icon="remove"
            onClick={() => act(() => session.clear(drafts, screenOf(playground.examples[0])))}
          >
            {drafts.length === 1 ? 'Clear draft' : 'Clear drafts'}
          </Button>
        )}
      </div>
      <div class="pg-cluster">
        <ShareButton playground={playground} form="Markdown" label="Copy as Markdown" />
        <ShareButton playground={playground} form="Embed" label="Embed" />
      </div>
    </div>
  );
}
