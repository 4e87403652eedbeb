import { useState } from 'preact/hooks';
import { useFrame } from '../context.ts';
import type { Playground } from '../playground.ts';
import type { LiveSession } from '../session/use-session.ts';
import type { ShareForm } from '../share/prepare.ts';
import type { ShareDialog } from '../share/ShareDialog.tsx';
import { Button } from '../ui/Buttons.tsx';

export interface BarProps {
  playground: Playground;
  live: LiveSession;
}

export function UndoButton({ session, act }: LiveSession) {
  const step = session.undo.at(-1);
  const label = step ? `Undo: ${step.label.replaceAll('`', '')}` : 'Nothing to undo';
  return <Button icon="undo" label={label} disabled={!step} onClick={() => act(() => session.takeBack())} />;
}

const SHARE_ICONS = { Link: 'share', Markdown: 'copy', Embed: 'code' } as const;

export function ShareButton({
  playground,
  form,
  label,
}: {
  playground: Playground;
  form: ShareForm;
  label: string;
}) {
  const { notify } = useFrame();
  const [loaded, setLoaded] = useState<{ ShareDialog: typeof ShareDialog }>();
  const open = () =>
    import('../share/ShareDialog.tsx').then(setLoaded, () =>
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
