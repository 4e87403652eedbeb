import type * as z from 'zod';
import { MEASURED_VERSIONS, nameOfRange } from '#core/versions';
import { currentClaims } from '../../claims/current.ts';
import { groundsOf } from '../../claims/describe.ts';
import { Evidence } from '../../claims/evidence.ts';
import type { claimsFeedSchema } from '../../claims/feed-schema.ts';
import { holds } from '../../claims/ranges.ts';
import { fullHref } from '../href.ts';
import { REDIRECTS } from '../redirects.ts';

export function GET(): Response {
  const claims = [...currentClaims().values()].map((claim) => {
    const { id, statement, mark, topic, docs, docsSay, belief, whyUnprobed, wouldSettle } = claim;
    const ranges = claim.ranges.map((range) => {
      const { from, to, note } = range;
      return { from, to, holds: holds(range), note };
    });
    const results = claim.ranges.flatMap((range) =>
      range.ran.map((version) => ({
        version,
        holds: holds(range),
        date: claim.recording?.dates[version] ?? '',
      })),
    );
    const told = ranges.flatMap((range) => (range.note ? `On ${nameOfRange(range)}: ${range.note}` : []));
    const earlier = told.join(' ') || undefined;
    const notes = { inTerminal: claim.inTerminal, earlier, docs, docsSay, belief, whyUnprobed, wouldSettle };
    return {
      id,
      statement,
      mark,
      topic,
      url: fullHref(`/claims/${id}/`),
      ...groundsOf(claim),
      ranges,
      results,
      surfaces: claim.surfaces,
      ...notes,
    };
  });
  const feed: z.input<typeof claimsFeedSchema> = {
    $schema: fullHref('/claims.schema.json'),
    versions: [...MEASURED_VERSIONS],
    releases: new Evidence().releases().map((release) => ({ ...release })),
    claims,
    redirects: REDIRECTS,
  };
  return Response.json(feed);
}
