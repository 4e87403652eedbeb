import { holds, row } from './row.ts';

/** How long each description in a recorded listing is. The text itself is not ours to keep. */
function sizesIn({ listing }: Record<string, unknown>): Record<string, number> {
  const lines = (listing as string[]).join('\n').matchAll(/^- (\S+): \[(\d+) characters\]$/gm);
  return Object.fromEntries(Array.from(lines, ([, name = '', size]) => [name, Number(size)]));
}

export const skills = {
  carefulFrontmatterRetry: holds('frontmatter-crlf-second-attempt'),
  /** The built-in skills that keep their descriptions however small the budget is, in the listing's order. */
  builtInSkillSizes: row('built-in-skill-sizes', ({ observed }) => sizesIn(observed('no-room'))),
  /** Those of them that `disableBundledSkills` leaves. */
  builtInPluginSkills: row('disable-bundled-skills', ({ observed }) =>
    Object.keys(sizesIn(observed('disabled'))),
  ),
  listingEscapesDescriptions: holds('skill-listing-escapes'),
  listingShowsNameField: holds('skill-listing-shows-name-field'),
  subagentsHaveMonitor: holds('subagent-monitor-needs-bash'),
  brokenGuardSkipsSubagent: holds('subagent-broken-hooks'),
};
