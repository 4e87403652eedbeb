import { expect, test } from 'vitest';
import { mend } from '#core/readers';
import { hooks, SETTINGS, textsOf } from './review.ts';

const SKILL = '.claude/skills/ship/SKILL.md';
const rules = (permissions) => ({ [SETTINGS]: { permissions } });
const comma = (list) => ({ [SETTINGS]: `{"permissions":{"${list}":["Read(.env)",]}}` });
const mended = (tree, mayLoosen = false) =>
  mend({ kind: 'project', files: textsOf(tree) }, { mayLoosen })
    .changes.map(({ after }) => after)
    .join();

test.each([
  [comma('deny'), '["Read(.env)"]'],
  [rules({ deny: ['Write(a/**)', 'Write(b/**)', 'read(.env)'] }), /Edit\(a.*Edit\(b.*Read\(\.env/s],
  [rules({ denied: ['Read(.env)'] }), '"deny"'],
  [
    { [SETTINGS]: hooks('cd $CLAUDE_PROJECT_DIR && lint ${CLAUDE_PROJECT_DIR}/a') },
    String.raw`cd \"$CLAUDE_PROJECT_DIR\" && lint \"${'${CLAUDE_PROJECT_DIR}'}\"/a`,
  ],
  [{ [SETTINGS]: hooks('lint', { event: 'PostToolUse', matcher: 'edit' }) }, '"Edit"'],
  [{ '.claude/rules/a.md': '---\r\nglobs: "*.ts"\r\n---\r\nGo.' }, '---\r\npaths:'],
])('%j is mended unasked', (tree, result) => {
  expect(mended(tree)).toMatch(result);
});

test.each([
  comma('allow'),
  rules({ allow: ['Write(a/**)'] }),
  rules({ allowed: ['Bash(make)'] }),
  rules({ deny: ['Read(/etc/**)'] }),
  rules({ deny: ['Write(!a/**)'] }),
  rules({ defaultmode: 'acceptEdits' }),
  { [SETTINGS]: { sandbox: { enable: true } } },
  { [SETTINGS]: hooks('approve', { matcher: 'bash' }) },
  { [SKILL]: '---\ndescription: Ships\nallowed_tools: Bash\n---\nShip.' },
  { '.mcp.json': '{"mcpServers":{"notes":{"command":"notes",}}}' },
])('%j could loosen, so it is mended only when asked', (tree) => {
  expect(mended(tree)).toBe('');
  expect(mended(tree, true)).not.toBe('');
});

test('rules for other spellings are never added', () => {
  expect(mended(rules({ deny: ['Bash(git push *)'] }), true)).toBe('');
});
