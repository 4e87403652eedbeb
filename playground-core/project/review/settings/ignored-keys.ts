// Real keys that do nothing in the scope, or on the release, in which they stand.
import { code, valueAt, wordsOf, type ClaimId, type FieldPath, type Problem } from '../../../base/index.ts';
import { KEY_SCOPES } from '../../../catalog/index.ts';
import { groupsIn } from '../../../hooks/handlers.ts';
import { isShared, type Scope, type SettingsFile } from '../../../settings/index.ts';
import type { Behaviour } from '../../../versions/index.ts';
import { reviewProblem } from '../codes.ts';
import { objectIn } from '../json-file.ts';

/** Whether a key, given with its dots, counts in a scope. */
export const isReadIn = (scope: Scope, key: string) =>
  !KEY_SCOPES.some(
    ([scopes, , keys]) =>
      !scopes.includes(scope) && wordsOf(keys).some((one) => `${key}.`.startsWith(`${one}.`)),
  );

/** A switch that is off, or a list that is empty, asks for nothing. */
const asksForSomething = (key: string, value: unknown) =>
  value !== undefined &&
  (value !== false || /^(use|sync)/.test(key)) &&
  !['[]', '{}'].includes(JSON.stringify(value));

export function ignoredKeys(file: SettingsFile, behaviour: Behaviour): Problem[] {
  if (file.ignored) return [];
  const { scope } = file;
  const json = objectIn(file.text);
  const at = (path: FieldPath, message: string, claim: ClaimId, severity: Problem['severity'] = 'warning') =>
    reviewProblem({ code: 'ignored-key', severity, message, claim, span: file.spanAt(path) });

  const byScope = KEY_SCOPES.filter(([scopes]) => !scopes.includes(scope)).flatMap(([scopes, claim, keys]) =>
    wordsOf(keys).flatMap((key) => {
      const value = valueAt(json, key.split('.'));
      if (value === undefined) return [];
      const where =
        scopes.length > 0
          ? `It is read only from ${scopes.join(' or ')} settings.`
          : 'Servers belong in `.mcp.json`.';
      const message = `${code(key)} does nothing in ${scope} settings. ${where}`;
      return at(key.split('.'), message, claim, asksForSomething(key, value) ? 'warning' : 'info');
    }),
  );

  const mode = isShared(scope) ? file.values.permissions?.defaultMode : undefined;
  const notChosen = `\`defaultMode\` cannot choose \`${mode}\` from ${scope} settings.`;
  const modePath = ['permissions', 'defaultMode'];
  const ofMode =
    mode === 'auto'
      ? [
          at(
            modePath,
            notChosen,
            'default-mode-auto-ignored-in-project',
            behaviour.terminalStartsInAuto ? 'info' : 'warning',
          ),
        ]
      : mode === 'bypassPermissions' && !behaviour.projectCanChooseBypass
        ? [at(modePath, notChosen, 'default-mode-bypass-in-project')]
        : [];

  const unknown = (name: string) => `This release does not know ${code(name)}, so it does nothing.`;
  const byRelease = behaviour.uncheckedSettings
    .filter((key) => key.includes('.') && asksForSomething(key, valueAt(json, key.split('.'))))
    .map((key) => at(key.split('.'), unknown(key), 'checked-settings-keys-vary-by-version'));
  const ofHooks = groupsIn(file)
    .flat()
    .flatMap(({ event, onFailure, paths }) => {
      if (behaviour.missingHookEvents.includes(event))
        return at(['hooks', event], unknown(event), 'hook-events-added');
      return onFailure && !behaviour.knowsOnFailure
        ? at([...paths.handler, 'onFailure'], unknown('onFailure'), 'hook-on-failure-block')
        : [];
    });
  return [...byScope, ...ofMode, ...byRelease, ...ofHooks];
}
