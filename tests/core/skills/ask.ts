import { evaluate, isFailure, type Question } from '#core';

export const SKILL = '.claude/skills/deploy/SKILL.md';
export const AGENT = '.claude/agents/reviewer.md';

export const file = (...fields: string[]) => `---\n${fields.join('\n')}\n---\nBody\n`;
export const agent = (...fields: string[]) => file('name: reviewer', 'description: Reviews.', ...fields);

export function ask(question: Omit<Question<'skills'>, 'kind'>) {
  const answer = evaluate<'skills'>({ kind: 'skills', ...question });
  if (isFailure(answer)) throw new Error(answer.error.message);
  return answer;
}
