import { capitalised, code, SETTINGS_PATHS, type CompareAnswer, type ProjectAnswer } from '#core/view';
import { Segmented, useActions, type Fact, type Playground, type ViewProps } from '../frame/index.ts';
import { CompareInputs } from './compare/Inputs.tsx';
import { Changes, OwnCalls } from './compare/Result.tsx';
import { examples } from './examples.ts';
import { fileNameOf } from './FindingCard.tsx';
import { ReviewInputs } from './Inputs.tsx';
import './project.css';
import { Leading, Rest } from './Result.tsx';
import type { Details, ProjectView, Side, State } from './types.ts';
import { fromAddress, inView, viewOf, type View } from './views.ts';

type Answer = ProjectAnswer | CompareAnswer;
type AnyView = ViewProps<State, Answer, Details | undefined>;

const VIEWS: { value: View; label: string }[] = [
  { value: 'review', label: 'Review' },
  { value: 'configurations', label: 'Before and after' },
  { value: 'releases', label: 'Two releases' },
];

const asReview = (view: AnyView) =>
  'findings' in view.answer && view.details ? (view as ProjectView) : undefined;

function Inputs(view: AnyView) {
  const { question, compact } = view;
  const { set } = useActions();
  return (
    <>
      <Segmented
        label="View"
        hideLabel
        options={VIEWS}
        value={viewOf(question)}
        onChange={(next) => set([], inView(question, next))}
      />
      {question.kind === 'compare' ? (
        <CompareInputs question={question} />
      ) : (
        <ReviewInputs {...{ question, compact }} view={asReview(view)} />
      )}
    </>
  );
}

function describe(state: State): Fact[] {
  if (state.kind === 'project')
    return [{ label: 'Files', text: Object.keys(state.files ?? {}).join('\n'), language: 'text' }];
  const settings = (label: string, side?: Side) => ({
    label,
    text: side?.files?.[SETTINGS_PATHS.project]?.trim() ?? '',
    language: 'json',
  });
  return [
    settings('Before', state.before),
    settings(state.before ? 'After' : 'Settings', state.after),
  ].filter(({ text }) => text);
}

export default {
  title: 'Project review',
  examples,
  fromAddress,
  verdict(answer) {
    if ('loosens' in answer)
      return answer.loosens
        ? { tone: 'warn', label: 'Looser' }
        : { tone: 'good', label: 'No loosening found' };
    if (answer.passed) return { tone: 'good', label: 'Passes' };
    return { tone: answer.findings[0]?.severity === 'error' ? 'bad' : 'warn', label: 'Does not pass' };
  },
  describe,
  results: (answer) =>
    'loosens' in answer
      ? answer.changes.map(
          ({ direction, summary, example }) =>
            `${capitalised(direction)}: ${summary}${example ? ` ${example}.` : ''}`,
        )
      : answer.findings.map((finding) => `${code(fileNameOf(finding))}: ${finding.message}`),
  Inputs,
  Result(view) {
    const review = asReview(view);
    return 'loosens' in view.answer ? <Changes {...view.answer} /> : review ? <Leading {...review} /> : null;
  },
  Below(view) {
    const review = asReview(view);
    return (
      <>
        {review && <Rest {...review} />}
        {!view.compact && <OwnCalls question={view.question} />}
      </>
    );
  },
} satisfies Playground<State, Answer, Details | undefined>;
