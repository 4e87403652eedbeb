import { hydrate } from 'preact';
import { noteEarlyInput } from './early-input.ts';
import { loadPlayground } from './registry.ts';
import { Shell, type ShellProps } from './Shell.tsx';
import { startWorkers } from './worker/client.ts';

async function start(root: HTMLElement): Promise<void> {
  const props = JSON.parse(root.dataset.props ?? '') as ShellProps;
  const playground = await loadPlayground(props.name);
  const { isTouched, replay } = noteEarlyInput(root);
  hydrate(<Shell playground={playground} isTouched={isTouched} {...props} />, root);
  await replay();
  for (const type of ['focusin', 'pointerdown']) root.addEventListener(type, startWorkers, { once: true });
  root.dataset.ready = '';
}

document.querySelectorAll<HTMLElement>('[data-playground]').forEach(start);
