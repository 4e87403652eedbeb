import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { median, rounded, type Figure } from './figures.ts';
import { settingsWith } from './workload.ts';

const [PACKAGES, FOLDERS, FILES] = [50, 100, 20];

function write(root: string, name: string, text = ''): void {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  fs.writeFileSync(path.join(root, name), text);
}

/** Half of the rules match no file, so that each of those is held against the whole tree. */
export function tree(): Figure[] {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'touchstone-bench-'));
  for (let index = 0; index < PACKAGES * FOLDERS * FILES; index++)
    write(
      root,
      `packages/p${index % PACKAGES}/src/f${Math.floor(index / PACKAGES) % FOLDERS}/file${index}.ts`,
    );
  for (let index = 0; index < 20; index++) {
    const pattern = index % 2 ? `packages/p${index}/**/*.ts` : `packages/**/*.{e${index},x}`;
    write(root, `.claude/rules/r${index}.md`, `---\npaths: ["${pattern}"]\n---\nBe brief.\n`);
    write(root, `.claude/skills/s${index}/SKILL.md`, '---\ndescription: Does one thing\n---\nDo it.\n');
  }
  write(root, '.claude/settings.json', settingsWith(200, 0));
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, ['lib/cli.js', 'check', root], { encoding: 'utf8' });
    if (!stdout.includes('Checked 41 files')) throw new Error(`The check did not finish: ${stdout}`);
    return (performance.now() - start) / 1000;
  });
  fs.rmSync(root, { recursive: true });
  const seconds = median(times);
  return [
    {
      what: '`touchstone check` on a tree of 100,000 files',
      measured: `${rounded(seconds)} s`,
      target: 'About 1 s',
      isMet: seconds < 1.5,
    },
  ];
}
