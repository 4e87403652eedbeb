import { NumberField, Section, Select, Sentence, Table, ToneIcon, useActions } from '../frame/index.ts';
import { FileLink } from './FileLink.tsx';
import { SCOPE_LABELS } from './placement.ts';
import type { SkillsAnswer, SkillsView } from './types.ts';

type Skill = SkillsAnswer['skills'][number];

const OVERRIDES = ['on', 'name-only', 'user-invocable-only', 'off'] as const;

function Can({ yes }: { yes: boolean }) {
  return (
    <span class="skills-can">
      <ToneIcon tone={yes ? 'good' : 'neutral'} /> {yes ? 'Yes' : 'No'}
    </span>
  );
}

/** Which definition of each name wins, and who can invoke it. */
export function Invocation({ question, answer, compact }: SkillsView) {
  const { set } = useActions();
  const own = <Value,>(byName: Record<string, Value> = {}, name: string) =>
    Object.hasOwn(byName, name) ? byName[name] : undefined;

  function controls({ name, scope, state }: Skill) {
    if (state !== 'active') return ['', ''];
    const use = own(question.usage, name);
    return [
      <NumberField
        label={`Times ${name} was used`}
        hideLabel
        min={0}
        placeholder="0"
        value={use?.count}
        onChange={(count) => set(['usage', name], { ...use, count: count ?? 0 })}
      />,
      scope !== 'plugin' && (
        <Select
          label={`Override for ${name}`}
          hideLabel
          options={OVERRIDES}
          value={own(question.skillOverrides, name) ?? own(answer.settings.skillOverrides, name)}
          onChange={(override) => set(['skillOverrides', name], override)}
        />
      ),
    ];
  }

  const byName = answer.skills.toSorted(
    (a, b) => a.name.localeCompare(b.name, 'en') || Number(b.user) - Number(a.user),
  );
  return (
    <Section title="Who can invoke each skill">
      <div class="skills-invocation">
        <Table
          label="Who can invoke each skill"
          columns={[
            'Skill',
            'Scope',
            'You',
            'Claude',
            'Why',
            ...(compact ? [] : ['Times used', 'skillOverrides']),
          ]}
          limit={compact ? 6 : 20}
          rows={byName.map((skill) => [
            <FileLink {...skill} />,
            SCOPE_LABELS[skill.scope],
            <Can yes={skill.user} />,
            <Can yes={skill.model} />,
            <Sentence {...skill.reason} />,
            ...(compact ? [] : controls(skill)),
          ])}
        />
      </div>
    </Section>
  );
}
