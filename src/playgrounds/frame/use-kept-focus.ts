import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * A fix or a "Remove" takes its own button off the page, and the focus with it. This hands the focus to the nearest
 * thing around the button that is still there. Gives the handler that notes a press.
 */
export function useKeptFocus(): (event: Event) => void {
  const around = useRef<HTMLElement[]>([]);
  useLayoutEffect(() => {
    const [pressed, ...holders] = around.current;
    if (!pressed || (pressed.isConnected && !pressed.matches(':disabled'))) return;
    around.current = [];
    if (document.activeElement !== document.body && document.activeElement !== pressed) return;
    const holder = holders.find((one) => one.isConnected && one.getClientRects().length > 0);
    holder?.setAttribute('tabindex', '-1');
    holder?.addEventListener('blur', () => holder.removeAttribute('tabindex'), { once: true });
    holder?.focus({ preventScroll: true });
  });
  return (event) => {
    const path = event.composedPath().filter((target) => target instanceof HTMLElement);
    const start = path.findIndex((element) => element.matches('button'));
    around.current =
      start < 0
        ? []
        : path.slice(start).filter((one, at) => at === 0 || one.matches('div:not([tabindex="0"])'));
  };
}
