import { changesOf, type Change } from '../../claims/catalog.ts';
import { currentClaims } from '../../claims/current.ts';
import { plainText } from '../../claims/describe.ts';
import { SITE_TITLE } from '../about.ts';
import { fullHref } from '../href.ts';
import { escapeXml, XML_DECLARATION } from '../xml.ts';

// Written out because feed libraries refuse relative links, which Atom allows and a build with no host needs.
// Ids do not depend on the host, so moving the site does not show old entries as new.
function entry({ claim, from, to }: Change): string {
  const title = `${to.misses.length === 0 ? 'Now' : 'No longer'} in ${to.version}: ${claim.statement}`;
  const summary = `Changed between ${from} and ${to.version}. ${claim.earlier ?? ''}`;
  return `  <entry>
    <id>urn:touchstone:change:${to.version}:${claim.id}</id>
    <title>${escapeXml(plainText(title))}</title>
    <link href="${escapeXml(fullHref(`/claims/${claim.id}/`))}"/>
    <updated>${to.recording.date}T00:00:00Z</updated>
    <summary>${escapeXml(plainText(summary))}</summary>
  </entry>`;
}

export function GET(): Response {
  const claims = [...currentClaims().values()];
  const changes = claims
    .flatMap(changesOf)
    .sort((a, b) => b.to.version.localeCompare(a.to.version, 'en', { numeric: true }));
  const dates = claims.flatMap(({ results }) => results.map(({ recording }) => recording.date));
  const feed = `${XML_DECLARATION}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>urn:touchstone:changes</id>
  <title>${SITE_TITLE}: what changed in Claude Code</title>
  <author><name>${SITE_TITLE}</name></author>
  <link href="${escapeXml(fullHref('/evidence/changes/'))}"/>
  <link rel="self" href="${escapeXml(fullHref('/changes.xml'))}"/>
  <updated>${dates.sort().at(-1)}T00:00:00Z</updated>
${changes.map(entry).join('\n')}
</feed>
`;
  return new Response(feed, { headers: { 'content-type': 'application/atom+xml' } });
}
