import os from 'node:os';
import { answerAgainstCli } from './answer.ts';
import { heldOut } from './held-out.ts';
import { keystrokes } from './keystrokes.ts';
import { loosenings } from './loosenings.ts';
import { scaling } from './scaling.ts';
import { transcripts } from './transcripts.ts';
import { tree } from './tree.ts';

const BENCHMARKS = {
  keystrokes,
  answer: answerAgainstCli,
  scaling,
  tree,
  transcripts,
  loosenings,
  'held-out': heldOut,
};

const wanted = process.argv.slice(2);
if (!wanted.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join('] [')}]`);
  process.exit(2);
}

const machine = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${os.type()} ${os.arch()}`;
console.log(`${machine}, Node ${process.versions.node}, load ${os.loadavg()[0].toFixed(1)}\n`);
console.log('| What | Measured | Target | Met |\n| --- | --- | --- | --- |');
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  for (const { what, measured, target = '', isMet } of await run()) {
    console.log(`| ${what} | ${measured} | ${target} | ${isMet === undefined ? '' : isMet ? 'Yes' : 'No'} |`);
  }
}
