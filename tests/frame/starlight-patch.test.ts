import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cheapListSpacing } from '#src/playgrounds/frame/vite-plugins.ts';

const css = fs.readFileSync(new URL(import.meta.resolve('@astrojs/starlight/style/markdown.css')), 'utf8');

function patch(text) {
  const { plugin, assertApplied } = cheapListSpacing();
  const patched = plugin.transform.handler(text);
  assertApplied();
  return patched;
}

test("the patch changes Starlight's CSS, and fails the build once it no longer fits", () => {
  expect(patch(css)).not.toBe(css);
  expect(() => patch(css.replaceAll('script:last-child', 'script:last-of-type'))).toThrow(/vite-plugins.ts/);
});
