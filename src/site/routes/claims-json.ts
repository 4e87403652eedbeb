import type * as z from 'zod';
import { MEASURED_VERSIONS } from '#core/versions';
import { currentClaims } from '../../claims/current.ts';
import { groundsOf } from '../../claims/describe.ts';
import type { claimsFeedSchema } from '../../claims/feed-schema.ts';
import { fullHref } from '../href.ts';
import { REDIRECTS } from '../redirects.ts';

export function GET(): Response {
  const claims = [...currentClaims().values()].map((claim) => {
    const { id, statement, mark, topic, earlier, docs, docsSay, belief, whyUnprobed, wouldSettle } = claim;
    const results = claim.results.map(({ version, misses, recording }) => ({
      version,
      holds: misses.length === 0,
      date: recording.date,
    }));
    const notes = { inTerminal: claim.inTerminal, earlier, docs, docsSay, belief, whyUnprobed, wouldSettle };
    return {
      id,
      statement,
      mark,
      topic,
      url: fullHref(`/claims/${id}/`),
      ...groundsOf(claim),
      results,
      surfaces: claim.surfaces,
      ...notes,
    };
  });
  const feed: z.input<typeof claimsFeedSchema> = {
    $schema: fullHref('/claims.schema.json'),
    versions: [...MEASURED_VERSIONS],
    claims,
    redirects: REDIRECTS,
  };
  return Response.json(feed);
}
