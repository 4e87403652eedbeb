// Hooks that are new, changed or gone. What one answers cannot be known, so what it could do counts.
import { canonical, code, groupBy, listed, unlessRefused, type Caveat } from '../../base/index.ts';
import { PERMISSION_EVENTS } from '../../catalog/index.ts';
import { switchedOff } from '../../hooks/firing.ts';
import { groupsIn, type Handler } from '../../hooks/handlers.ts';
import { readMatcher } from '../../hooks/reading.ts';
import { nameOf } from '../call/hooks.ts';
import type { Review } from '../review/context.ts';
import { commandOf, companionsOf, guardsCalls, keptScriptsOf } from '../review/hooks/command.ts';
import { hookSourcesOf, type HookSource } from '../review/hooks/sources.ts';
import type { Difference } from './answer.ts';
import { caveatOn } from './caveats.ts';
import { both, type Pair } from './sides.ts';

const EVERYTHING = '*';

/** One handler that is in force, for one name of its matcher. */
interface Hook {
  handler: Handler;
  /** The folder of its settings, or the file of its skill, plugin or policy. */
  where: string;
  target: string;
  /** All that decides what it does, its scripts included. */
  identity: string;
  /** Whether it starts a script whose text is not known. */
  isUnread: boolean;
  /** The files that are part of `identity`. */
  paths: string[];
}

function targetsOf({ event, selector: { matcher } }: Handler, { file }: HookSource): string[] {
  const reading = readMatcher(event, matcher, file.field);
  if (reading.as === 'list') return reading.names;
  if (reading.as === 'regex' && matcher !== '.*') return [matcher];
  return reading.as === 'invalid' ? [] : [EVERYTHING];
}

function hooksOf(review: Review): Hook[] {
  const { checkout, behaviour, version } = review;
  const sources = hookSourcesOf(review);
  const isSettings = ({ plugin, pinned }: HookSource) => !plugin && !pinned;
  const whereOf = (source: HookSource) => {
    const [key, path = ''] = source.file.field;
    return (isSettings(source) ? source.project : undefined) ?? (key === 'files' ? String(path) : '');
  };
  return sources.flatMap((source) => {
    const where = whereOf(source);
    const around = sources.filter(
      (other) =>
        isSettings(other) &&
        (other.file.field[0] === 'settings' || whereOf(other) === (isSettings(source) ? where : '')),
    );
    if (switchedOff(source.file, around.map(({ file }) => file).sort(byPrecedence), version)) return [];
    const handlers = groupsIn(source.file)
      .flat()
      .filter(({ event }) => !behaviour.missingHookEvents.includes(event));
    return handlers.flatMap((handler) => {
      const { statusMessage, onFailure, ...fields } = handler.fields;
      const scripts = unlessRefused(() => commandOf(handler, source, checkout))?.scripts ?? [];
      const read = scripts.flatMap((script) =>
        guardsCalls(handler)
          ? [...companionsOf(script, checkout)]
          : [[script.path ?? '', script.text] as const],
      );
      const cannotRun = scripts.map(
        ({ path, runner }) => path !== undefined && !runner && checkout.isExecutable(path) === false,
      );
      const paths = read.map(([path]) => path);
      const identity = canonical([
        where,
        handler.event,
        fields,
        behaviour.knowsOnFailure && handler.onFailure === 'block',
        read.sort(),
        cannotRun,
      ]);
      const isUnread = scripts.some(({ presence, text }) => presence !== 'missing' && text === undefined);
      return targetsOf(handler, source).map((target) => ({
        handler,
        where,
        target,
        identity,
        isUnread,
        paths,
      }));
    });
  });
}

const byPrecedence = (a: HookSource['file'], b: HookSource['file']) =>
  Number(b.scope === 'local') - Number(a.scope === 'local');

const canApprove = (handler: Handler) =>
  guardsCalls(handler) && handler.type !== 'prompt' && handler.type !== 'agent';
