import * as fc from 'fast-check';
import ignore from 'ignore';
import { test } from 'vitest';
import { gitignoreMatch } from '../../../playground-core/base/gitignore.ts';
import { runs } from '../../runs.ts';

const joined = (...names) =>
  fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
const line = fc
  .tuple(
    fc.constantFrom('', '', '/', '!'),
    joined('src', 'a', '*', '**', '*.ts', '?.[tj]s', 'A*'),
    fc.constantFrom('', '', '/'),
  )
  .map((parts) => parts.join(''))
  .filter((text) => !/\*\*\/(\*\*|$)/.test(text));

test('matches as the ignore package does', async () => {
  const agrees = (lines, path) =>
    (gitignoreMatch(lines, path) !== undefined) === ignore().add(lines).ignores(path);
  const property = fc.property(fc.array(line, { maxLength: 3 }), joined('src', 'a', 'a.ts', 'ab.js'), agrees);
  await fc.assert(property, runs(1000));
});
