import { expect, test } from 'vitest';
import { diagnoseFile } from '../../../playground-core/base/diagnostic.ts';
import { Refusal } from '../../../playground-core/base/limits.ts';

const TAB = { severity: 'warning', code: 'tab', message: 'A tab.' };
const check = (text) => (text.includes('\t') ? [TAB] : []);
const fixBy = (repair, recheck = check) =>
  diagnoseFile([{ ...TAB, repair }], { field: ['file'], text: 'a\tb' }, recheck)[0].fix;

test('a repair becomes a fix only if its problem is then gone', () => {
  expect(fixBy(() => 'a b').edits).toEqual([{ field: ['file'], value: 'a b' }]);
  expect(fixBy(() => 'a\tc')).toBeUndefined();
});

test('a repair that takes the input over a limit is no fix', () => {
  const refuse = () => {
    throw new Refusal('Too long.', []);
  };
  expect(fixBy(() => 'a b', refuse)).toBeUndefined();
});
