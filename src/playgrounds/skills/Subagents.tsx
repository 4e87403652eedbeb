import { Chip, Cluster, Section, Sentence, type Tone } from '../frame/index.ts';
import { ShowMore, useFirst } from '../frame/ui/ShowMore.tsx';
import { FileLink } from './FileLink.tsx';
import { SCOPE_LABELS } from './placement.ts';
import type { SkillsAnswer } from './types.ts';

type Agent = SkillsAnswer['agents'][number];

const STATES: Record<Agent['state'], { tone: Tone; label: string }> = {
  active: { tone: 'good', label: 'Claude can launch it' },
  shadowed: { tone: 'warn', label: 'Overridden' },
  waiting: { tone: 'neutral', label: 'Not loaded here' },
  skipped: { tone: 'bad', label: 'Skipped' },
  refused: { tone: 'bad', label: 'Cannot launch' },
};

export function Subagents({ agents }: Pick<SkillsAnswer, 'agents'>) {
  const [shown, more] = useFirst(agents, 12);
  return (
    <Section title="Subagents">
      <ul class="skills-agents">
        {shown.map((agent) => (
          <Subagent key={agent.path} {...agent} />
        ))}
      </ul>
      <ShowMore {...more} />
    </Section>
  );
}

function Subagent({ name, path, scope, state, reason, tools, withheld, background }: Agent) {
  return (
    <li aria-label={path}>
      <Cluster>
        <FileLink name={name} path={path} />
        <span class="pg-hint">
          {SCOPE_LABELS[scope]}
          {background && ', in the background'}
        </span>
        <Chip tone={STATES[state].tone} icon>
          {STATES[state].label}
        </Chip>
      </Cluster>
      <p>
        <Sentence {...reason} />
      </p>
      {tools.length > 0 && (
        <ul class="pg-cluster" aria-label="Tools">
          {tools.map((tool) => (
            <li key={tool}>
              <code>{tool}</code>
            </li>
          ))}
        </ul>
      )}
      {[...Map.groupBy(withheld, ({ text }) => text)].map(([text, lacking]) => (
        <p key={text}>
          <del>{lacking.map((tool) => tool.name).join(', ')}</del>{' '}
          <Sentence text={text} claim={lacking[0]?.claim} />
        </p>
      ))}
    </li>
  );
}
