import { isToolEvent } from '#core/view';
import {
  answered,
  asItIs,
  mended,
  mistakesIn,
  onEachVersion,
  outlineCall,
  outlineEach,
  outlineList,
  placeless,
  type QuestionOutline,
} from '../frame/share/outline/outline.ts';
import { outlineSettings } from '../frame/share/outline/settings.ts';
import type { MatcherAnswer, MatcherQuestion } from './types.ts';

const firing = (answer: MatcherAnswer) =>
  'fires' in answer ? answer.fires : answer.hooks.map(({ fires }) => fires);

const gist = (question: MatcherQuestion) => [
  answered(question, (answer: MatcherAnswer) => [
    [answer.summary, ...answer.trace.map(({ text }) => text)].map(placeless),
    answer.caveats,
    mistakesIn(answer.diagnostics),
    'hooks' in answer && answer.hooks.map(({ scope, reason }) => [scope, reason]),
  ]),
  onEachVersion(question, firing),
  answered(mended(question), firing),
];

/** The matcher, or each handler of the event with its script's name. The view that is not on screen stays behind. */
export function outline(question: MatcherQuestion): QuestionOutline<MatcherQuestion> {
  const { kind, version, event, value, call, matcher, settings } = question;
  const isOneMatcher = kind === 'matcher';
  const { build, leftOut } = outlineEach({
    call: call && isToolEvent(event) ? outlineCall(call) : asItIs(undefined),
    ownValues: outlineList(question.ownValues, 'the names to test'),
    settings: isOneMatcher ? asItIs(undefined) : outlineSettings(settings, () => ({ event })),
  });
  return {
    gist,
    build: (keep) => ({
      kind,
      version,
      event,
      value,
      ...(isOneMatcher && { matcher, if: question.if }),
      ...build(keep),
    }),
    leftOut: (keep) => [...leftOut(keep), ...(isOneMatcher && settings ? ['the settings files'] : [])],
  };
}
