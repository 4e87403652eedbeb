import { code, diagnosticsAt, isObject, parseJson, valueAt, type Diagnostic } from '../../../base/index.ts';
import { isHookEvent } from '../../../catalog/index.ts';
import { settingsProblem, type SettingsFile } from '../../../settings/index.ts';

const MOST_REPORTED = 20;

/** Keys under `hooks` that are no event, and too far from one to have been reported as a slip. */
export function unknownEvents({ ignored, text, field, diagnostics, spanAt }: SettingsFile): Diagnostic[] {
  const hooks = ignored ? undefined : valueAt(parseJson(text), ['hooks']);
  const problems = Object.keys(isObject(hooks) ? hooks : {})
    .filter((key) => !isHookEvent(key))
    .slice(0, MOST_REPORTED)
    .map((key) =>
      settingsProblem({
        code: 'skipped-value',
        message: `${code(key)} is not a hook event, so nothing under it runs, and a dialog warns of it at launch.`,
        claim: 'message-unknown-hook-event',
        span: spanAt(['hooks', key]),
      }),
    );
  return diagnosticsAt(
    field,
    problems.filter(({ span }) => !diagnostics.some((other) => other.span?.start === span?.start)),
  );
}
