import type { Element } from 'hast';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';

interface Editor {
  setProperty(node: Element, name: string, value: string | number): void;
}

/** Lets the keyboard reach a table that scrolls, and gives a wide one the labels that `tables.css` stacks it with. */
function prepareTable(table: Element, editor: Editor): void {
  editor.setProperty(table, 'tabIndex', 0);
  const labels = selectAll('th', table).map(toString);
  if (labels.length < 3) return;
  editor.setProperty(table, 'dataStacks', '');
  for (const row of selectAll('tbody tr', table))
    selectAll('td', row).forEach((cell, column) =>
      editor.setProperty(cell, 'dataLabel', labels[column] ?? ''),
    );
}

/** Puts Markdown links under the site's sub-path, and prepares tables. */
export function markdownPlugin(base: string) {
  return {
    name: 'touchstone',
    element: [
      {
        filter: ['a'],
        visit(node: Element, editor: Editor) {
          const target = String(node.properties.href);
          if (/^\/(?!\/)/.test(target)) editor.setProperty(node, 'href', base + target.slice(1));
        },
      },
      { filter: ['table'], visit: prepareTable },
    ],
  };
}
