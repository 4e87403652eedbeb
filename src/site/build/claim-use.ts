import type { Page } from './pages.ts';

/** Claims that a page shows but nobody wrote, and claims that no page shows. */
export function claimUseProblems(pages: Page[], claims: { id: string; file: string }[]): string[] {
  const known = new Set(claims.map(({ id }) => id));
  const used = new Set(pages.flatMap((page) => page.claims));
  return [
    ...pages.flatMap((page) =>
      page.claims.filter((id) => !known.has(id)).map((id) => `${page.source}: unknown claim ${id}`),
    ),
    ...claims
      .filter(({ id }) => !used.has(id))
      .map(({ id, file }) => `${file}: no page uses the claim ${id}`),
  ];
}
