import { expect, test } from 'vitest';
import { nextSession } from '#src/playgrounds/shell/session/session.ts';
import { isOutdated } from '#src/playgrounds/shell/solved.ts';

const example = { kind: 'matcher', matcher: 'Bash' };
const after = (...events) =>
  events.reduce(nextSession, { question: example, origin: example, opened: 0, drafts: [] });
const typed = (value) => ({ edits: [{ field: ['matcher'], value }] });
const draftsOf = ({ drafts }) => drafts.map(({ matcher }) => matcher);

test('typing keeps one draft up to date', () => {
  expect(draftsOf(after(typed('E'), typed('Ed')))).toEqual(['Ed']);
});

test('opening an example and trying it on another version leaves the draft alone', () => {
  const session = after(
    typed('Edit'),
    { open: example },
    { edits: [{ field: ['version'], value: '2.1.251' }] },
  );
  expect(session.question).toEqual({ ...example, version: '2.1.251' });
  expect(draftsOf(session)).toEqual(['Edit']);
});

test('editing something else keeps the earlier draft, and going back to it keeps both', () => {
  const session = after(typed('Edit'), { open: example }, typed('R'), typed('Read'));
  expect(draftsOf(session)).toEqual(['Read', 'Edit']);
  expect(draftsOf([{ open: session.drafts[1] }, typed('Edit|Write')].reduce(nextSession, session))).toEqual([
    'Edit|Write',
    'Read',
  ]);
});

test('a fix is outdated once the text that it replaces has changed, and not before', () => {
  const fix = { label: 'Use Edit', ...typed('Edit') };
  const solved = { asked: example, answer: { diagnostics: [{ fix }] }, detailed: example, extras: {} };
  expect(isOutdated(fix, solved, { ...example, event: 'PostToolUse' })).toBe(false);
  expect(isOutdated(fix, solved, { ...example, matcher: 'Bash|' })).toBe(true);
});
