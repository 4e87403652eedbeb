import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function rulesBroken(filePath, text) {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['playground-core/bash/plain.ts', '../stop-loop/results.ts', 'import-x/no-restricted-paths'],
  ['playground-core/hooks/reading.ts', '../stop-loop/results.ts', 'import-x/no-restricted-paths'],
  ['playground-core/bash/view.ts', './read.ts', 'import-x/no-cycle'],
  ['playground-core/bash/plain.ts', 'node:fs', 'no-restricted-imports'],
  ['src/cli/serve.ts', '../../playground-core/bash/read.ts', 'no-restricted-imports'],
  ['src/probe-runner/sandbox.ts', '#core', 'no-restricted-imports'],
  ['src/probe-runner/sandbox.ts', '#core/readers', 'no-restricted-imports'],
  ['src/probe-runner/sandbox.ts', '#core/versions', undefined],
  ['playground-core/hooks/reading.ts', '../bash/index.ts', undefined],
])('in %s, an import of %s breaks %s', async (file, source, rule) => {
  const text = `import * as imported from '${source}';\nexport const used = imported;\n`;
  expect(await rulesBroken(file, text)).toEqual(rule ? [rule] : []);
});

test.each(['one.claim', 'one?.claim', 'claim'])('the core may not branch on %s', async (claim) => {
  const text = `export const is = (one, claim) => [one, claim, ${claim} === 'deny-beats-allow'];\n`;
  expect(await rulesBroken('playground-core/bash/plain.ts', text)).toEqual(['no-restricted-syntax']);
});
