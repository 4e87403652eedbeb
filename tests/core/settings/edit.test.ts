import { expect, test } from 'vitest';
import { appendValue, removeValue, setValue } from '../../../playground-core/base/json/edit.ts';

test.each([
  ['one line', '{"a": ["x"]}', '{"a": ["x", "y"]}'],
  [
    'tabs and CRLF',
    '{\r\n\t"a": [\r\n\t\t"x"\r\n\t]\r\n}',
    '{\r\n\t"a": [\r\n\t\t"x",\r\n\t\t"y"\r\n\t]\r\n}',
  ],
  ['an empty list', '{ "a": [] }', '{ "a": ["y"] }'],
  ['a missing key', '{\n    "b": 1\n}', '{\n    "b": 1,\n    "a": [\n        "y"\n    ]\n}'],
  ['an empty file', '', '{\n  "a": [\n    "y"\n  ]\n}\n'],
  ['a byte-order mark', '\uFEFF{"a":["x"]}', '\uFEFF{"a":["x", "y"]}'],
  ['the last of two equal keys', '{"a":["w"],"a":["x"]}', '{"a":["w"],"a":["x", "y"]}'],
])('appending follows the layout of %s', (_, before, after) => {
  expect(appendValue(before, ['a'], 'y')).toBe(after);
});

test.each([
  [0, '[\n  2,\n  3\n]'],
  [1, '[\n  1,\n  3\n]'],
  [2, '[\n  1,\n  2\n]'],
])('removing item %i takes its comma and its line', (index, after) => {
  expect(removeValue('[\n  1,\n  2,\n  3\n]', [index])).toBe(after);
});

test('setting a value changes nothing else', () => {
  expect(setValue('{ "a" :  1 , "b":2 }', ['a'], 'x')).toBe('{ "a" :  "x" , "b":2 }');
});
