// Installs the project outside the checkout and uses it as a team would. The git install takes the committed state.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { scratchFolder } from '../scratch.ts';

const checkout = process.cwd();
// What a user's shell has: the Node that started npm, and none of this checkout's programs or npm's variables.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|userconfig))|VITEST|NODE_ENV|INIT_CWD|BASE_URL)/.test(name),
    ),
  ),
  PATH: [
    path.dirname(process.env.npm_node_execpath ?? process.execPath),
    ...process.env.PATH.split(path.delimiter),
  ]
    .filter((folder) => !folder.startsWith(checkout))
    .join(path.delimiter),
};

function run(cwd, program, args, { input, status = 0 } = {}) {
  const result = spawnSync(program, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  expect(result.status, `${program} ${args.join(' ')}\n${result.stdout}${result.stderr}`.slice(-4000)).toBe(
    status,
  );
  return result.stdout;
}

const SOURCES = {
  'an npm pack tarball'() {
    const folder = scratchFolder();
    run(checkout, 'npm', ['pack', '--pack-destination', folder]);
    return path.join(folder, fs.readdirSync(folder)[0]);
  },
  'a local git URL': () => `git+${pathToFileURL(checkout)}`,
};

const question = {
  kind: 'permission',
  settings: { project: { permissions: { deny: ['Bash(git push *)'] } } },
  call: { tool: 'Bash', input: { command: 'git push --force' } },
};

const USE = `import { evaluate, isFailure } from 'touchstone';
const answer = evaluate(${JSON.stringify(question)});
if (!isFailure(answer)) console.log(answer.decision);
`;
const TYPES = `${USE}
// @ts-expect-error A permission answer has no such field.
if (!isFailure(answer)) console.log(answer.fires);
`;

test.each(Object.keys(SOURCES))('installs from %s', async (source) => {
  const team = scratchFolder({
    'package.json': '{"type":"module"}',
    'use.js': USE,
    'use.ts': TYPES,
    'clean/.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(npm test)'] } }),
    'broken/.claude/settings.json': '{\n  "permissions": { "deny": ["Bash(git push *)",] }\n}',
  });
  run(team, 'npm', ['install', SOURCES[source]()]);
  const command = path.join(team, 'node_modules/.bin/touchstone');

  expect(fs.readdirSync(path.join(team, 'node_modules')).filter((name) => /astro|monaco/.test(name))).toEqual(
    [],
  );
  expect(run(team, 'node', ['use.js'])).toBe('deny\n');
  run(team, path.join(checkout, 'node_modules/.bin/tsc'), [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'use.ts',
  ]);
  expect(run(team, command, ['--version'])).toBe(`${manifest.version}\n`);
  expect(JSON.parse(run(team, command, ['eval'], { input: JSON.stringify(question) })).decision).toBe('deny');
  run(team, command, ['check', 'clean']);
  expect(run(team, command, ['check', 'broken'], { status: 1 })).toMatch(/settings\.json:2:\d+/);

  const server = spawn(command, ['serve', '--port', '0'], { cwd: team, env });
  onTestFinished(() => void server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(await once(server.stdout, 'data')));
  expect(await (await fetch(`${address}playgrounds/permissions/`)).text()).toContain('data-playground');
  expect((await fetch(`${address}package.json`)).status).toBe(404);
});
