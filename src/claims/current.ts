import { readCatalog, type Claim } from './catalog.ts';

let cached: { claims: Map<string, Claim>; at: number } | undefined;

/** The site's claims by id. The dev server reads them again after a moment, so that edits show. */
export function currentClaims(): Map<string, Claim> {
  if (!cached || (import.meta.env.DEV && Date.now() - cached.at > 5000)) {
    cached = { claims: new Map(readCatalog().claims.map((claim) => [claim.id, claim])), at: Date.now() };
  }
  return cached.claims;
}
