import fs from 'node:fs';
import path from 'node:path';
import { escapeXml, XML_DECLARATION } from '../xml.ts';
import { fullAddress, type Page, type Site } from './pages.ts';

export function writeSitemap(pages: Page[], site: Site): void {
  const urls = pages
    .filter((page) => page.isListed)
    .map((page) => `  <url><loc>${escapeXml(fullAddress(page.address, site))}</loc></url>`);
  const lines = [
    XML_DECLARATION,
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls,
    '</urlset>',
    '',
  ];
  fs.writeFileSync(path.join(site.folder, 'sitemap.xml'), lines.join('\n'));
}
