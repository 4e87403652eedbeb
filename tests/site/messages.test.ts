import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { evaluate, isFailure } from '#core';
import { readCatalog } from '#src/claims/catalog.ts';
import { misses } from '#src/claims/expectation.ts';
import { partsOf, readMessages } from '#src/claims/messages.ts';
import { observedOn } from '#src/claims/recording.ts';

const messages = readMessages();
const claims = new Map(readCatalog().claims.map((claim) => [claim.id, claim]));

/** The kind of question that each playground opens. */
const KINDS: Record<string, string> = {
  matchers: 'hook-settings',
  permissions: 'permission',
  scheduler: 'schedule',
};

function fits(text: string, recorded: unknown): boolean {
  const pattern = partsOf(text).map((part, index) =>
    index % 2 ? '.+' : part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'),
  );
  return typeof recorded === 'string' && new RegExp(`^${pattern.join('')}`).test(recorded);
}

/** For each range of releases, oldest first, the recorded values that the claim expects something of. */
function recordedFor(id: string): unknown[][] {
  const { expect: expected = {}, recording, ranges } = claims.get(id) ?? expect.unreachable(`No claim ${id}`);
  if (!recording) return [];
  return ranges.map(({ to }) =>
    Object.entries(expected).flatMap(([run, looks]) =>
      Object.keys(looks).map((look) => observedOn(recording, to)[run]?.[look]),
    ),
  );
}

test('a message fits only its own words', () => {
  expect(fits('Unknown skill: <name>', 'Unknown skill: notes')).toBe(true);
  expect(fits('Unknown skill: <name>', 'Unknown command: notes')).toBe(false);
  expect(fits('Reached max turns (<count>)', 'Reached max turns 1')).toBe(false);
});

test('the page shows every group', () => {
  const page = fs.readFileSync('content/docs/reference/messages.mdx', 'utf8');
  const shown = [...page.matchAll(/<Messages group="([^"]+)"/g)].map(([, group]) => group);
  expect(new Set(shown)).toEqual(new Set(messages.map(({ file }) => path.basename(file, '.yaml'))));
});

describe.each(messages)('$id', ({ text, formerly, claim, playground, question, answer }) => {
  test('is worded as recorded', () => {
    const recorded = recordedFor(claim);
    expect(claims.get(claim)?.mark).toBe('measured');
    expect(recorded.at(-1)).toSatisfy((values: unknown[]) => values.some((value) => fits(text, value)));
    if (formerly)
      expect(recorded.slice(0, -1).flat()).toSatisfy((values: unknown[]) =>
        values.some((value) => fits(formerly, value)),
      );
  });

  test('opens a playground on the outcome that it is about', () => {
    expect(question.kind).toBe(KINDS[playground] ?? playground);
    const given = evaluate(question as unknown);
    if (isFailure(given)) throw new Error(given.error.message);
    expect(misses(answer, { ...given, codes: given.diagnostics.map(({ code }) => code) })).toEqual([]);
  });
});
