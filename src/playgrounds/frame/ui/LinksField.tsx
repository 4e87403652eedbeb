import { useRef } from 'preact/hooks';
import { useBinding } from './binding.ts';
import { TextField } from './TextField.tsx';

type Links = Record<string, string>;

const written = (links: Links = {}) =>
  Object.entries(links)
    .map((pair) => pair.join(' -> '))
    .join('\n');

function linksIn(text: string): Links | undefined {
  const pairs = [...text.matchAll(/^ *(\S.*?) *-> *(\S.*?) *$/gm)].map(
    ([, link = '', target = '']) => [link, target] as const,
  );
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

/** The question's `symlinks`, as `ls -l` prints them. */
export function LinksField() {
  const props = { label: 'Symbolic links', field: ['symlinks'] };
  const [links, change] = useBinding<Links | undefined>(props);
  // Half a line, which is not yet a link, stays as it was typed.
  const typed = useRef('');
  return (
    <TextField
      {...props}
      multiline
      placeholder="/srv/app/data -> /mnt/data"
      hint="One `link -> target` a line. A browser cannot see the links in a folder that you open."
      value={written(linksIn(typed.current)) === written(links) ? typed.current : written(links)}
      onChange={(text) => change(linksIn((typed.current = text)))}
    />
  );
}
