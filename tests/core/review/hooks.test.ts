import { expect, test } from 'vitest';
import { evaluate } from '#core';
import { found, GUARD, hooks, review, SETTINGS, textsOf } from './review.ts';

const SCRIPT = '.claude/hooks/guard.sh';
const FILES = {
  [SCRIPT]: '#!/bin/sh\nexit 2\n',
  'tools/crlf.sh': '#!/bin/sh\r\nexit 2\r\n',
  'tools/plain.sh': 'exit 0\n',
  'tools/env.py': 'import os\npath = os.environ.get("CLAUDE_FILE_PATH")\n',
  'tools/both.sh': '#!/bin/sh\n# $CLAUDE_TOOL_NAME\ninput=${CLAUDE_TOOL_INPUT:-$(cat)}\n',
  'tools/own.sh': '#!/bin/sh\nTOOL_NAME=$(jq -r .tool_name)\necho "$TOOL_NAME"\n',
  'top.sh': 'exit 0\n',
  '.gitignore': 'dist/\n',
};
const at = (path) => `"$CLAUDE_PROJECT_DIR"/${path}`;
const MISSING = 'error hook-script-missing';
const STUCK = 'error hook-cannot-start';
const UNSET = 'warning hook-unset-variable';

test.each([
  [GUARD, {}],
  [at('gone.sh'), {}, MISSING],
  [`python3 -u ${at('gone.py')} --strict`, {}, MISSING],
  [`uv run --script "\${CLAUDE_PROJECT_DIR}/gone.py"`, {}, MISSING],
  ['cd "$CLAUDE_PROJECT_DIR/tools" && node gone.js', {}, MISSING],
  ['cd "$CLAUDE_PROJECT_DIR/tools" && sh plain.sh', {}],
  ['"$(git rev-parse --show-toplevel)"/gone.sh', {}],
  [`bash -c '[[ -n $CLAUDE_FILE_PATH ]]'`, {}, UNSET],
  [`bash -c '${at('gone.sh')}'`, {}, MISSING],
  ['node', { args: ['${CLAUDE_PROJECT_DIR}/gone.js'] }, MISSING],
  [`[ -x ${at('gone.sh')} ] && ${at('gone.sh')}`, {}],
  [`node ${at('dist/hook.js')}`, {}],
  [at('node_modules/.bin/lint'), {}],
  ['npx --yes @team/hooks guard', {}],
  ['python3 -m team.guard', {}],
  ['node -e "require(\'./gone.js\')"', {}],
  [at('tools/plain.sh'), {}, STUCK],
  [`sh ${at('tools/plain.sh')}`, {}],
  [at('tools/crlf.sh'), {}, STUCK],
  ['top.sh', {}, STUCK],
  ["'$CLAUDE_PROJECT_DIR/top.sh'", {}, STUCK],
  ['$CLAUDE_PROJECT_DIR/top.sh', { args: [] }, STUCK],
  ['${CLAUDE_PROJECT_DIR}/top.sh', { args: [] }],
  ['"${CLAUDE_PLUGIN_ROOT}"/top.sh', {}, STUCK],
  ['${CLAUDE_PROJECT_DIR}/top.sh', {}, 'warning hook-unquoted-path'],
  ['$CLAUDE_PROJECT_DIR/top.sh', { event: 'Stop' }, 'info hook-unquoted-path'],
  ['./top.sh', {}, 'info hook-relative-script'],
  ['/Users/someone/guard.sh', {}, 'info hook-personal-path'],
  ['[[ -f a ]] && exit 2', {}, 'warning hook-needs-bash'],
  ['echo "$CLAUDE_TOOL_INPUT" | grep -q rm && exit 2', {}, UNSET],
  ['prettier --write "$FILE"', {}, UNSET],
  ['lint {{tool.input.file_path}}', {}, UNSET],
  ['echo A=1 >> "$CLAUDE_ENV_FILE"', {}, UNSET],
  ['echo A=1 >> "$CLAUDE_ENV_FILE"', { event: 'SessionStart' }],
  ['jq -r .tool_input.file_path | while read -r file; do lint "$file"; done', {}],
  ['FILE=$(jq -r .tool_input.file_path); lint "$FILE" "$CLAUDE_TEAM_URL"', {}],
  [`python3 ${at('tools/env.py')}`, {}, UNSET],
  [at('tools/both.sh'), {}, 'info hook-unset-variable'],
  [at('tools/own.sh'), {}],
  [GUARD, { async: true }, 'warning hook-async-guard'],
  [at('top.sh'), { async: true }],
  ['exit 2', { event: 'Stop', asyncRewake: true }],
  ['true', { matcher: 'MultiEdit' }, 'warning matcher-retired-tool'],
  ['true', { matcher: 'Edit|MultiEdit' }, 'info matcher-retired-tool'],
  ['true', { matcher: 'Bsah' }, 'warning matcher-unknown-name'],
  [`echo '{"permissionDecision":"deny"}'`, {}, 'warning output-misplaced-field'],
  [`echo '{"feedback":"Formatted"}'`, { event: 'PostToolUse' }, 'warning output-unknown-field'],
  [`echo '{"feedback":"Formatted"}' >> log.jsonl; echo '{"a":1}' | curl -d @- "$URL"`, {}],
  [`echo '{"decision":"block","reason":"No"}'`, { event: 'Stop' }],
  ['grep -q "rm -rf" && exit 1', {}, 'warning output-exit-not-two'],
])('%s with %j', async (command, fields, finding = undefined) => {
  const tree = { ...FILES, [SETTINGS]: hooks(command, fields) };
  expect(await found(tree, { plain: ['tools/plain.sh'] })).toEqual(finding ? [finding] : []);
});

