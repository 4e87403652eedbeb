import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './process.js';

/**
 * Writes the type of every claim's id, so that citing a claim which does not exist fails the type check.
 * It runs on `npm install` with any Node, and so cannot import the TypeScript that reads claims.
 */
export async function writeClaimIds() {
  const { parse } = await import('yaml');
  const folder = path.join(ROOT, 'content/claims');
  const ids = fs.readdirSync(folder).flatMap((name) => {
    /** @type {{ id: string }[]} */
    const claims = parse(fs.readFileSync(path.join(folder, name), 'utf8'), {
      merge: true,
      maxAliasCount: -1,
    });
    return claims.map(({ id }) => `\n  | '${id}'`);
  });
  fs.writeFileSync(
    path.join(ROOT, 'playground-core/base/claim-id.ts'),
    `// Generated from content/claims/ by \`npm run typecheck\`.\nexport type ClaimId =${ids.sort().join('')};\n`,
  );
}
