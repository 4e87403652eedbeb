import preact from '@astrojs/preact';
import starlight from '@astrojs/starlight';
import { defineConfig } from 'astro/config';
import { playgrounds } from './src/playgrounds/frame/integration.ts';
import { SITE_DESCRIPTION, SITE_TITLE } from './src/site/about.ts';
import { parseAddress } from './src/site/address.ts';
import { touchstone } from './src/site/integration.ts';
import { REDIRECTS } from './src/site/redirects.ts';

const { site, base } = parseAddress(process.env.TOUCHSTONE_URL);

/** @param {string} directory */
const pagesIn = (directory) => ({ autogenerate: { directory } });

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
      components: {
        Hero: './src/components/home/Hero.astro',
        Footer: './src/components/Footer.astro',
        PageTitle: './src/components/PageTitle.astro',
      },
      routeMiddleware: './src/site/route-data.ts',
      expressiveCode: {
        defaultProps: { wrap: true },
        styleOverrides: { borderRadius: '0.5rem', frames: { shadowColor: 'transparent' } },
      },
      sidebar: [
        { label: 'Playgrounds', items: [pagesIn('playgrounds')] },
        { label: 'Reference', items: [pagesIn('reference')] },
        { label: 'Recipes', items: [pagesIn('recipes')] },
        { label: 'Evidence', items: [pagesIn('evidence'), 'claims'] },
        { label: 'For teams', items: [pagesIn('teams')] },
        { label: 'Project manual', collapsed: true, items: [pagesIn('manual')] },
      ],
    }),
    preact(),
    playgrounds(),
    touchstone(),
  ],
});
