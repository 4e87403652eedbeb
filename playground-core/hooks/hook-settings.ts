import * as z from 'zod';
import { code, type ClaimId, type Span } from '../base/index.ts';
import type { HookEvent } from '../catalog/index.ts';
import { loadSettings, scopedSettingsSchema, type Scope, type SettingsFile } from '../settings/index.ts';
import { defineKind, questionFields } from '../versions/index.ts';
import type { Selector } from './checks/selector-codes.ts';
import { selectHandlers } from './firing.ts';
import { groupsIn } from './handlers.ts';
import { hookDiagnostics } from './hook-diagnostics.ts';
import { knownValues, occurrenceFields } from './selector.ts';

const schema = z.strictObject({
  kind: z.literal('hook-settings'),
  ...questionFields,
  ...occurrenceFields,
  settings: scopedSettingsSchema,
});

export interface HookReport extends Selector {
  scope: Scope;
  action: string;
  fires: boolean;
  reason: string;
  claim?: ClaimId;
  span?: Span;
}

function summarise(event: HookEvent, hooks: HookReport[], files: SettingsFile[]): string {
  const firing = hooks.filter(({ fires }) => fires).length;
  const ignored = files.find((file) => file.ignored);
  const counted =
    hooks.length === 1
      ? `the one \`${event}\` hook ${firing ? 'runs' : `does not run, because ${hooks[0]?.reason}`}`
      : `${firing || 'none'} of the ${hooks.length} \`${event}\` hooks ${firing > 1 ? 'run' : 'runs'}`;
  const result = hooks.length === 0 ? `no hook is set for \`${event}\`` : counted;
  if (ignored && files.every((file) => file.ignored || file.text.trim() === ''))
    return `Claude Code ignores the whole ${ignored.scope} settings file, so ${result}.`;
  if (ignored) return `Claude Code ignores the whole ${ignored.scope} settings file; in the rest, ${result}.`;
  return `In these settings, ${result}.`;
}

function answer(question: z.output<typeof schema>) {
  const { event } = question;
  const files = loadSettings(question.settings, question.version);
  const selected = selectHandlers(files, question);
  const hooks = selected.map(
    ({ handler: { selector, action, paths }, file, fires, reason, trace }): HookReport => ({
      ...selector,
      scope: file.scope,
      action,
      fires,
      reason,
      claim: trace.at(-1)?.claim,
      span: file.spanAt(paths.handler),
    }),
  );
  const knownFor = (other: HookEvent) =>
    knownValues(
      other === event
        ? question
        : { ...question, event: other, call: undefined, value: undefined, ownValues: [] },
    );
  const text = `Every ${code(event)} hook whose matcher and \`if\` both accept the event runs, whichever file it is in.`;
  return {
    hooks,
    /** The events that the files have hooks for. */
    events: [
      ...new Set(
        files
          .flatMap(groupsIn)
          .flat()
          .map((handler) => handler.event),
      ),
    ],
    summary: summarise(event, hooks, files),
    trace: [
      ...files.flatMap(({ ignored }) => ignored ?? []),
      { text, claim: 'hooks-merge-across-scopes' as const },
    ],
    caveats: [
      ...new Map(selected.flatMap(({ caveats }) => caveats).map((caveat) => [caveat.text, caveat])).values(),
    ],
    diagnostics: files.flatMap((file) => [...file.diagnostics, ...hookDiagnostics(file, knownFor)]),
  };
}

export const hookSettingsKind = defineKind(
  schema,
  answer,
  ({ hooks }) => `${hooks.filter(({ fires }) => fires).length} of ${hooks.length} run`,
);
