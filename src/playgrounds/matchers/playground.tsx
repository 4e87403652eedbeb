import { code, isToolEvent } from '#core/view';
import { subjectOf, type Fact, type Playground } from '../frame/index.ts';
import { examples } from './examples.ts';
import { Inputs } from './Inputs.tsx';
import { MatcherResult } from './MatcherResult.tsx';
import './matchers.css';
import { SettingsResult } from './SettingsResult.tsx';
import type { MatcherAnswer, MatcherQuestion } from './types.ts';

function describe({ kind, event, matcher, if: filter, call, value, settings = {} }: MatcherQuestion): Fact[] {
  const files = Object.entries(settings).map(([scope, file]) => ({
    label: `Settings (${scope})`,
    text: typeof file === 'string' ? file : JSON.stringify(file, null, 2),
    language: 'json',
  }));
  const selector = [
    { label: 'Matcher', text: matcher ?? '' },
    { label: 'if', text: filter ?? '' },
  ];
  const subject =
    call && isToolEvent(event)
      ? { label: 'Call', text: `${call.tool} ${subjectOf(call)}`.trim() }
      : { label: 'Value', text: value ?? '' };
  return [{ label: 'Event', text: event }, subject, ...(kind === 'matcher' ? selector : files)].filter(
    ({ text }) => text,
  );
}

export default {
  title: 'Matcher checker',
  examples,
  verdict(answer) {
    if ('fires' in answer)
      return answer.fires ? { tone: 'good', label: 'Fires' } : { tone: 'bad', label: 'Does not fire' };
    const firing = answer.hooks.filter(({ fires }) => fires).length;
    if (firing === 0) return { tone: 'bad', label: 'None fire' };
    return { tone: 'good', label: `${firing} of ${answer.hooks.length} ${firing === 1 ? 'fires' : 'fire'}` };
  },
  describe,
  results: (answer) =>
    'hooks' in answer
      ? answer.hooks.map(
          ({ action, fires, reason }) => `${code(action)} ${fires ? 'runs' : 'does not run'}: ${reason}.`,
        )
      : [],
  Inputs,
  Result: ({ answer, asked, compact }) =>
    'fires' in answer ? (
      <MatcherResult {...{ answer, compact }} event={asked.event} />
    ) : (
      <SettingsResult {...{ answer, asked }} />
    ),
} satisfies Playground<MatcherQuestion, MatcherAnswer>;
