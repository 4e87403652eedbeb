import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Buttons.tsx';

interface Props {
  title: string;
  onClose: () => void;
  /** Gets the function that closes it and hands the focus back. */
  children: (close: () => void) => ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="pg-dialog" aria-label={title} onClose={onClose}>
      <div class="pg-stack">
        <div class="pg-field-head">
          <strong>{title}</strong>
          <Button variant="quiet" icon="remove" label="Close" onClick={close} />
        </div>
        {children(close)}
      </div>
    </dialog>
  );
}
