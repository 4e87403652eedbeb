import type { RuleReference, Verdict } from '#core/view';
import { useActions } from '../frame/index.ts';
import { DECIDERS } from './decisions.ts';

/** A button that goes to where a rule is written. */
export function Place({ rule: { file, field, span } }: { rule: RuleReference }) {
  const { reveal } = useActions();
  return (
    <button type="button" class="pg-place tester-place" onClick={() => reveal(field, span)}>
      {span ? `${file}, line ${span.line}` : file}
    </button>
  );
}

/** A rule with its list, its place, and the path that it stands for. */
export function RulePlace({ rule }: { rule: RuleReference }) {
  return (
    <span class="tester-rule">
      <span>
        {rule.list} <code>{rule.text}</code> <Place rule={rule} />
      </span>
      {rule.resolvedPath && (
        <span class="pg-hint">
          stands for <code>{rule.resolvedPath}</code>
        </span>
      )}
    </span>
  );
}

/** The rule behind a verdict, or else what kind of thing decided it. */
export function Decider({ decidedBy, rule }: Pick<Verdict, 'decidedBy' | 'rule'>) {
  return (
    <p>
      {decidedBy !== 'rule' && <strong class="tester-decider">{DECIDERS[decidedBy]}</strong>}
      {rule && <RulePlace rule={rule} />}
    </p>
  );
}
