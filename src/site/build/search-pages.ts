// What a built page offers to search: its sections, its index entries, and where its claims stand.
import type { Element, ElementContent, Root } from 'hast';
import { select } from 'hast-util-select';
import { markSchema } from '../../claims/schema.ts';
import type { Entry } from '../../search/entry.ts';
import type { Page } from './pages.ts';

export interface Searchable {
  entries: Entry[];
  /** The section around each element with an id, by the element's address. */
  places: Map<string, { where: string; isFolded: boolean }>;
}

const UNREAD_TAGS = ['script', 'style', 'svg', 'form', 'button'];
const BLOCKS = ['p', 'li', 'td', 'th', 'dt', 'dd', 'div', 'summary'];
const hasClass = ({ properties }: Element, name: string) => [properties.className].flat().includes(name);
const isUnread = (node: Element) =>
  UNREAD_TAGS.includes(node.tagName) ||
  'dataSearchIgnore' in node.properties ||
  hasClass(node, 'sl-anchor-link');

function inlineText(node: ElementContent | undefined): string {
  if (node?.type !== 'element') return node?.type === 'text' ? node.value : '';
  const text = isUnread(node) ? '' : node.children.map(inlineText).join('');
  return node.tagName === 'code' ? `\`${text}\`` : text;
}

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

function indexEntry(node: Element, page: Page): Entry {
  const name = tidy(inlineText(select('[data-entry-name]', node))).replaceAll('`', '');
  return {
    kind: 'name',
    address: `${page.address}#${String(node.properties.id)}`,
    title: `\`${name}\``,
    detail: tidy(inlineText(select('[data-entry-text]', node))),
    where: page.title,
    mark: markSchema.safeParse(select('[data-entry-text] .claim .mark', node)?.properties.dataMark).data,
    // A nested key is also known by its last part, and a flag by each of its spellings.
    names: [...new Set([...name.split(', '), name.replace(/.*\./, '')])],
  };
}

export function searchableIn(page: Page, tree: Root): Searchable {
  const { address, title, description } = page;
  const minor = address.startsWith('/manual/') || undefined;
  const names = [title, address.split('/').at(-2)?.replaceAll('-', ' ') ?? ''];
  let section: Entry = {
    kind: 'page',
    address,
    title,
    detail: description,
    where: '',
    names,
    more: '',
    minor,
  };
  const found: Searchable = { entries: [section], places: new Map() };

  function visit(node: ElementContent, isFolded: boolean, isProse: boolean): void {
    if (node.type === 'text' && isProse) section.more += node.value;
    if (node.type !== 'element') return;
    const { tagName, properties, children } = node;
    const here = `${address}#${String(properties.id)}`;
    const where = section.kind === 'page' ? title : `${title} › ${section.title}`;
    if (properties.id) found.places.set(here, { where, isFolded });
    if ('dataEntry' in properties) found.entries.push(indexEntry(node, page));
    // A claim or an index entry is found by itself, so its words do not count for the section.
    const counts = isProse && !isUnread(node) && !hasClass(node, 'claim') && !('dataEntry' in properties);
    if (counts && properties.id && ['h2', 'h3'].includes(tagName)) {
      section = {
        kind: 'section',
        address: here,
        title: tidy(inlineText(node)),
        where: title,
        more: '',
        minor,
      };
      found.entries.push(section);
      return;
    }
    for (const child of children) visit(child, isFolded || tagName === 'details', counts);
    if (BLOCKS.includes(tagName)) section.more += ' ';
  }

  const content = select('.sl-markdown-content', tree);
  if (content) visit(content, false, true);
  for (const entry of found.entries) entry.more &&= tidy(entry.more);
  return found;
}
