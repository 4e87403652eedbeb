import fs from 'node:fs';
import path from 'node:path';
import type { Page, Site } from './pages.ts';

const HERE = 'file://';
/** Fragments such as `#v1.…` and `#words=…` hold a page's state and name no element. */
const NOT_AN_ANCHOR = /^$|^_top$|^v\d+\.|=/;

/** Links within the site that lead to no file, or to no element of their page. */
export function linkProblems(pages: Page[], site: Site): string[] {
  const byAddress = new Map(pages.map((page) => [page.address, page]));

  function isBroken(link: string, from: Page): boolean {
    if (/^([a-z]+:|\/\/)/i.test(link)) return false;
    const url = new URL(link, HERE + site.base + from.address.slice(1));
    if (!url.pathname.startsWith(site.base)) return true;
    const address = decodeURIComponent(url.pathname.slice(site.base.length - 1));
    const page = byAddress.get(address);
    if (!page) return !fs.statSync(path.join(site.folder, address), { throwIfNoEntry: false })?.isFile();
    const anchor = decodeURIComponent(url.hash.slice(1));
    return !NOT_AN_ANCHOR.test(anchor) && !page.ids.has(anchor);
  }

  return pages.flatMap((page) =>
    [...new Set(page.links)]
      .filter((link) => isBroken(link, page))
      .map((link) => `${page.source}: broken link ${link}`),
  );
}