test('a variable that the settings set is set', async () => {
  expect(await found({ [SETTINGS]: { env: { FILE: 'a' }, ...hooks('cat "$FILE"') } })).toEqual([]);
});

test('a missing Python or `sh` guard is said to block, and any other to let the call through', async () => {
  const messageFor = async (runner) =>
    (await review({ [SETTINGS]: hooks(`${runner} ${at('gone.py')}`) })).findings[0].message;
  expect(await messageFor('python3')).toContain('blocks every call');
  expect(await messageFor('sh')).toMatch(/dash.*blocks every call/);
  expect(await messageFor('bash')).toContain('the call goes ahead');
  expect(await messageFor('node')).toContain('the call goes ahead');
  const { findings } = await review({ [SETTINGS]: hooks(`sh ${at('gone.sh')}`) });
  expect(findings[0]).toMatchObject({ claim: 'hook-exit-2-blocks' });
});

test.each([
  ['PreToolCall', ['warning skipped-value']],
  ['PreToolUs', ['warning misspelt-key']],
  ['PreToolUse', []],
])('hooks under %s give %j, in a review and in an audit', async (event, expected) => {
  const settings = hooks('true', { event });
  expect(await found({ [SETTINGS]: settings })).toEqual(expected);
  const { diagnostics } = evaluate({ kind: 'audit', settings: { project: settings } });
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual(expected);
});

test('a nested folder’s hooks look for scripts from that folder, and a skill’s are checked too', async () => {
  const { findings } = await review({
    ...FILES,
    [`api/${SETTINGS}`]: hooks(GUARD),
    '.claude/skills/ship/SKILL.md': `---\ndescription: Ships\nhooks: ${JSON.stringify(hooks('"${CLAUDE_PLUGIN_ROOT}"/gone.sh').hooks)}\n---\nShip.`,
  });
  expect(findings).toMatchObject([
    {
      file: '.claude/skills/ship/SKILL.md',
      line: 3,
      message: expect.stringContaining('`.claude/skills/ship/gone.sh`'),
      also: [{ message: expect.stringContaining(`\`api/${SCRIPT}\``) }],
    },
  ]);
});

test('where run bits and links cannot be seen, the answer says so', () => {
  const { passed, caveats } = evaluate({
    kind: 'project',
    files: textsOf({ ...FILES, [SETTINGS]: hooks(GUARD) }),
  });
  expect(passed).toBe(true);
  expect(caveats.map(({ text }) => text).join()).toMatch(/links were not checked.*run bit was not checked/);
});
