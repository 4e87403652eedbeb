import type { AstroIntegration } from 'astro';
import { cheapListSpacing, claimMarks, lateMonacoStyles } from './vite-plugins.ts';

/** The routes and bundler settings that the playgrounds need. */
export function playgrounds(): AstroIntegration {
  const listSpacing = cheapListSpacing();
  return {
    name: 'touchstone-playgrounds',
    hooks: {
      'astro:config:setup'({ injectRoute, updateConfig }) {
        injectRoute({ pattern: '/embed/[name]', entrypoint: new URL('EmbedPage.astro', import.meta.url) });
        updateConfig({
          vite: {
            plugins: [listSpacing.plugin, claimMarks, lateMonacoStyles],
            worker: { format: 'es' },
            // Found late, a dependency makes the dev server reload the page under the reader.
            optimizeDeps: { entries: ['src/playgrounds/**/*.{ts,tsx}', '!**/integration.ts'] },
          },
        });
      },
      'astro:build:done': listSpacing.assertApplied,
    },
  };
}
