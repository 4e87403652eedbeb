// Real builds of a damaged copy of the project.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'playwright/test';

const PROJECT = [
  'astro.config.mjs',
  'content.config.ts',
  'package.json',
  'tsconfig.json',
  'content',
  'playground-core',
  'public',
  'src',
];

test.describe.configure({ timeout: 600_000 });

let cwd;
test.beforeEach(() => {
  // Inside the checkout, so that the copy finds the installed packages.
  fs.mkdirSync('.cache', { recursive: true });
  cwd = fs.mkdtempSync(path.resolve('.cache/damaged-'));
});
test.afterEach(() => fs.rmSync(cwd, { recursive: true, force: true }));

function buildWith(edits) {
  for (const name of PROJECT) fs.cpSync(name, path.join(cwd, name), { recursive: true });
  for (const [file, edit] of Object.entries(edits))
    fs.writeFileSync(path.join(cwd, file), edit(fs.readFileSync(file, 'utf8')));
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ASTRO_TELEMETRY_DISABLED: '1' };
  const { status, stdout, stderr } = spawnSync(path.resolve('node_modules/.bin/astro'), ['build'], {
    cwd,
    env,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

test('a recording that contradicts its claim fails the build', () => {
  const { status, output } = buildWith({
    'content/evidence/probes/deny-beats-allow.json': (text) =>
      text.replaceAll('"decision":"deny"', '"decision":"allow"'),
  });
  expect(output).toContain(`content/claims/permissions.yaml: deny-beats-allow: the recording contradicts it`);
  expect(status).toBe(1);
});

test('an unknown claim, an unused claim and broken links fail the build, naming the file', () => {
  const { status, output } = buildWith({
    'content/docs/evidence/marks.mdx': (text) =>
      `${text}\n<Claim id="no-such-claim" /> [a](/no-such-page/) [b](/claims/#no-such-heading)\n`,
    'content/claims/permissions.yaml': (text) =>
      `${text}\n- { id: never-used, statement: No page shows this., wouldSettle: Nothing would do. }\n`,
  });
  expect(output).toContain('content/docs/evidence/marks.mdx: unknown claim no-such-claim');
  expect(output).toContain('content/docs/evidence/marks.mdx: broken link /no-such-page/');
  expect(output).toContain('content/docs/evidence/marks.mdx: broken link /claims/#no-such-heading');
  expect(output).toContain('content/claims/permissions.yaml: no page uses the claim never-used');
  expect(status).toBe(1);
});
