import type { Playground, Tone } from '../frame/index.ts';
import { EXAMPLES } from './examples.ts';
import { Inputs } from './Inputs.tsx';
import { Invocation } from './Invocation.tsx';
import { Listing } from './Listing.tsx';
import './skills.css';
import { Subagents } from './Subagents.tsx';
import type { SkillsAnswer, SkillsQuestion, SkillsView } from './types.ts';

function verdict({ skills, agents, entries, diagnostics }: SkillsAnswer): { tone: Tone; label: string } {
  const has = (severity: string) => diagnostics.some((diagnostic) => diagnostic.severity === severity);
  const lists = (state: string) => entries.some((entry) => entry.path && entry.state === state);
  if (has('error')) return { tone: 'bad', label: 'Needs fixing' };
  if (lists('dropped')) return { tone: 'bad', label: 'Over budget' };
  if (lists('cut')) return { tone: 'warn', label: 'Cut short' };
  if (has('warning')) return { tone: 'warn', label: 'Worth a look' };
  if ([...skills, ...agents].some(({ state }) => state === 'shadowed'))
    return { tone: 'warn', label: 'Overridden' };
  if (skills.length > 0 || agents.some(({ state }) => state !== 'skipped'))
    return { tone: 'good', label: 'No problems' };
  return { tone: 'neutral', label: 'Nothing loads' };
}

function Result(view: SkillsView) {
  const { skills, agents } = view.answer;
  return (
    <>
      {skills.length > 0 && <Listing {...view} />}
      {agents.length > 0 && <Subagents agents={agents} />}
    </>
  );
}

function Below(view: SkillsView) {
  const { skills } = view.answer;
  const isNews = view.compact ? skills.some(({ user, model }) => !user || !model) : skills.length > 0;
  return isNews ? <Invocation {...view} /> : null;
}

export default {
  title: 'Skills and subagents',
  examples: EXAMPLES,
  empty: { kind: 'skills', files: {} },
  verdict,
  describe: ({ files = {}, model = 'claude-opus-5', contextWindow = 1_000_000 }) => [
    { label: 'Model', text: `${model}, ${contextWindow.toLocaleString('en')} tokens` },
    ...Object.entries(files).map(([label, text]) => ({
      label,
      text,
      language: label.endsWith('.json') ? 'json' : 'markdown',
    })),
  ],
  Inputs,
  Result,
  Below,
} satisfies Playground<SkillsQuestion, SkillsAnswer>;
