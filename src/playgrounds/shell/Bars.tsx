import { useState } from 'preact/hooks';
import { MEASURED_VERSIONS } from '#core/versions/measured.ts';
import { href } from '#src/site/href.ts';
import { useShell } from './context.ts';
import type { Example, Playground } from './playground.ts';
import { store } from './session/storage.ts';
import type { LiveSession } from './session/use-session.ts';
import type { ShareForm } from './share/prepare.ts';
import type { ShareDialog } from './share/ShareDialog.tsx';
import { Button } from './ui/Buttons.tsx';
import { Select } from './ui/Choices.tsx';
import { Chip } from './ui/Display.tsx';
import { Icon } from './ui/Icon.tsx';

interface Props {
  playground: Playground;
  session: LiveSession;
}

const VERSIONS = MEASURED_VERSIONS.toReversed().map((value) => ({ value, label: `Claude Code ${value}` }));

function VersionPicker() {
  return <Select label="Claude Code version" hideLabel field={['version']} options={VERSIONS} />;
}

export function PageBar({ playground, session: { origin, drafts, act } }: Props) {
  const [draft] = drafts;
  return (
    <div class="pg-bar">
      <div class="pg-examples" role="group" aria-label="Examples">
        <span class="pg-title">Try</span>
        {playground.examples
          .filter(({ unlisted }) => !unlisted)
          .map(({ id, label, question }) => (
            <Chip key={id} pressed={question === origin} onClick={() => act({ open: question })}>
              {label}
            </Chip>
          ))}
        {/* It is there from the start, so that the first keystroke does not move the inputs. */}
        <button
          type="button"
          class="pg-chip pg-draft"
          data-tone="neutral"
          disabled={!draft}
          aria-pressed={draft === origin}
          onClick={() => draft && act({ open: draft })}
        >
          Your draft
        </button>
      </div>
      <div class="pg-tools">
        <VersionPicker />
        <ShareButton playground={playground} form="Link" label="Share" />
      </div>
    </div>
  );
}

export function PageFoot({ playground, session: { drafts, isSaved, act, clearDrafts } }: Props) {
  const [draft, earlier] = drafts;
  const draftNote = isSaved
    ? 'Your draft is kept in this browser.'
    : 'This browser would not keep your draft.';
  return (
    <div class="pg-foot">
      <div class="pg-cluster">
        <span class="pg-hint">{draft ? draftNote : 'What you type stays in this browser.'}</span>
        {earlier && (
          <Button variant="quiet" onClick={() => act({ open: earlier })}>
            Open earlier draft
          </Button>
        )}
        {draft && (
          <Button variant="quiet" icon="remove" onClick={clearDrafts}>
            Clear draft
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

/** Beside reference text and in an iframe. Its link leads to the full playground with the same question. */
export function CompactBar({ playground, session, example }: Props & { example: Example }) {
  const { name, linkTarget } = useShell();
  const isFramed = Boolean(linkTarget);
  const asOpened =
    isFramed && session.opened > 0 ? location.search + location.hash : `?example=${example.id}`;

  function handOver() {
    if (!isFramed && session.question !== example.question) store('hand-over', name, [session.question]);
  }

  return (
    <div class="pg-bar">
      <span class="pg-name">{playground.title}</span>
      <div class="pg-tools">
        <VersionPicker />
        <a
          class="pg-button"
          href={href(`/playgrounds/${name}/`) + asOpened}
          target={linkTarget}
          onClick={handOver}
        >
          <Icon name="open" />
          {isFramed ? 'Open in Touchstone' : 'Full playground'}
        </a>
      </div>
    </div>
  );
}

const SHARE_ICONS = { Link: 'share', Markdown: 'copy', Embed: 'code' } as const;

function ShareButton({
  playground,
  form,
  label,
}: {
  playground: Playground;
  form: ShareForm;
  label: string;
}) {
  const { notify } = useShell();
  const [loaded, setLoaded] = useState<{ ShareDialog: typeof ShareDialog }>();
  const open = () =>
    import('./share/ShareDialog.tsx').then(setLoaded, () =>
      notify('Sharing did not load. Check your connection.'),
    );
  return (
    <>
      <Button icon={SHARE_ICONS[form]} variant={form === 'Link' ? undefined : 'quiet'} onClick={open}>
        {label}
      </Button>
      {loaded && (
        <loaded.ShareDialog playground={playground} form={form} onClose={() => setLoaded(undefined)} />
      )}
    </>
  );
}
