import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shelfFor } from '#src/playgrounds/frame/session/drafts.ts';
import { Session } from '#src/playgrounds/frame/session/session.ts';
import { isOutdated } from '#src/playgrounds/frame/solved.ts';
import { runs } from '../runs.ts';

const example = { question: { kind: 'matcher', matcher: 'Bash' }, source: 'example' };
const setting = (value, field = 'matcher') => [{ field: [field], value }];

function browser(items = {}, room = Infinity) {
  const held = new Map(Object.entries(items));
  const storage = {
    getItem: (key) => held.get(key) ?? null,
    setItem(key, value) {
      if (!held.has(key) && held.size >= room) throw new Error('Full');
      held.set(key, value);
    },
    removeItem: (key) => held.delete(key),
    key: (index) => [...held.keys()][index],
    get length() {
      return held.size;
    },
  };
  const shelf = shelfFor('matchers', () => storage);
  function tab() {
    const session = new Session(example, shelf);
    session.refresh();
    if (session.drafts[0]) session.openDraft(session.drafts[0]);
    return session;
  }
  return { tab, shelf, held, drafts: () => shelf.list().map(({ question }) => question.matcher) };
}

test('typing keeps one draft up to date, also after a look at an example', () => {
  const { tab, drafts } = browser();
  const session = tab();
  for (const text of ['E', 'Ed']) session.edit(setting(text));
  session.open(example);
  session.openDraft(session.drafts[0]);
  session.edit(setting('Edit'));
  expect(drafts()).toEqual(['Edit']);
});

test('fixes and versions tried on examples make no draft', () => {
  const { tab, drafts } = browser();
  const session = tab();
  session.edit(setting('Mine'));
  for (const value of ['One', 'Two']) {
    session.open(example);
    session.edit(setting('2.1.251', 'version'));
    session.replace({ label: 'Fix', edits: setting(value) });
  }
  expect(drafts()).toEqual(['Mine']);
});

test('a run of fixes keeps what was typed and the last result, and is undone step by step', () => {
  const { tab, drafts } = browser();
  const session = tab();
  session.edit(setting('Mine'));
  for (const value of ['One', 'Two']) session.replace({ label: 'Fix', edits: setting(value) });
  expect(drafts()).toEqual(['Two', 'Mine']);
  session.takeBack();
  expect(drafts()).toEqual(['One', 'Mine']);
  session.takeBack();
  expect([session.screen.question.matcher, drafts()]).toEqual(['Mine', ['Mine']]);
  session.doAgain();
  expect(drafts()).toEqual(['One', 'Mine']);
});

test('clearing deletes the drafts, and Undo brings them all back', () => {
  const { tab, drafts, held } = browser();
  tab().edit(setting('First'));
  const session = tab();
  session.edit(setting('Second'));
  session.clear(session.drafts, example);
  expect(held.size).toBe(0);
  session.takeBack();
  expect([session.screen.question.matcher, drafts()]).toEqual(['Second', ['Second', 'First']]);
});

// As release e88af91 wrote it. It must never be edited.
const FORMAT_1 =
  '{"format":1,"questions":[{"kind":"matcher","event":"Stop","matcher":"Newer"},{"kind":"hook-settings","event":"Stop","matcher":"Older","settings":{"project":"{}"}}]}';

test.each([Infinity, 1])('drafts in format 1 open whole, with room for %d keys', (room) => {
  const { shelf } = browser({ 'touchstone:drafts:matchers': FORMAT_1 }, room);
  for (const drafts of [shelf.list(), shelf.list()])
    expect(drafts.map(({ question }) => question)).toEqual(JSON.parse(FORMAT_1).questions);
});

test('whatever two tabs do short of clearing, all that was typed is in some draft', async () => {
  const action = fc.tuple(
    fc.nat(1),
    fc.constantFrom(
      'type',
      'type',
      'fix',
      'file',
      'example',
      'draft',
      'undo',
      'redo',
      'reload',
      'duplicate',
      'new',
      'version',
    ),
    fc.nat(),
  );
  const property = fc.property(fc.array(action, { minLength: 5, maxLength: 40 }), (actions) => {
    const { tab, drafts } = browser();
    const tabs = [tab(), tab()];
    const typed = [];
    const copyOf = ({ screen, undo, own }) => {
      const session = tab();
      session.restore(structuredClone({ screen, undo, own }));
      return session;
    };
    actions.forEach(([at, name, pick], step) => {
      const session = tabs[at];
      const mark = `<${step}>`;
      if (name === 'type' || name === 'file') typed.push(mark);
      ({
        type: () => session.edit(setting(session.screen.question.matcher + mark)),
        version: () => session.edit(setting('2.1.251', 'version')),
        fix: () => session.replace({ label: 'Fix', edits: setting('') }),
        file: () => session.replace({ label: 'Open', edits: setting(mark), bringsInput: true }),
        example: () => session.open(example, 'Example'),
        draft: () =>
          session.drafts.length > 0 &&
          session.openDraft(session.drafts[pick % session.drafts.length], 'Draft'),
        undo: () => session.takeBack(),
        redo: () => session.doAgain(),
        reload: () => (tabs[at] = copyOf(session)),
        duplicate: () => (tabs[1 - at] = copyOf(session)),
        new: () => (tabs[at] = tab()),
      })[name]();
      tabs[1 - at].refresh({ keepsScreen: true });
      const kept = drafts().join();
      expect(typed.filter((one) => !kept.includes(one))).toEqual([]);
    });
  });
  await fc.assert(property, runs(1500));
});

test('a fix is outdated once the text that it replaces has changed, and not before', () => {
  const { question } = example;
  const fix = { label: 'Use Edit', edits: setting('Edit') };
  const solved = { asked: question, answer: { diagnostics: [{ fix }] }, detailed: question, extras: {} };
  expect(isOutdated(fix, solved, { ...question, event: 'PostToolUse' })).toBe(false);
  expect(isOutdated(fix, solved, { ...question, matcher: 'Bash|' })).toBe(true);
});
