import type { Fix } from '#core';
import { readDefinitions } from '#core/skills/definitions.ts';
import { NEWEST_VERSION } from '#core/versions/measured.ts';
import type { SkillsQuestion } from './types.ts';

/** A body matters to the answer only where its first line stands in for a description. */
export function omissions({ files = {}, version = NEWEST_VERSION }: SkillsQuestion): Fix[] {
  const { skills, agents } = readDefinitions(files, version);
  const edits = [...skills.filter(({ hasDescription }) => hasDescription), ...agents]
    .filter(({ frontmatter }) => frontmatter.fields.size > 0 && frontmatter.body !== '')
    .map(({ path, text, frontmatter }) => ({
      field: ['files', path],
      value: text.slice(0, -frontmatter.body.length),
    }));
  return edits.length > 0 ? [{ label: 'The instructions below the frontmatter', edits }] : [];
}
