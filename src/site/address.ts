/** In the build's folder: the `base` path that it was built for. */
export const BUILD_FILE = 'build.json';

/** Splits `TOUCHSTONE_URL`, a sub-path such as `/docs/` or the site's full address, into Astro's two options. */
export function parseAddress(address = '/'): { site: string | undefined; base: string } {
  const url = /^https?:\/\//.test(address) ? new URL(address) : undefined;
  const segments = (url?.pathname ?? address).split('/').filter(Boolean);
  return { site: url?.origin, base: ['', ...segments, ''].join('/') };
}
