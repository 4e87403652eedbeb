import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate } from '#core';
import { generate } from '#src/probe-runner/generators/permission.ts';
import { Random } from '#src/probe-runner/random.ts';
import { runs } from '../../runs.ts';
import { trial } from './random-edits.ts';

const seed = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 99_999 })));

test('an edit that loosens a generated call is reported as looser, and every example is true', async () => {
  let loosened = 0;
  await fc.assert(
    fc.property(seed, (one) => {
      const { before, after, verdict, answer, ...truth } = trial(one);
      if (truth.loosened) loosened++;
      if (truth.loosened) expect(answer.loosens, JSON.stringify(truth.loosened)).toBe(true);
      for (const change of answer.changes) {
        const { call, mode, when, ...said } = change.otherSession ?? change;
        const verdicts = () => [before, after].map((settings) => verdict(settings, call, mode && { mode }));
        if (call && (mode || !when)) expect(verdicts()).toEqual([said.before, said.after]);
      }
    }),
    runs(200),
  );
  expect(loosened).toBeGreaterThan(15);
}, 120_000);

test('reordering, reformatting, repeating a rule and adding a narrower one change nothing', async () => {
  await fc.assert(
    fc.property(seed, (one) => {
      const random = new Random(one);
      const { permissions } = Object.values(generate(one, 1, 'app')[0].settings)[0];
      const edited = Object.entries(permissions)
        .reverse()
        .map(([key, value]) => {
          if (!/^(allow|ask|deny)$/.test(key)) return [key, value];
          const narrower = value.flatMap((text) =>
            /^Bash\([\w -]+ \*\)$/.test(text) ? text.replace(' *)', ' sub *)') : [],
          );
          return [key, random.sample([...value, ...value.slice(0, 2), ...narrower], 99)];
        });
      const side = (text) => ({ files: { '.claude/settings.json': text } });
      const before = side(JSON.stringify({ permissions }));
      const after = side(
        `\uFEFF${JSON.stringify({ permissions: Object.fromEntries(edited) }, null, '\t').replaceAll('\n', '\r\n')}`,
      );
      expect(evaluate({ kind: 'compare', before, after }).changes).toEqual([]);
    }),
    runs(60),
  );
}, 120_000);