/** Beside calls, a hook can refuse a prompt, a slash command or a change of settings. */
const canRefuse = ({ event, async }: Handler) =>
  !async && [...PERMISSION_EVENTS, 'UserPromptSubmit', 'UserPromptExpansion', 'ConfigChange'].includes(event);

function differenceOf(hooks: Hook[], what: 'new' | 'changed' | 'gone', was?: Handler): Difference {
  const [{ handler, where }] = hooks as [Hook];
  const targets = hooks.map(({ target }) => target);
  const on = targets.includes(EVERYTHING)
    ? ''
    : ` for ${listed([...new Set(targets)].map((one) => code(one, 40)))}`;
  const action =
    handler.type === 'http'
      ? (/\/\/(?:[^/@]*@)?([^/?#]*)/.exec(handler.action)?.[1] ?? '')
      : nameOf(handler.action);
  const subject = `The \`${handler.event}\` hook ${code(action)}`;
  const made = (direction: Difference['direction'], summary: string): Difference => ({
    direction,
    summary,
    ...(where && { where }),
  });
  if (what === 'gone')
    return canRefuse(handler)
      ? made('looser', `${subject} no longer runs${on}, so nothing that it refused is stopped by it.`)
      : made('other', `${subject} no longer runs${on}.`);
  const said = `${subject} ${what === 'new' ? `now runs${on}` : `has changed${on && `, and runs${on}`}`}.`;
  if (canApprove(handler))
    return {
      ...made('looser', `${said} It can approve calls.`),
      claim: handler.event === 'PreToolUse' ? 'hook-allow-skips-prompt' : 'permission-request-hook-answers',
    };
  if (was && canRefuse(was)) return made('looser', `${said} It may no longer refuse what it did.`);
  return guardsCalls(handler)
    ? made('stricter', `${said} It can only refuse calls.`)
    : made('other', `${said} Hooks run without a prompt.`);
}

export function hookChanges(reviews: Pair<Review>): { changes: Difference[]; caveats: Caveat[] } {
  const hooks = both(reviews, hooksOf);
  const keys = both(hooks, (some) => new Set(some.map(({ identity, target }) => identity + target)));
  const [gone, added] = both(hooks, (some, side) => {
    const isOnOtherSide = ({ identity, target }: Hook) =>
      [target, EVERYTHING].some((one) => keys[1 - side]?.has(identity + one));
    return [
      ...groupBy(
        some.filter((hook) => !isOnOtherSide(hook)),
        ({ identity }) => identity,
      ).values(),
    ] as [Hook, ...Hook[]][];
  });
  const left = new Set(gone);
  const changes = added.map((group) => {
    const [now] = group;
    const earlier = [...left].find(
      ([one]) =>
        one.identity !== now.identity &&
        one.where === now.where &&
        one.handler.event === now.handler.event &&
        nameOf(one.handler.action) === nameOf(now.handler.action),
    );
    if (earlier) left.delete(earlier);
    return differenceOf(group, earlier ? 'changed' : 'new', earlier?.[0].handler);
  });
  const unread = hooks[1].flatMap(({ isUnread, handler }) =>
    isUnread && guardsCalls(handler) ? nameOf(handler.action) : [],
  );
  const used = new Set(hooks.flat().flatMap(({ paths }) => paths));
  const unused = reviews
    .flatMap(keptScriptsOf)
    .filter((path) => !used.has(path) && reviews[0].checkout.peek(path) !== reviews[1].checkout.peek(path));
  return {
    changes: [...changes, ...[...left].map((group) => differenceOf(group, 'gone'))],
    caveats: [
      ...caveatOn(
        unread,
        (named) => `The script of ${named} is not among the files, so a change in it would not be seen.`,
      ),
      ...caveatOn(
        unused,
        (named) =>
          `Read the changes to ${named} yourself: no hook here is seen to run that, but someone’s own settings may.`,
      ),
    ],
  };
}
