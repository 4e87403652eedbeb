import { useEffect, useState } from 'preact/hooks';
import { href } from '#src/site/href.ts';
import { useFrame } from '../context.ts';
import type { Example } from '../playground.ts';
import type { Screen } from '../session/session.ts';
import { encodeLink } from '../share/link.ts';
import { Icon } from '../ui/Icon.tsx';
import { UndoButton, type BarProps } from './tools.tsx';
import { VersionPicker } from './VersionPicker.tsx';

const PAUSE_MS = 300;

/** Beside reference text and in an iframe. Its link leads to the full playground with what is on screen. */
export function CompactBar({ playground, live, example }: BarProps & { example: Example }) {
  const { name, linkTarget, notify } = useFrame();
  const { screen, isSaved } = live.session;
  const page = href(`/playgrounds/${name}/`);
  const [encoded, setEncoded] = useState<{ screen: Screen; address: string }>();

  /** A draft is named, and so stays out of the browser's history. An embed's storage is not the site's own. */
  function shortAddress(): string | undefined {
    if (screen.question === example.question) return `?example=${example.id}`;
    return screen.draft && isSaved && !linkTarget ? `?draft=${screen.draft.id}` : undefined;
  }
  const address = shortAddress() ?? (encoded?.screen === screen ? encoded.address : undefined);

  const encode = () =>
    encodeLink({
      playground: name,
      question: screen.question,
      leftOut: screen.leftOut,
      isCarried: screen.draft ? true : undefined,
    });

  useEffect(() => {
    if (address !== undefined) return undefined;
    // What is too large for a link is reported on the click.
    const prepare = () =>
      encode().then(
        (link) => setEncoded({ screen, address: link }),
        () => undefined,
      );
    const timer = setTimeout(prepare, screen.source ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [screen]);

  function follow(event: MouseEvent) {
    if (address !== undefined) return;
    event.preventDefault();
    encode().then(
      (link) => open(page + link, linkTarget ?? '_self', 'noopener'),
      (error: Error) => notify(error.message),
    );
  }

  return (
    <div class="pg-bar">
      <span class="pg-name">{playground.title}</span>
      <div class="pg-tools">
        <VersionPicker />
        <UndoButton {...live} />
        <a class="pg-button" href={page + (address ?? '')} target={linkTarget} onClick={follow}>
          <Icon name="open" />
          {linkTarget ? 'Open in Touchstone' : 'Full playground'}
        </a>
      </div>
    </div>
  );
}
