import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { readCatalog } from '../claims/catalog.ts';
import { BUILD_FILE } from './address.ts';
import { budgetProblems } from './build/budgets.ts';
import { claimUseProblems } from './build/claim-use.ts';
import { addContentSecurityPolicy } from './build/csp.ts';
import { linkProblems } from './build/links.ts';
import { writeLlmsIndex, writeMarkdownCopy } from './build/markdown.ts';
import { readPages, type Site } from './build/pages.ts';
import { isSearched, writeSearchEntries } from './build/search-entries.ts';
import { searchableIn, type Searchable } from './build/search-pages.ts';
import { writeSitemap } from './build/sitemap.ts';
import { markdownPlugin } from './markdown-plugin.ts';

const ROUTES = {
  '/claims/[id]': 'claim.astro',
  '/claims/[id]/badge.svg': 'badge.ts',
  '/evidence/changes/[version]': 'release.astro',
  '/claims.json': 'claims-json.ts',
  '/claims.schema.json': 'claims-schema.ts',
  '/settings.schema.json': 'settings-schema.ts',
  '/changes.xml': 'changes-feed.ts',
};

function failOn(problems: string[]): void {
  if (problems.length === 0) return;
  const report = `Touchstone found ${problems.length} problems:\n${[...new Set(problems)].join('\n')}`;
  if (!process.env.TOUCHSTONE_DRAFT) throw new Error(report);
  console.warn(report);
}

/** The generated routes, the files derived from the built pages, and the checks that fail the build. */
export function touchstone(): AstroIntegration {
  let address: Omit<Site, 'folder'>;
  return {
    // Starlight adds its own sitemap, which needs a host, unless an integration already has this name.
    name: '@astrojs/sitemap',
    hooks: {
      'astro:config:setup'({ config, injectRoute }) {
        address = { origin: config.site?.replace(/\/$/, '') ?? '', base: config.base };
        const { hastPlugins } = config.markdown.processor.options as { hastPlugins: unknown[] };
        hastPlugins.push(markdownPlugin(config.base));
        for (const [pattern, file] of Object.entries(ROUTES))
          injectRoute({ pattern, entrypoint: `./src/site/routes/${file}` });
      },
      'astro:build:start': () => failOn(readCatalog().problems),
      'astro:build:done'({ dir }) {
        const site = { ...address, folder: fileURLToPath(dir) };
        const { claims } = readCatalog();
        const searchable: Searchable[] = [];
        const pages = readPages(site, (page, tree) => {
          if (isSearched(page)) searchable.push(searchableIn(page, tree));
          addContentSecurityPolicy(page);
          writeMarkdownCopy(page, tree, site);
        });
        fs.writeFileSync(new URL(BUILD_FILE, dir), JSON.stringify({ base: site.base }));
        writeSearchEntries(claims, searchable, site);
        writeSitemap(pages, site);
        writeLlmsIndex(pages, site);
        failOn([
          ...claimUseProblems(pages, claims),
          ...linkProblems(pages, site),
          ...budgetProblems(pages, site),
        ]);
      },
    },
  };
}
