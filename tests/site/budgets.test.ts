import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { budgetProblems } from '#src/site/build/budgets.ts';
import { readPages } from '#src/site/build/pages.ts';
import { scratchFolder } from '../scratch.ts';

function problemsOf(html, entry) {
  const folder = scratchFolder({
    'a/index.html': html,
    'entry.js': entry,
    'big.js': randomBytes(40_000).toString('base64'),
  });
  const site = { folder, origin: '', base: '/' };
  return budgetProblems(
    readPages(site, () => undefined),
    site,
  );
}

test('a page is charged for the modules that its scripts import', () => {
  expect(problemsOf('<script src="/entry.js"></script>', 'import{a}from"./big.js"')).toEqual([
    expect.stringMatching(/\/a\/: .* over the budget of 35000/),
  ]);
});

test('a module that is loaded on demand is free', () => {
  expect(problemsOf('<script src="/entry.js"></script>', 'onclick=()=>import("./big.js")')).toEqual([]);
});

test('a page with a playground has the larger budget', () => {
  expect(
    problemsOf('<div data-playground="a"></div><script src="/entry.js"></script>', 'import"./big.js"'),
  ).toEqual([]);
});
