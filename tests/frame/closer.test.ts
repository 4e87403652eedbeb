import { expect, test } from 'vitest';
import { evaluate } from '#core';
import { closerQuestion } from '#src/playgrounds/project/closer.ts';
import { examples } from '#src/playgrounds/project/examples.ts';

const opened = Object.fromEntries(
  examples
    .filter(({ question }) => question.kind === 'project')
    .flatMap(({ question: { folder, ...question } }) =>
      evaluate(question).findings.map((finding) => [
        finding.code,
        evaluate(closerQuestion(finding, question)),
      ]),
    ),
);

test.each([
  ['write-path-rule', { decision: 'ask' }],
  ['over-broad-rule', { decision: 'allow' }],
  ['nested-session', { decision: 'allow' }],
  ['expectation-unproven', { dependsOn: [{ kind: 'hook' }] }],
  ['hook-script-missing', { outcome: 'proceeds' }],
  ['matcher-case', { hooks: [{ fires: false }] }],
  ['misnamed-paths', { loaded: expect.arrayContaining(['/srv/app/.claude/rules/api.md']) }],
  ['misspelt-field', { diagnostics: [{ code: 'misspelt-field' }] }],
])('%s opens a question that shows it', (code, answer) => {
  expect(opened[code]).toMatchObject(answer);
});
