import { useActions } from '../frame/index.ts';

/** A definition's name, which opens its file in the editor. */
export function FileLink({ name, path = '' }: { name: string; path?: string }) {
  const { reveal } = useActions();
  return (
    <button type="button" class="pg-place skills-name" title={path} onClick={() => reveal(['files', path])}>
      {name}
    </button>
  );
}
