import { InlineText } from '#src/components/InlineText.tsx';
import type { LiveSession } from './session/use-session.ts';
import { Button } from './ui/Buttons.tsx';
import { Note } from './ui/Display.tsx';

/** What has just happened or gone wrong. It stays in view wherever in the playground the reader is. */
export function Notices({ session, act }: LiveSession) {
  const { notice, isSaved } = session;
  return (
    <div class="pg-notice" role="alert">
      {!isSaved && (
        <Note tone="bad">
          <p>
            This browser would not keep your draft: its storage is full or blocked. It lasts until you close
            this tab.
          </p>
        </Note>
      )}
      {notice && (
        <Note tone={notice.tone}>
          <p>
            <InlineText text={notice.text} />
          </p>
          {notice.offers === 'undo' && (
            <Button icon="undo" onClick={() => act(() => session.takeBack())}>
              Undo
            </Button>
          )}
          {notice.offers === 'redo' && <Button onClick={() => act(() => session.doAgain())}>Redo</Button>}
          <Button
            variant="quiet"
            icon="remove"
            label="Dismiss"
            onClick={() => act(() => (session.notice = undefined))}
          />
        </Note>
      )}
    </div>
  );
}
