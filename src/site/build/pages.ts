import fs from 'node:fs';
import path from 'node:path';
import type { Element, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { toString } from 'hast-util-to-string';
import { filesIn } from '../../claims/files.ts';

export interface Site {
  /** Where the site was built. */
  folder: string;
  /** Empty when the build was not told its host. */
  origin: string;
  base: string;
}

/** What the checks and indexes need from one built page. */
export interface Page {
  file: string;
  /** Without the base, such as `/reference/hooks/`. */
  address: string;
  /** The file to name in a problem. */
  source: string;
  title: string;
  description: string;
  /** False for embeds, redirects and the 404 page. */
  isListed: boolean;
  ids: Set<string>;
  links: string[];
  claims: string[];
  inlineScripts: string[];
  /** The modules that the page loads by itself. */
  scripts: string[];
  playgrounds: string[];
}

function elementsOf(node: Root | Element, found: Element[] = []): Element[] {
  for (const child of node.children) {
    if (child.type !== 'element') continue;
    found.push(child);
    elementsOf(child, found);
  }
  return found;
}

function sourceOf(address: string): string {
  const stem = path.join('content/docs', address).replace(/\/$/, '');
  return (
    [`${stem}.mdx`, `${stem}/index.mdx`].find((file) => fs.existsSync(file)) ??
    `the generated page ${address}`
  );
}

function describePage(tree: Root, file: string, address: string): Page {
  const elements = elementsOf(tree);
  const tagged = (...tags: string[]) => elements.filter((element) => tags.includes(element.tagName));
  const values = (among: Element[], ...names: string[]) =>
    among
      .flatMap(({ properties }) => names.map((name) => properties[name]))
      .filter((value) => typeof value === 'string');
  const [heading] = tagged('h1');
  const isRunnable = ({ properties: { src, type } }: Element) => !src && (!type || type === 'module');
  const isDescription = ({ properties }: Element) => properties.name === 'description';
  const fetched = tagged('a', 'link', 'img', 'script', 'iframe').filter(
    ({ properties }) => String(properties.rel) !== 'canonical',
  );
  return {
    file,
    address,
    source: sourceOf(address),
    title: heading ? toString(heading).trim() : '',
    description: values(tagged('meta').filter(isDescription), 'content')[0] ?? '',
    isListed: values(tagged('link'), 'type').includes('text/markdown'),
    ids: new Set(values(elements, 'id')),
    links: values(fetched, 'href', 'src'),
    claims: values(elements, 'dataClaim'),
    inlineScripts: tagged('script').filter(isRunnable).map(toString),
    scripts: values(tagged('script'), 'src'),
    playgrounds: values(elements, 'dataPlayground'),
  };
}

/** Reads every built page. `visit` gets each one's tree, which is too large to keep. */
export function readPages(site: Site, visit: (page: Page, tree: Root) => void): Page[] {
  return filesIn(site.folder, '.html').map((file) => {
    const address = `/${path.relative(site.folder, file).split(path.sep).join('/')}`.replace(
      /index\.html$/,
      '',
    );
    const tree = fromHtml(fs.readFileSync(file, 'utf8'));
    const page = describePage(tree, file, address);
    visit(page, tree);
    return page;
  });
}

/** The address of a page's Markdown copy: `/reference/hooks/` has `/reference/hooks/index.md`. */
export function markdownAddress(address: string): string {
  return `${address}index.md`;
}

export function fullAddress(address: string, { origin, base }: Site): string {
  return origin + base + address.slice(1);
}
