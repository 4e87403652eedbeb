import { loadPolicy, permissionQuestionSchema } from '#core/readers';
import type { AdviceAnswer, PermissionAnswer, Verdict } from '#core/view';
import {
  answered,
  mended,
  mistakesIn,
  onEachVersion,
  outlineCall,
  outlineEach,
  outlineFields,
  outlineList,
  placeless,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { outlineSettings } from '../frame/share/outline/settings.ts';
import { questionIn } from '../frame/worker/ask.ts';
import type { TesterQuestion } from './question.ts';

const causeOf = ({ decision, decidedBy, rule }: Verdict) => [decision, decidedBy, rule?.text, rule?.scope];

/** The trace, but for the step that counts the rules which are not in force: that would need them all. */
function stepsOf(question: TesterQuestion, { trace, version }: PermissionAnswer): string[] {
  const { skipped } = loadPolicy(permissionQuestionSchema.parse({ ...questionIn(question), version }));
  return trace
    .filter(({ text }) => !skipped.some((step) => step.text === text))
    .map(({ text }) => placeless(text));
}

const adviceOn = <Gist>(question: TesterQuestion, read: (advice: AdviceAnswer) => Gist) =>
  answered({ ...question, kind: 'permission-advice' }, read);

function gist(question: TesterQuestion) {
  return [
    answered(question, (answer: PermissionAnswer) => [
      placeless(answer.summary),
      stepsOf(question, answer),
      answer.parts.map(causeOf),
      answer.caveats,
      mistakesIn(answer.diagnostics),
    ]),
    adviceOn(question, ({ nearMisses, modes }) => [
      nearMisses.map(({ reason }) => reason),
      modes.map(({ decision }) => decision),
    ]),
    onEachVersion(question, ({ decision }: PermissionAnswer) => decision),
    answered(mended(question), (answer: PermissionAnswer) => causeOf(answer)),
  ];
}

/** The call, the rules that decide it or nearly do, and the mistakes in the files. */
export function outline(question: TesterQuestion, answer: PermissionAnswer): QuestionOutline<TesterQuestion> {
  const {
    kind,
    version,
    mode,
    hookDecision,
    trusted,
    hostApp,
    home,
    projectRoot,
    cwd,
    expectations = [],
  } = question;
  const rules = [answer, ...answer.parts, ...(adviceOn(question, ({ nearMisses }) => nearMisses) ?? [])].map(
    ({ rule }) => rule,
  );
  const directories = outlineFields({ home, projectRoot, cwd }, 'the directories');
  const rest = outlineEach({
    settings: outlineSettings(question.settings, (scope) => ({
      spans: rules.map((rule) => (rule?.scope === scope ? rule.span : undefined)),
    })),
    call: outlineCall(question.call),
    allowedTools: outlineList(question.allowedTools, 'the `--allowedTools` rules'),
    disallowedTools: outlineList(question.disallowedTools, 'the `--disallowedTools` rules'),
    additionalDirectories: outlineList(question.additionalDirectories, 'the `--add-dir` folders'),
  });
  return {
    gist,
    build: (keep) => ({
      kind,
      version,
      mode,
      hookDecision,
      trusted,
      hostApp,
      ...directories.build(keep),
      ...rest.build(keep),
    }),
    leftOut: (keep) => [
      ...rest.leftOut(keep),
      ...directories.leftOut(keep),
      ...(expectations.length > 0 ? ['the expectations'] : []),
    ],
  };
}
