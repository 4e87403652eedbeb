import { fromHtml } from 'hast-util-from-html';
import { expect, test } from 'vitest';
import { searchOver } from '#src/search/engine.ts';
import { searchableIn } from '#src/site/build/search-pages.ts';

const entry = (address, kind, title, rest) => ({ address, kind, title, where: '', ...rest });
const REFUSAL = 'Permission to use <tool> with command <command> has been denied.';
const search = searchOver([
  entry('slash', 'claim', 'A deny rule with one leading slash has no effect on a file outside the project.', {
    names: ['path-rule-single-slash'],
  }),
  entry('jitter', 'claim', 'A recurring task gets a fixed delay.', { asked: ['my loop fires late'] }),
  entry(
    'docker',
    'claim',
    'A `docker compose up` command prompts unless a rule for `docker compose` allows it.',
  ),
  entry('refusal', 'message', REFUSAL, { wordings: [REFUSAL] }),
  entry('key', 'name', '`sandbox.network.allowedDomains`', {
    names: ['sandbox.network.allowedDomains', 'allowedDomains'],
  }),
  entry(
    'domains',
    'claim',
    'With `allowedDomains` empty, the sandbox asks about domains that are not allowed.',
  ),
]);

test.each([
  ['words that no entry has all of', 'my deny rule is ignored by the thing', 'slash'],
  ['another wording of the same trouble', 'ineffective', 'slash'],
  ['the words that readers ask in', 'loop is late', 'jitter'],
  [
    'a message around a command that another entry names',
    'Error: Permission to use Bash with command docker compose up has been denied.',
    'refusal',
  ],
  ['a claim id', 'path-rule-single-slash', 'slash'],
  ['the last part of a key, in any case', '"alloweddomains"', 'key'],
  ['a misspelt key', 'allowedDomians', 'key'],
  ['a misspelt word', 'recuring', 'jitter'],
  ['an unfinished word', 'compo', 'docker'],
])('finds by %s', (_, query, address) => {
  expect(search(query)[0]?.address).toBe(address);
});

test.each(['', '  ', 'the', '(((*', 'zzzqqq', '__proto__ constructor'])('finds nothing for %j', (query) => {
  expect(search(query)).toEqual([]);
});

test('only the start of a long paste is searched', () => {
  expect(search(`${'zzzqqq '.repeat(100_000)} recurring`)).toEqual([]);
});

test('a page offers its sections and index entries, and says where its claims stand', () => {
  const { entries, places } = searchableIn(
    { address: '/reference/a/', title: 'A', description: 'About A.' },
    fromHtml(`<div class="sl-markdown-content"><p>Lead.</p><h2 id="b">B <code>c</code></h2>
      <p>Advice. <span data-search-ignore>Hidden.</span></p>
      <details><span class="claim" id="claim-d">Stated.</span></details>
      <div id="e.f" data-entry><code data-entry-name>e.f</code><p data-entry-text>Does <code>g</code>.</p></div></div>`),
  );
  expect(entries).toMatchObject([
    { kind: 'page', address: '/reference/a/', more: 'Lead.' },
    { kind: 'section', address: '/reference/a/#b', title: 'B `c`', more: 'Advice.' },
    { kind: 'name', address: '/reference/a/#e.f', detail: 'Does `g`.', names: ['e.f', 'f'] },
  ]);
  expect(places.get('/reference/a/#claim-d')).toEqual({ where: 'A › B `c`', isFolded: true });
});
