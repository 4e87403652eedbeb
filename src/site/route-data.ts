import { defineRouteMiddleware } from '@astrojs/starlight/route-data';
import bodyFont from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import codeFont from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?url';
import displayFont from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?url';
import playgroundPage from '../playgrounds/frame/styles/page.css?inline';
import { href } from './href.ts';

/** Adds fonts, feeds and the page's Markdown copy to every page's head, and a playground page's layout to its own. */
export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route }, url }) => {
  const links = [
    ...[bodyFont, codeFont, displayFont].map((font) => ({
      rel: 'preload',
      as: 'font',
      crossorigin: true,
      href: font,
    })),
    { rel: 'sitemap', href: href('/sitemap.xml') },
    {
      rel: 'alternate',
      type: 'application/atom+xml',
      title: 'Changes in Claude Code',
      href: href('/changes.xml'),
    },
    ...(route.id === '404'
      ? []
      : [{ rel: 'alternate', type: 'text/markdown', href: `${url.pathname}index.md` }]),
  ];
  route.head = [
    ...route.head.filter(({ attrs }) => attrs?.rel !== 'sitemap' && attrs?.name !== 'twitter:card'),
    { tag: 'meta', attrs: { name: 'twitter:card', content: 'summary' } },
    ...links.map((attrs) => ({ tag: 'link' as const, attrs })),
    ...(route.id.startsWith('playgrounds/') ? [{ tag: 'style' as const, content: playgroundPage }] : []),
  ];
});
