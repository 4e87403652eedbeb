import { expect, test } from 'vitest';
import { applyFix, evaluate } from '#core';
import { omissions } from '#src/playgrounds/context/compute.ts';
import { examples } from '#src/playgrounds/context/examples.ts';
import { generate } from '../../probe-runner/generators/context.ts';
import { questionOf } from './ask.ts';

const shared = (question) => omissions(question).reduce(applyFix, question);

test('a link keeps paths and imports, and none of the other text', () => {
  const question = questionOf({
    '.claude/rules/a.md':
      '---\nowner: SECRET\npaths: "*.ts"\n---\n<!-- SECRET -->\nSECRET, says @SECRET. See @../../b.md\n',
    'b.md': 'SECRET',
    '.claude/settings.json': '{"env":{"TOKEN":"SECRET"}}',
  });
  const { files } = shared(question);
  expect(JSON.stringify(files)).not.toContain('SECRET');
  expect(files['/srv/app/.claude/rules/a.md']).toContain('paths: "*.ts"\n---\n@../../b.md\n');
});

test.each(examples)('the link to "$label" gives the same steps, sizes and reasons', ({ question }) => {
  const { steps, notLoaded } = evaluate(question);
  expect(evaluate(shared(question))).toMatchObject({ steps, notLoaded });
});

test('generated trees load the same files from their links', () => {
  for (const { calls, ...tree } of generate(1, 25)) {
    const question = { ...tree, calls: calls.filter(({ tool }) => tool !== 'Bash') };
    expect(evaluate(shared(question)).loaded).toEqual(evaluate(question).loaded);
  }
});
