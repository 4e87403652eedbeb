import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Fix } from '#core/view';
import { InlineText } from '#src/components/InlineText.tsx';
import { useActions, useFrame } from '../context.ts';
import { Icon, type IconName } from './Icon.tsx';

export interface ButtonProps {
  onClick: () => void;
  icon?: IconName;
  variant?: 'primary' | 'quiet';
  /** The name of a button that shows only an icon. */
  label?: string;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ icon, variant, label, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class="pg-button" data-variant={variant} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

export function FixButton({ fix }: { fix: Fix }) {
  const { apply } = useActions();
  return (
    <Button icon="fix" onClick={() => apply(fix)}>
      <InlineText text={fix.label} />
    </Button>
  );
}

/** For what is made from the answer. Pressed straight after typing, it acts once the answer has caught up. */
export function AnswerButton({ onClick, ...rest }: ButtonProps) {
  const { isSettled, failure, notify } = useFrame();
  const [isWaiting, setWaiting] = useState(false);
  const act = () => (failure ? notify(`That needs an answer, and there is none. ${failure}`) : onClick());
  useEffect(() => {
    if (!isWaiting || !isSettled) return;
    setWaiting(false);
    act();
  }, [isWaiting, isSettled]);
  return <Button onClick={() => (isSettled ? act() : setWaiting(true))} {...rest} />;
}

interface TextButtonProps extends Pick<ButtonProps, 'variant' | 'disabled'> {
  text: string;
  children: ComponentChildren;
}

export function CopyButton({ text, children, ...rest }: TextButtonProps) {
  const [outcome, setOutcome] = useState<string>();
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome('The browser refused to copy');
    }
    setTimeout(setOutcome, 2000, undefined);
  }
  return (
    <AnswerButton icon={outcome === 'Copied' ? 'good' : 'copy'} onClick={copy} {...rest}>
      <span aria-live="polite">{outcome ?? children}</span>
    </AnswerButton>
  );
}

export function DownloadButton({ text, filename, ...rest }: TextButtonProps & { filename: string }) {
  function download() {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }
  return <AnswerButton icon="download" onClick={download} {...rest} />;
}
