import { useState } from 'preact/hooks';
import { Button } from './Buttons.tsx';

const PAGE = 100;

interface Props {
  hidden: number;
  onClick: () => void;
}

/** The start of a list that may be thousands long, and the props of the button that shows more of it. */
export function useFirst<Item>(items: readonly Item[], first: number): [Item[], Props] {
  const [count, setCount] = useState(first);
  return [items.slice(0, count), { hidden: items.length - count, onClick: () => setCount(count + PAGE) }];
}

export function ShowMore({ hidden, onClick }: Props) {
  if (hidden <= 0) return null;
  return (
    <Button variant="quiet" icon="down" onClick={onClick}>
      {hidden > PAGE ? `Show ${PAGE} more of ${hidden}` : `Show ${hidden} more`}
    </Button>
  );
}
