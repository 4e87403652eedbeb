import { reporter, type Codes } from '../../base/index.ts';
import type { Output } from '../effects.ts';

export const OUTPUT_CODES = {
  'output-stray-text': ['error', 'hook-json-must-stand-alone', 'Other text beside the JSON'],
  'output-malformed': ['error', 'hook-malformed-json-is-dropped', 'Output in braces that is not JSON'],
  'output-json-on-stderr': ['error', 'hook-json-must-stand-alone', 'JSON on stderr'],
  'output-decision-shape': [
    'error',
    'hook-misplaced-field-is-ignored',
    'A decision in a form that the event does not read',
  ],
  'output-misspelt-field': ['error', 'hook-misplaced-field-is-ignored', 'A misspelt field'],
  'output-misplaced-field': ['error', 'hook-misplaced-field-is-ignored', 'A field at the wrong level'],
  'output-event-name': ['error', 'hook-event-name-required', 'A wrong or missing `hookEventName`'],
  'output-invalid-value': ['error', 'hook-invalid-field-voids-json', 'A wrong value, which voids the JSON'],
  'output-not-started': ['error', 'hook-missing-script-does-not-block', 'A script that could not be run'],
  'output-exit-ignored': ['error', 'hook-event-permission-request', 'An exit code that the event ignores'],
  'output-exit-not-two': ['error', 'hook-other-exit-codes-do-not-block', 'An exit code that does not block'],
  'output-reason-on-stdout': ['warning', 'hook-exit-2-blocks', 'A reason on stdout with exit 2'],
  'output-text-unseen': ['warning', 'hook-plain-stdout-events', 'Text on stdout that nobody sees'],
  'output-stderr-unseen': ['warning', 'hook-stderr-on-exit-0-is-unseen', 'Text on stderr that nobody sees'],
  'output-over-cap': ['warning', 'hook-output-cap', 'A text over the cap'],
} as const satisfies Codes;

export const outputProblem = reporter<keyof typeof OUTPUT_CODES, Partial<Output>>(OUTPUT_CODES);
