import { compareVersions } from '#core/versions';
import { leadOf, loosens, type Change } from '../../claims/changes.ts';
import { plainText } from '../../claims/describe.ts';
import { currentReleases, releaseAddress, tallyOf, type ReleaseChanges } from '../../claims/releases.ts';
import { SITE_TITLE } from '../about.ts';
import { fullHref } from '../href.ts';
import { escapeXml, XML_DECLARATION } from '../xml.ts';

/** An entry's id is permanent. A claim's last change up to each of these releases is filed under it. */
const FILED_UNDER = ['2.1.284', '2.1.358'];

function idOf({ claim, after }: Change): string {
  const filed = FILED_UNDER.find((version) => compareVersions(after.from, version) <= 0);
  return `change:${filed && compareVersions(filed, after.to) <= 0 ? filed : after.from}:${claim.id}`;
}

// Written out because feed libraries refuse relative links, which Atom allows and a build with no host needs.
// Ids do not depend on the host, so moving the site does not show old entries as new.
function entry(fields: Record<'id' | 'title' | 'address' | 'date' | 'summary', string>): string {
  return `  <entry>
    <id>urn:touchstone:${fields.id}</id>
    <title>${escapeXml(plainText(fields.title))}</title>
    <link href="${escapeXml(fullHref(fields.address))}"/>
    <updated>${fields.date}T00:00:00Z</updated>
    <summary>${escapeXml(plainText(fields.summary))}</summary>
  </entry>`;
}

function entriesOf({ version, date, changes }: ReleaseChanges): string[] {
  const ofClaims = changes.map((change) => {
    const { claim, before, after } = change;
    const summary = [
      `Changed in ${version}${loosens(change) ? ', loosening a protection' : ''}.`,
      before.note && `Before: ${before.note}`,
      after.note && `After: ${after.note}`,
    ];
    return entry({
      id: idOf(change),
      title: `${leadOf(change)} in ${version}: ${claim.statement}`,
      address: `/claims/${claim.id}/`,
      date,
      summary: summary.filter(Boolean).join(' '),
    });
  });
  const title = `Claude Code ${version}: ${tallyOf(changes)}`;
  const summary = `Published on ${date}. It changed ${changes.map(({ claim }) => claim.id).join(', ')}.`;
  return [
    entry({ id: `release:${version}`, title, address: releaseAddress(version), date, summary }),
    ...ofClaims,
  ];
}

export function GET(): Response {
  const releases = currentReleases().reverse();
  const feed = `${XML_DECLARATION}
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>urn:touchstone:changes</id>
  <title>${SITE_TITLE}: what changed in Claude Code</title>
  <author><name>${SITE_TITLE}</name></author>
  <link href="${escapeXml(fullHref('/evidence/changes/'))}"/>
  <link rel="self" href="${escapeXml(fullHref('/changes.xml'))}"/>
  <updated>${releases[0]?.date}T00:00:00Z</updated>
${releases
  .filter(({ changes }) => changes.length > 0)
  .flatMap(entriesOf)
  .join('\n')}
</feed>
`;
  return new Response(feed, { headers: { 'content-type': 'application/atom+xml' } });
}
