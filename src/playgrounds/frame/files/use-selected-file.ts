import { useState } from 'preact/hooks';
import { useFrame } from '../context.ts';

/** The key of the question's `files` that is in the editor: the one that the reader chose or was sent to, else the first. */
export function useSelectedFile(paths: string[]): [string | undefined, (path: string) => void] {
  const { revealing, opened } = useFrame();
  const [choice, setChoice] = useState({ path: '', opened });
  const choose = (path: string) => setChoice({ path, opened });
  const wanted = paths.find((path) => path === revealing?.field[1]);
  if (wanted && (wanted !== choice.path || opened !== choice.opened)) choose(wanted);
  const isCurrent = choice.opened === opened && paths.includes(choice.path);
  return [wanted ?? (isCurrent ? choice.path : paths[0]), choose];
}
