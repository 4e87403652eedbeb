import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { playgrounds } from './src/playgrounds/frame/integration.ts';
import { SITE_DESCRIPTION, SITE_TITLE } from './src/site/about.ts';
import { parseAddress } from './src/site/address.ts';
import { touchstone } from './src/site/integration.ts';
import { REDIRECTS } from './src/site/redirects.ts';
import { REFERENCE_GROUPS } from './src/site/sections.ts';

const { site, base } = parseAddress(process.env.TOUCHSTONE_URL);

/** @param {string} label @param {string} directory @param {string[]} more */
const folder = (label, directory, ...more) => ({
  label,
  collapsed: true,
  items: [{ autogenerate: { directory } }, ...more],
});

export default defineConfig({
  site,
  base,
  srcDir: '.',
  cacheDir: '.cache/astro',
  // Monaco is one large chunk, loaded on demand. The script budgets guard what pages load by themselves.
  vite: { cacheDir: '.cache/vite', build: { chunkSizeWarningLimit: 5000 } },
  devToolbar: { enabled: false },
  redirects: Object.fromEntries(Object.entries(REDIRECTS).map(([from, to]) => [from, base + to.slice(1)])),
  integrations: [
    starlight({
      title: SITE_TITLE,
      description: SITE_DESCRIPTION,
      logo: { src: './public/favicon.svg' },
      customCss: ['./src/styles/theme.css'],
      pagefind: false,
      components: {
        Search: './src/components/search/Search.astro',
        Hero: './src/components/home/Hero.astro',
        Footer: './src/components/Footer.astro',
        PageTitle: './src/components/PageTitle.astro',
      },
      routeMiddleware: './src/site/route-data.ts',
      expressiveCode: {
        defaultProps: { wrap: true },
        styleOverrides: { borderRadius: '0.5rem', frames: { shadowColor: 'transparent' } },
      },
      // A closed group opens by itself around the current page.
      sidebar: [
        folder('Playgrounds', 'playgrounds'),
        ...Object.entries(REFERENCE_GROUPS).map(([label, names], index) => ({
          label,
          collapsed: index > 0,
          items: names.map((name) => `reference/${name}`),
        })),
        folder('Recipes', 'recipes'),
        folder('For teams', 'teams'),
        folder('Evidence', 'evidence', 'claims'),
        folder('Project manual', 'manual'),
      ],
    }),
    preact(),
    playgrounds(),
    touchstone(),
  ],
});
