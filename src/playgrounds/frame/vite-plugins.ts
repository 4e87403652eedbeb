import type { AstroUserConfig } from 'astro';
import { readCatalog } from '../../claims/catalog.ts';

type Plugin = NonNullable<NonNullable<AstroUserConfig['vite']>['plugins']>[number];

const MARKS = 'virtual:touchstone/marks';
const LATE_STYLE = '\0late-style:';

/** Gives the browser each claim's mark, without the claims themselves. */
export const claimMarks: Plugin = {
  name: 'touchstone-claim-marks',
  resolveId: { filter: { id: new RegExp(`^${MARKS}$`) }, handler: () => `\0${MARKS}` },
  load: {
    filter: { id: new RegExp(`${MARKS}$`) },
    handler() {
      const marks = Object.fromEntries(readCatalog().claims.map((claim) => [claim.id, claim.mark]));
      return `export default ${JSON.stringify(marks)};`;
    },
  },
};

/**
 * Astro links every style sheet that a page's scripts could ever import, which would put Monaco's 180 KB
 * ahead of the first paint. This turns each of Monaco's into a script that adds it when Monaco loads.
 */
export const lateMonacoStyles: Plugin = {
  name: 'touchstone-late-monaco-styles',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /\.css$/ },
    async handler(source, importer) {
      const sheet = importer?.includes('/monaco-editor/') && (await this.resolve(source, importer));
      return sheet ? `${LATE_STYLE}${sheet.id.replace(/\.css$/, '')}` : null;
    },
  },
  load: {
    filter: { id: /late-style:/ },
    handler: (id) => `
      import css from ${JSON.stringify(`${id.slice(LATE_STYLE.length)}.css?inline`)};
      document.head.appendChild(document.createElement('style')).textContent = css;`,
  },
};

/**
 * Starlight spaces list items that end in a script with a `:has()` that is tried on every element, so that each
 * change in a playground restyles all of it. No page here has such an item.
 */
export function cheapListSpacing(): { plugin: Plugin; assertApplied: () => void } {
  const selector = ':not(script):has(~ script:last-child):not(:has(~ :not(script)))';
  let isApplied = false;
  return {
    plugin: {
      name: 'touchstone-cheap-list-spacing',
      enforce: 'pre',
      transform: {
        filter: { id: /starlight\/.*style\/markdown\.css$/ },
        handler(css) {
          isApplied ||= css.includes(selector);
          return css.replace(selector, 'script');
        },
      },
    },
    assertApplied() {
      if (!isApplied)
        throw new Error(
          `src/playgrounds/frame/vite-plugins.ts: Starlight's markdown.css no longer has \`${selector}\`. Update the patch, or drop it if typing stays fast without it.`,
        );
    },
  };
}
