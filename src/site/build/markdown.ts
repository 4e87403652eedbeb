import fs from 'node:fs';
import path from 'node:path';
import type { Element, ElementContent, Root } from 'hast';
import { matches, select, selectAll } from 'hast-util-select';
import { toMdast } from 'hast-util-to-mdast';
import { toString } from 'hast-util-to-string';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { SITE_DESCRIPTION, SITE_TITLE } from '../about.ts';
import { fullAddress, markdownAddress, type Page, type Site } from './pages.ts';

const LEFT_OUT = '.sl-anchor-link, [role=tooltip], [data-web-only], button, form, svg, script, style, link';

const text = (value: string): ElementContent => ({ type: 'text', value });
const element = (
  tagName: string,
  properties: Element['properties'],
  ...children: ElementContent[]
): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

function codeBlock(frame: Element): ElementContent[] {
  const title = select('.title', frame);
  const lines = selectAll('.ec-line .code', frame).map((line) => toString(line).replace(/\n$/, ''));
  const className = [`language-${String(select('pre', frame)?.properties.dataLanguage ?? 'text')}`];
  const block = element('pre', {}, element('code', { className }, text(lines.join('\n'))));
  return title && toString(title)
    ? [element('p', {}, element('code', {}, text(toString(title)))), block]
    : [block];
}

function playgroundLink({ properties }: Element, site: Site): Element {
  const href = fullAddress(`/playgrounds/${String(properties.dataPlayground)}/`, site);
  return element('p', {}, text('Playground: '), element('a', { href }, text(String(properties.ariaLabel))));
}

/** Rewrites what only works in a browser as plain HTML that Markdown can express. */
function simplify(node: ElementContent, site: Site): ElementContent[] {
  if (node.type !== 'element') return node.type === 'text' ? [node] : [];
  const { properties } = node;
  if (String(properties.href).startsWith('/')) properties.href = site.origin + String(properties.href);
  if (matches(LEFT_OUT, node)) return [];
  if (matches('a.mark', node))
    return [text(' '), element('a', { href: properties.href }, text(`[${String(properties.title)}]`))];
  if (matches('.marked[data-note]', node)) node.children.push(text(` (${String(properties.dataNote)})`));
  if (matches('.expressive-code', node)) return codeBlock(node);
  if (matches('[data-playground]', node)) return [playgroundLink(node, site)];
  return [{ ...node, children: node.children.flatMap((child) => simplify(child, site)) }];
}

/** Made from the built page, so that claim text and marks are in place exactly as a reader sees them. */
export function writeMarkdownCopy(page: Page, tree: Root, site: Site): void {
  const content = select('.sl-markdown-content', tree);
  if (!page.isListed || !content) return;
  const children = [element('h1', {}, text(page.title)), ...simplify(content, site)];
  const markdown = toMarkdown(toMdast({ type: 'root', children }), {
    bullet: '-',
    extensions: [gfmToMarkdown({ tablePipeAlign: false })],
  });
  fs.writeFileSync(path.join(site.folder, markdownAddress(page.address)), markdown);
}

const SECTIONS = {
  Reference: '/reference/',
  Recipes: '/recipes/',
  Playgrounds: '/playgrounds/',
  Evidence: '/evidence/',
  'For teams': '/teams/',
  Optional: '/manual/',
};

export function writeLlmsIndex(pages: Page[], site: Site): void {
  const sections = Object.entries(SECTIONS).map(([title, prefix]) => {
    const lines = pages
      .filter((page) => page.isListed && page.address.startsWith(prefix))
      .map(
        (page) =>
          `- [${page.title}](${fullAddress(markdownAddress(page.address), site)}): ${page.description}`,
      );
    return `## ${title}\n\n${lines.join('\n')}`;
  });
  const marks = `Each statement carries a mark: measured on the real CLI, documented, or unconfirmed. [claims.json](${fullAddress('/claims.json', site)}) holds every claim.`;
  fs.writeFileSync(
    path.join(site.folder, 'llms.txt'),
    `${[`# ${SITE_TITLE}`, `> ${SITE_DESCRIPTION}`, marks, ...sections].join('\n\n')}\n`,
  );
}
