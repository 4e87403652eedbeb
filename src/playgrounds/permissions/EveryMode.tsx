import type { AdviceAnswer, Mode } from '#core/view';
import { Section, ToneIcon, useActions } from '../frame/index.ts';
import { DECISIONS } from '../frame/ui/DecisionChip.tsx';

/** The call under each mode. Choosing one shows its reasons. */
export function EveryMode({ modes, current }: { modes: AdviceAnswer['modes']; current: Mode }) {
  const { set } = useActions();
  return (
    <Section title="In every mode">
      <div class="tester-modes">
        {modes.map(({ mode, decision, headline }) => (
          <button
            key={mode}
            type="button"
            data-tone={DECISIONS[decision].tone}
            aria-pressed={mode === current}
            onClick={() => set(['mode'], mode)}
          >
            <code>{mode}</code>{' '}
            <span>
              <ToneIcon tone={DECISIONS[decision].tone} /> {DECISIONS[decision].label}
              {headline !== DECISIONS[decision].label && ', unless…'}
            </span>
          </button>
        ))}
      </div>
    </Section>
  );
}
