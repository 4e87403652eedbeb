import { code } from '#core/view';
import { Chip, Diagnostics, Hint, Section, Sentence, subjectOf } from '../frame/index.ts';
import { Changes } from './Changes.tsx';
import { CommandParts } from './CommandParts.tsx';
import { fileErrors } from './decisions.ts';
import { EveryMode } from './EveryMode.tsx';
import { NearMisses } from './NearMisses.tsx';
import type { TesterView } from './question.ts';
import { Decider } from './RulePlace.tsx';

export function Result({ asked, answer, details, compact }: TesterView) {
  // A mode that the settings rule out is still the one that the reader chose.
  const chosenMode = details.modes.find(({ mode }) => mode === asked.mode)?.mode ?? answer.mode;
  return (
    <>
      <Diagnostics items={fileErrors(answer)} limit={1} />
      {answer.dependsOn.length > 0 && (
        <Section title="It depends on">
          <ul class="tester-list">
            {answer.dependsOn.map((one) => (
              <li>
                <Sentence {...one} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <Section title={answer.dependsOn.length > 0 ? 'Otherwise decided by' : 'Decided by'}>
        {answer.rewritten && (
          <Hint
            text={`A hook rewrote the call to ${code(subjectOf(answer.rewritten) || JSON.stringify(answer.rewritten.input))}.`}
          />
        )}
        {answer.parts.length > 1 && (
          <CommandParts command={subjectOf(answer.rewritten ?? asked.call)} parts={answer.parts} />
        )}
        {!isExplainedByParts(answer) && <Decider {...answer} />}
        {details.hasSandbox && answer.sandboxed !== undefined && answer.decision !== 'deny' && (
          <p>
            <Chip tone={answer.sandboxed ? 'info' : 'warn'} icon>
              Runs {answer.sandboxed ? 'inside' : 'outside'} the sandbox
            </Chip>
          </p>
        )}
      </Section>
      <NearMisses {...details} />
      <Changes changes={details.changes} />
      {!compact && <EveryMode modes={details.modes} current={chosenMode} />}
    </>
  );
}

/** False when a mode, a hook or a check of the whole line overrules what the parts come to. */
function isExplainedByParts({ parts, decision, decidedBy }: TesterView['answer']): boolean {
  return parts.length > 1 && parts.some((part) => part.decision === decision && part.decidedBy === decidedBy);
}
