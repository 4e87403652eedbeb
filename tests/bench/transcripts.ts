import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { commandLine, simpleCommand } from '#src/probe-runner/generators/permission/commands.ts';
import { Random } from '#src/probe-runner/random.ts';
import { median, rounded, type Figure } from './figures.ts';
import { settingsWith } from './workload.ts';

const [FILES, BYTES_EACH] = [250, 2_000_000];
const TEXT = 'const greeting = "héllo → world";\n\tif (a < b) { return `${greeting}`; }\n';

/** About 30 calls in each megabyte, which is more than public transcripts have. Most commands differ. */
function writeSession(file: string, random: Random, session: number): void {
  const around = {
    cwd: `/home/dev/project${session % 10}`,
    isSidechain: false,
    sessionId: `session-${session}`,
    gitBranch: 'main',
  };
  const line = (type: string, ...content: object[]) =>
    `${JSON.stringify({ parentUuid: 'a'.repeat(36), type, message: { role: type, content }, ...around })}\n`;
  let text = '';
  for (let turn = 0; text.length < BYTES_EACH; turn++) {
    const id = `toolu_${session}_${turn}`;
    const call = random.chance(0.4)
      ? { name: 'Bash', input: { command: commandLine(random, () => simpleCommand(random)) } }
      : {
          name: random.pick(['Read', 'Read', 'Edit']),
          input: { file_path: `${around.cwd}/src/f${random.int(0, 999)}.ts` },
        };
    text += line('assistant', { type: 'text', text: TEXT.repeat(random.int(0, 20)) });
    text += line('assistant', { type: 'tool_use', id, ...call });
    for (let count = random.int(0, 16); count > 0; count--)
      text += line('progress', { text: TEXT.repeat(random.int(0, 20)) });
    text += line('user', { type: 'tool_result', tool_use_id: id, content: TEXT.repeat(random.int(0, 500)) });
  }
  fs.writeFileSync(file, text);
}

const READ_AND_PARSE = `
  import fs from 'node:fs';
  import readline from 'node:readline';
  for (const name of fs.readdirSync('history'))
    for await (const line of readline.createInterface({ input: fs.createReadStream('history/' + name) })) JSON.parse(line);`;

export function transcripts(): Figure[] {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'touchstone-bench-'));
  for (const folder of ['history', '.claude']) fs.mkdirSync(path.join(cwd, folder));
  fs.writeFileSync(path.join(cwd, '.claude/settings.json'), settingsWith(200, 0));
  const random = new Random(1);
  for (let index = 0; index < FILES; index++)
    writeSession(path.join(cwd, `history/${index}.jsonl`), random, index);

  function run(...args: string[]) {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, ['--max-old-space-size=512', ...args], {
      cwd,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`It did not finish: ${stderr}`);
    return { stdout, seconds: (performance.now() - start) / 1000 };
  }
  const rounds = Array.from({ length: 5 }, () => [
    run('--input-type=module', '--eval', READ_AND_PARSE),
    run(path.resolve('lib/cli.js'), 'suggest', 'history', '--json'),
  ]);
  fs.rmSync(cwd, { recursive: true });
  const [parsing, suggesting] = [0, 1].map((side) => median(rounds.map((round) => round[side].seconds)));
  const { calls } = JSON.parse(rounds[0][1].stdout);
  return [
    {
      what: `\`touchstone suggest\` on 500 MB with ${rounded(calls)} calls, in a 512 MB heap, against reading and parsing the lines`,
      measured: `${rounded(suggesting)} s against ${rounded(parsing)} s: ${rounded(suggesting / parsing)} times`,
      target: 'At most 2 times',
      isMet: suggesting <= 2 * parsing,
    },
  ];
}
