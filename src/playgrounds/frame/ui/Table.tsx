import type { ComponentChildren } from 'preact';
import { ShowMore, useFirst } from './ShowMore.tsx';

interface Props {
  /** Names the table for screen readers. */
  label: string;
  columns: string[];
  rows: ComponentChildren[][];
  /** Rows before "Show more". */
  limit?: number;
}

export function Table({ label, columns, rows, limit = 50 }: Props) {
  const [shown, more] = useFirst(rows, limit);
  return (
    <div>
      <div class="pg-table scrolls" role="group" aria-label={label} tabIndex={0}>
        <table aria-label={label}>
          <thead>
            <tr>{columns.map((column) => (column ? <th scope="col">{column}</th> : <td />))}</tr>
          </thead>
          <tbody>
            {shown.map((cells) => (
              <tr>
                {cells.map((cell, index) => (
                  <td data-column={columns[index]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ShowMore {...more} />
    </div>
  );
}
