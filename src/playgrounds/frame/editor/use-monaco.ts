import { useEffect, useState } from 'preact/hooks';

type Monaco = typeof import('./monaco.ts');

let loaded: Monaco | undefined;

/** Monaco is poor on a touch screen. */
function isPhone(): boolean {
  return matchMedia('(pointer: coarse), (max-width: 30rem)').matches;
}

/** Resolves once the reader is neither dragging a selection nor composing a character. */
function atRest(area: HTMLTextAreaElement, isComposing: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = () => (area.matches(':active') || isComposing() ? setTimeout(check, 100) : resolve());
    check();
  });
}

/** Monaco, once a reader has gone to an editor on this page, and the function that reports their going. */
export function useMonaco(): [Monaco | undefined, (area: HTMLTextAreaElement) => Promise<void>] {
  const [monaco, setMonaco] = useState<Monaco>();
  useEffect(() => setMonaco(loaded), []);

  async function load(area: HTMLTextAreaElement) {
    if (isPhone()) return;
    let isComposing = false;
    area.addEventListener('compositionstart', () => (isComposing = true));
    area.addEventListener('compositionend', () => (isComposing = false));
    // If it does not load, the text area goes on working.
    loaded = await import('./monaco.ts').catch(() => undefined);
    await atRest(area, () => isComposing);
    setMonaco(loaded);
  }

  return [monaco, load];
}
