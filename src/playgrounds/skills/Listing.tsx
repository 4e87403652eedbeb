import { figure } from '#core/view';
import { Chip, Cluster, Disclosure, FixButton, Section, Table, type Tone } from '../frame/index.ts';
import { BudgetBar } from './BudgetBar.tsx';
import { FileLink } from './FileLink.tsx';
import type { SkillsAnswer, SkillsView } from './types.ts';

type Entry = SkillsAnswer['entries'][number];

const STATES: Record<Entry['state'], { tone: Tone; label: string }> = {
  whole: { tone: 'good', label: 'Whole' },
  cut: { tone: 'warn', label: 'Cut' },
  dropped: { tone: 'bad', label: 'Dropped' },
  'name-only': { tone: 'neutral', label: 'Name only' },
};
const EXCERPT = 70;

export function Listing({ answer, compact }: SkillsView) {
  const own = answer.entries.filter(({ path }) => path);
  const builtIn = answer.entries.filter(({ path }) => !path);
  return (
    <Section title="The listing that Claude sees">
      <BudgetBar answer={answer} />
      {answer.fixes.length > 0 && (
        <Cluster>
          {answer.fixes.map((fix) => (
            <FixButton key={fix.label} fix={fix} />
          ))}
        </Cluster>
      )}
      {own.length > 0 && (
        <div class="skills-listing">
          <Table
            label="Your skills in the listing"
            columns={['Skill', 'Description', 'Size']}
            limit={compact ? 6 : 20}
            rows={own.map((entry) => [
              <FileLink {...entry} />,
              <Description {...entry} />,
              figure(entry.size),
            ])}
          />
        </div>
      )}
      {builtIn.length > 0 && (
        <Disclosure title="Built-in skills" note={builtIn.length}>
          <Table
            label="Built-in skills in the listing"
            columns={['Skill', 'Description', 'Size']}
            rows={builtIn.map(({ name, state, size }) => [
              <code>{name}</code>,
              STATES[state].label,
              figure(size),
            ])}
          />
        </Disclosure>
      )}
    </Section>
  );
}

/** A long text keeps its start, and the words on both sides of a cut. */
function Description({ state, shown, lost }: Entry) {
  const isLong = shown.length > 3 * EXCERPT;
  return (
    <>
      {state !== 'whole' && <Chip tone={STATES[state].tone}>{STATES[state].label}</Chip>}{' '}
      {isLong ? `${shown.slice(0, EXCERPT)} […] ${shown.slice(-EXCERPT)}` : shown}
      {state === 'cut' && <span class="skills-cut" role="img" aria-label="cut here" />}
      {lost && <del>{lost.length > EXCERPT ? `${lost.slice(0, EXCERPT)}…` : lost}</del>}
    </>
  );
}
