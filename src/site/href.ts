/** The address of a path on this site, under whatever sub-path it is hosted. */
export function href(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

/** The same, in full when the build knows its host. For feeds, which are read away from the site. */
export function fullHref(path: string): string {
  return (import.meta.env.SITE?.replace(/\/$/, '') ?? '') + href(path);
}
