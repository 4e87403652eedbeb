import type { Diagnostic } from '#core/view';
import { useActions } from '../context.ts';
import { FixButton } from './Buttons.tsx';
import { Sentence } from './ClaimMark.tsx';
import { ToneIcon } from './Display.tsx';
import { ShowMore, useFirst } from './ShowMore.tsx';

export const SEVERITY_TONES = { error: 'bad', warning: 'warn', info: 'info' } as const;
const SEVERITIES = Object.keys(SEVERITY_TONES);

export function worstFirst(items: Diagnostic[]): Diagnostic[] {
  return items.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Problems in the input, each with a jump to its place and its fix. Inputs with a `field` draw their own. */
export function Diagnostics({ items, limit = 3 }: { items: Diagnostic[]; limit?: number }) {
  const { reveal } = useActions();
  const [shown, more] = useFirst(worstFirst(items), limit);
  if (items.length === 0) return null;
  return (
    <div class="pg-diagnostics">
      <ul>
        {shown.map(({ severity, message, claim, field, span, fix }, index) => (
          <li key={index} class="pg-note" data-tone={SEVERITY_TONES[severity]}>
            <ToneIcon tone={SEVERITY_TONES[severity]} label={severity} />
            <div>
              <p>
                {span && (
                  <button type="button" class="pg-place" onClick={() => reveal(field, span)}>
                    Line {span.line}, column {span.column}
                  </button>
                )}{' '}
                <Sentence text={message} claim={claim} />
              </p>
              {fix && <FixButton fix={fix} />}
            </div>
          </li>
        ))}
      </ul>
      <ShowMore {...more} />
    </div>
  );
}
