import type { ClaimId } from './claim-id.ts';
import type { FieldPath, Fix } from './fix.ts';
import type { Span } from './span.ts';

/** A problem in the reader's input. */
export interface Diagnostic {
  severity: 'error' | 'warning' | 'info';
  code: string;
  message: string;
  field: FieldPath;
  span?: Span;
  claim?: ClaimId;
  fix?: Fix;
}
