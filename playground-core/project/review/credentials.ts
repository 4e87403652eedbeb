import { visit } from 'jsonc-parser';
import {
  code,
  fieldName,
  issuedCredentialIn,
  refuseOverLimits,
  spansIn,
  type FieldPath,
  type Problem,
} from '../../base/index.ts';
import { SETTINGS_PATHS } from '../../settings/index.ts';
import type { Found } from './answer.ts';
import { reviewProblem } from './codes.ts';
import type { Review } from './context.ts';

const SECRET_NAME = /(token|secret|passw(or)?d|(api|access|private|secret)[-_]?key|authorization)$/i;
const PLACEHOLDER =
  /x{4}|\*{3}|\.{3}|[<[{]|your|example|placeholder|change-?_?me|replace|dummy|fake|sample|redacted|insert|(?<![a-z])(here|test)(?![a-z])/i;
const PASSWORD_IN_ADDRESS =
  /:\/\/[^\s/:@]{1,100}:([^\s/@$*]{6,200})@(?!localhost|127\.|host\.docker|[\w-]+[:/])/;

/** The credential in a value, whether it is a real one or stands in for one. */
function credentialAt(path: FieldPath, value: string): string | undefined {
  const own = value.replace(/^(Bearer|Basic|token) /i, '');
  const isSecret =
    SECRET_NAME.test(String(path.at(-1))) &&
    /^[^\s$/~.%][^\s$]{11,}$/.test(own) &&
    /\d/.test(own) &&
    /[a-z]/i.test(own) &&
    !own.includes('://');
  return (
    issuedCredentialIn(value) ??
    PASSWORD_IN_ADDRESS.exec(value)?.[1] ??
    (isSecret && !PLACEHOLDER.test(own) ? own : undefined)
  );
}

function problemsOf(text: string, isPersonal: boolean, isMcp: boolean): Problem[] {
  refuseOverLimits(text);
  const [problems, span] = [[] as Problem[], spansIn(text)];
  const advice = isMcp ? 'write `${NAME}` in its place' : 'keep it in your own environment';
  visit(text, {
    onLiteralValue(value: unknown, offset, length, _line, _column, pathOf) {
      const credential = typeof value === 'string' && credentialAt(pathOf(), value);
      if (!credential) return;
      const [name, isStandIn] = [code(fieldName(pathOf()), 80), PLACEHOLDER.test(credential)];
      problems.push(
        reviewProblem({
          code: 'committed-credential',
          severity: isStandIn || isPersonal ? 'info' : 'error',
          message: isStandIn
            ? `${name} holds a stand-in for a credential. Whoever fills it in may commit it.`
            : isPersonal
              ? `${name} holds a credential, and no \`.gitignore\` of the project covers this file.`
              : `${name} holds what looks like a credential. If the file was ever pushed, revoke it. Then ${advice}.`,
          span: span(offset, offset + length),
          ...(isMcp && { claim: 'mcp-variable-expansion' }),
        }),
      );
    },
  });
  return problems;
}

/** The JSON files that a team would commit. */
export function sharedJsonOf({ layout, checkout }: Review): string[] {
  const { ownFiles, mcpFiles, policies, plugins } = layout;
  const ofPlugins = plugins.flatMap(({ manifest, hookFiles }) => [manifest ?? [], hookFiles].flat());
  return [...ownFiles, ...mcpFiles, ...policies, ...ofPlugins].filter(
    (path) => !/(expectations|touchstone)\.json$/.test(path) && !checkout.isIgnored(path),
  );
}

export function credentialFindings(review: Review): Found[] {
  return sharedJsonOf(review).flatMap((path) =>
    review.inFile(path, (text) =>
      review.at(path, ...problemsOf(text, path.endsWith(SETTINGS_PATHS.local), path.endsWith('.mcp.json'))),
    ),
  );
}
