import { hydrate } from 'preact';
import { noteEarlyInput } from './early-input.ts';
import { loadPlayground } from './registry.ts';
import { Frame, type FrameProps } from './Frame.tsx';
import { startWorkers } from './worker/client.ts';

// The page's content security policy forbids the code that zod would generate. It reads this when it loads, later.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

async function start(root: HTMLElement): Promise<void> {
  const props = JSON.parse(root.dataset.props ?? '') as FrameProps;
  const playground = await loadPlayground(props.name);
  const { isTouched, replay } = noteEarlyInput(root);
  hydrate(<Frame playground={playground} isTouched={isTouched} {...props} />, root);
  await replay();
  for (const type of ['focusin', 'pointerdown']) root.addEventListener(type, startWorkers, { once: true });
  root.dataset.ready = '';
}

document.querySelectorAll<HTMLElement>('[data-playground]').forEach(start);
