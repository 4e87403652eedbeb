// Rules from half of a project's sessions, tried on the other half. It needs real transcripts, a folder for each project.
import fs from 'node:fs';
import path from 'node:path';
import { evaluate } from '#core';
import { filesIn } from '#src/claims/files.ts';
import { historyAt } from '#src/cli/transcripts.ts';
import { prefixOf } from '../../playground-core/project/replay/prefix.ts';
import type { Figure } from './figures.ts';

const replay = (history, allow = []) =>
  evaluate({ kind: 'replay', history, settings: { project: { permissions: { allow } } } });

const distinctCommands = (history) => [
  ...new Map(
    history.filter(({ tool }) => tool === 'Bash').map((call) => [call.input.command, { ...call, times: 1 }]),
  ).values(),
];

const allCalls = (history) => history;

/** What the rules are learnt from, and what they are tried on. */
const MEASURES = [
  ['all calls', allCalls, allCalls],
  ['distinct commands', distinctCommands, distinctCommands],
  ['distinct commands, with rules from all calls', allCalls, distinctCommands],
] as const;

/** Of the commands that prompt: the first one to three words, as few as are safe with anything after them. */
function commonestPrefixes(history): string[] {
  const prefixes = distinctCommands(history).flatMap(({ tool, input, projectRoot, cwd }) => {
    const { parts = [] } = evaluate({ kind: 'permission', projectRoot, cwd, call: { tool, input } });
    const starts = parts.flatMap(({ decision, text }) => {
      const words = text.split(' ');
      const { length = Infinity, risk } = prefixOf(words) ?? {};
      return decision === 'ask' && !risk && length <= 3 ? words.slice(0, length).join(' ') : [];
    });
    return [...new Set(starts)];
  });
  const counted = [...Map.groupBy(prefixes, String)].sort(([, a], [, b]) => b.length - a.length);
  return counted.slice(0, 15).map(([prefix]) => `Bash(${prefix} *)`);
}

async function halvesOf(folder: string) {
  const sessionOf = (file: string) => /"sessionId":"([^"]+)"/.exec(fs.readFileSync(file, 'utf8'))?.[1] ?? '';
  const sessions = [...Map.groupBy(filesIn(folder, '.jsonl'), sessionOf)].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  const half = (side: number) =>
    historyAt(sessions.filter((_, index) => index % 2 === side).flatMap(([, files]) => files));
  return [(await half(0)).calls, (await half(1)).calls];
}

export async function heldOut(): Promise<Figure[]> {
  const top = process.env.TOUCHSTONE_TRANSCRIPTS;
  if (!top)
    return [{ what: 'Rules tried on other sessions', measured: 'Not run: set `TOUCHSTONE_TRANSCRIPTS`' }];
  const figures: Figure[] = [];
  for (const name of fs.readdirSync(top)) {
    const halves = await halvesOf(path.join(top, name));
    for (const [what, learnt, tried] of MEASURES) {
      const sums = [0, 0, 0];
      for (const [own, other] of [halves, halves.toReversed()]) {
        const { rules, saved, prompts } = replay(learnt(own));
        const texts = rules.map(({ rule }) => rule);
        // Any further saving would be a call that needs a withheld rule.
        if (prompts - replay(learnt(own), texts).prompts !== saved)
          throw new Error(`${name}: the rules allow more than is said.`);
        for (const [index, allow] of [[], texts, commonestPrefixes(own)].entries())
          sums[index] += replay(tried(other), allow).prompts;
      }
      const [prompts, ours, theirs] = sums;
      const cut = (left: number) => `${(100 - (100 * left) / prompts).toFixed(1)}%`;
      figures.push({
        what: `${name}, ${what}: ${prompts} prompts`,
        measured: `${cut(ours)} fewer`,
        target: `At least ${cut(theirs)}`,
        isMet: ours <= theirs,
      });
    }
  }
  return figures;
}
