import { code, figure, nearestName, replacing, spansIn, type Problem, type Span } from '../../base/index.ts';
import { SKILL_FIELDS } from '../field-names.ts';
import { listedText } from '../listing-lines.ts';
import type { Skill } from '../skill.ts';
import { scalarText, switchValue } from '../source.ts';
import { definitionProblem } from './codes.ts';
import { malformedHooks, misspeltKeys } from './fields.ts';
import { firstLineSpan } from './places.ts';
import { unknownAllowedTools } from './tools.ts';

const MISTAKEN = new Map([
  ['tools', 'allowed-tools'],
  ['globs', 'paths'],
  ['user-invokable', 'user-invocable'],
]);

export function skillFileProblems(skill: Skill, cap: number): Problem[] {
  return [
    ...misspeltKeys(skill, SKILL_FIELDS, MISTAKEN),
    ...noDescription(skill),
    ...cutDescription(skill, cap),
    ...unclearSwitch(skill, 'disable-model-invocation', 'Claude can invoke the skill'),
    ...unclearSwitch(skill, 'user-invocable', 'you cannot type the skill'),
    ...nobodyInvokes(skill),
    ...unknownContext(skill),
    ...unknownAllowedTools(skill),
    ...malformedHooks(skill, { message: 'A hook here never runs.' }),
  ];
}

function noDescription(skill: Skill): Problem[] {
  if (skill.hasDescription || !skill.modelInvocable) return [];
  const field = skill.frontmatter.fields.get('description');
  const span = field?.keySpan ?? firstLineSpan(skill);
  // A command is written to be typed, so it does well enough without one.
  const severity = skill.folder === 'commands' && !field ? 'info' : 'warning';
  if (skill.plugin && !skill.whenToUse) {
    const message = 'A plugin skill without a `description` is left out of the listing.';
    return [
      definitionProblem({
        severity,
        code: 'no-description',
        message,
        span,
        claim: 'plugin-skill-needs-description',
      }),
    ];
  }
  const cause = field?.value ? 'The `description` is a list or a map, not text' : 'There is no `description`';
  const message = `${cause}, so Claude sees only ${code(skill.description, 60)}.`;
  const written = field?.value ? skill.text.slice(field.valueSpan.start, field.valueSpan.end).trimEnd() : '';
  const start = field?.valueSpan.start ?? 0;
  const quoted = JSON.stringify(written.split(/\s+/).join(' '));
  const repair = written
    ? replacing({ start, end: start + written.length }, quoted, 'Quote the value')
    : undefined;
  return [definitionProblem({ severity, code: 'no-description', message, span, ...repair })];
}

function cutDescription(skill: Skill, cap: number): Problem[] {
  const listed = listedText(skill);
  if (!skill.modelInvocable || listed.length <= cap) return [];
  const lost = listed.slice(cap - 1);
  return [
    definitionProblem({
      code: 'description-cut',
      message: `The listing stops at ${figure(cap)} characters. Claude never sees the other ${figure(lost.length)}: ${code(lost, 40)}`,
      span: lostSpan(skill, lost),
    }),
  ];
}

/** Finds the lost text in the file by counting from the end, white space aside, since YAML folds it. */
function lostSpan(skill: Skill, lost: string): Span {
  const [description, whenToUse] = ['description', 'when_to_use'].map(
    (key) => skill.frontmatter.fields.get(key)?.valueSpan,
  );
  const visible = (text: string) => text.replace(/&[lg]t;/g, '<').replace(/\s/g, '').length;
  const inWhenToUse = visible(lost) <= visible(skill.whenToUse);
  const value = inWhenToUse ? whenToUse : description;
  if (!value) return firstLineSpan(skill);
  let left = visible(lost) - (inWhenToUse || !skill.whenToUse ? 0 : visible(`-${skill.whenToUse}`));
  let start = value.end - (/["']/.test(skill.text.charAt(value.start)) ? 1 : 0);
  while (left > 0 && start > value.start) if (/\S/.test(skill.text.charAt(--start))) left--;
  return spansIn(skill.text)(start, value.end);
}

const SWITCH_WORDS = new Map([
  ...['true', 'y', 'always'].map((word) => [word, true] as const),
  ...['false', 'n', 'never'].map((word) => [word, false] as const),
]);

function unknownContext({ frontmatter }: Skill): Problem[] {
  const field = frontmatter.fields.get('context');
  const written = scalarText(field?.value);
  if (!field || written === undefined || written === 'fork' || written === 'inline') return [];
  const meansFork = /^fork/i.test(written) || nearestName(written, ['fork']);
  return [
    definitionProblem({
      code: 'unknown-value',
      message: 'This `context` is not `fork`, so the skill runs in the main conversation.',
      span: field.valueSpan,
      claim: 'skill-context-needs-fork',
      ...(meansFork ? replacing(field.valueSpan, 'fork', 'Write fork') : undefined),
    }),
  ];
}

function unclearSwitch(skill: Skill, key: string, consequence: string): Problem[] {
  const field = skill.frontmatter.fields.get(key);
  if (!field || switchValue(field.value) !== undefined) return [];
  const word = nearestName(scalarText(field.value) ?? '', [...SWITCH_WORDS.keys()]);
  const meant = SWITCH_WORDS.get(word ?? '');
  return [
    definitionProblem({
      code: 'unclear-switch',
      message: `This value is neither a yes nor a no. Claude Code takes it as false, so ${consequence}.`,
      span: field.keySpan,
      ...(meant === undefined ? undefined : replacing(field.valueSpan, String(meant), `Write ${meant}`)),
    }),
  ];
}

function nobodyInvokes(skill: Skill): Problem[] {
  const field = skill.frontmatter.fields.get('user-invocable');
  if (!field || skill.userInvocable || skill.modelInvocable) return [];
  return [
    definitionProblem({
      code: 'nobody-invokes',
      message: 'With `disable-model-invocation` as well, neither you nor Claude can invoke this skill.',
      span: field.keySpan,
    }),
  ];
}
