import { useEffect, useState } from 'preact/hooks';

const PATIENCE_MS = 250;

/** Whether a wait has lasted long enough to show. Showing every short one would restyle the answer on each key. */
export function useOverdue(isWaiting: boolean): boolean {
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    if (!isWaiting) return setOverdue(false);
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, [isWaiting]);
  return isWaiting && isOverdue;
}
