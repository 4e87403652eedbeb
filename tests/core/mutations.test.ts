import fs from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluate, isFailure, MEASURED_VERSIONS } from '#core';
import { OWN_FAULT } from '../../playground-core/base/answer.ts';
import { readCases } from '#src/claims/evidence.ts';
import { runs } from '../runs.ts';

const FRAGMENTS = [
  ...'"\'`\\$(){}[]<>|&;*?!#~@,:/-=% \t\r\n\0',
  ...['$(', '${', '$((', '<<EOF\n', '\nEOF\n', '<(', '&&', '**', '..', '---\n', '<!--', '```', '&a ', '*a'],
  ...['\ud800', '\ufeff', '\ufffc', 'İ', '__proto__', 'constructor', '1e999', 'null'],
];

const edit = fc.record({
  text: fc.nat(),
  at: fc.nat(),
  cut: fc.nat(3),
  insert: fc.constantFrom('', ...FRAGMENTS),
});

/** Every place in a question that holds text, as its holder and key. */
function textsIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => {
    if (typeof value === 'string') return key === 'kind' || key === 'version' ? [] : [[holder, key]];
    return typeof value === 'object' && value !== null ? textsIn(value) : [];
  });
}

function damaged(question, edits) {
  const copy = structuredClone(question);
  // The call gets as many of the edits as the rest, however long the settings are.
  const pools = [textsIn(copy), textsIn(copy.call?.input ?? {})].filter((pool) => pool.length > 0);
  edits.forEach(({ text, at, cut, insert }, index) => {
    const pool = pools[index % pools.length];
    const [holder, key] = pool?.[text % pool.length] ?? [];
    if (!holder) return;
    const start = at % (holder[key].length + 1);
    holder[key] = holder[key].slice(0, start) + insert + holder[key].slice(start + cut);
  });
  return copy;
}

const recorded = Object.groupBy(
  fs
    .globSync('content/evidence/questions/2.1.358/*/*.jsonl.gz')
    .toSorted()
    .flatMap((file) => readCases(file).map(({ question }) => question)),
  ({ kind }) => kind,
);

test.each(Object.keys(recorded))('a damaged %s question gets an answer or a message', async (kind) => {
  const edits = fc.array(edit, { minLength: 1, maxLength: 8 });
  const property = fc.property(fc.nat(), edits, fc.constantFrom(...MEASURED_VERSIONS), (n, made, version) => {
    const question = recorded[kind][n % recorded[kind].length];
    const reply = evaluate({ ...damaged(question, made), version });
    const said = isFailure(reply) ? reply.error.message : reply.summary;
    expect(said).toMatch(/\w/);
    expect(said).not.toContain(OWN_FAULT);
  });
  await fc.assert(property, runs(100));
});
