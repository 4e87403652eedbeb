import * as z from 'zod';
import {
  type Call,
  callSchema,
  type Caveat,
  type ClaimId,
  code,
  type Directories,
  type FieldPath,
  type Step,
} from '../base/index.ts';
import { EVENTS, isToolEvent, type HookEvent } from '../catalog/index.ts';
import type { Selector } from './checks/selector-codes.ts';
import { passesFilter } from './if-filter.ts';
import { eventSchema, missingEventStep } from './question.ts';
import { acceptedNames, readingStep, readMatcher } from './reading.ts';

/** The claim that shows what an event's matcher is tested against, where it is not the general one. */
const TARGET_CLAIMS: Partial<Record<HookEvent, ClaimId>> = {
  PreToolUse: 'matcher-sees-only-tool-name',
  SessionStart: 'matcher-target-by-event',
  SubagentStart: 'matcher-target-by-event',
  PreCompact: 'matcher-target-by-event',
  PreModelSwitch: 'matcher-target-by-event',
  PreSkillShellCommand: 'hook-events-added',
  Interrupt: 'hook-events-added',
};

/** The question fields that describe one firing of an event. */
export const occurrenceFields = {
  event: eventSchema,
  call: callSchema.optional(),
  value: z.string().optional(),
  /** The reader's own MCP tools, agents or other values, to test beside the built-in ones. */
  ownValues: z.array(z.string()).max(1000).default([]),
};

export interface Occurrence {
  event: HookEvent;
  version: string;
  call?: Call;
  value?: string;
  ownValues: string[];
  /** Unless given, those of the standard session. */
  directories?: Directories;
}

const isModelEvent = (event: HookEvent) => event.endsWith('ModelSwitch');
/** A model's id without its date or its provider's additions. */
const MODEL_ID = /(claude-(\d{1,2}-){0,2})?(opus|sonnet|haiku|fable)(-\d\d?(?!\d)){0,2}/;
const asTested = (event: HookEvent, value: string) =>
  (isModelEvent(event) ? MODEL_ID.exec(value)?.[0] : undefined) ?? value;

/** What the matcher is tested against. A question that gives nothing gets the event's usual value. */
function testedValue({ event, call, value }: Occurrence): string | undefined {
  const { target } = EVENTS[event];
  const given = (isToolEvent(event) ? call?.tool : undefined) ?? value;
  return target && asTested(event, given ?? target.values[0] ?? '');
}

export function knownValues(occurrence: Occurrence): string[] {
  const { target } = EVENTS[occurrence.event];
  const own = target?.open ? occurrence.ownValues.map((one) => asTested(occurrence.event, one)) : [];
  return [...new Set([...(target?.values ?? []), ...own, testedValue(occurrence) ?? ''])].filter(Boolean);
}

export interface Selection {
  fires: boolean;
  /** Completes "The hook runs because…", or "does not run because…". */
  reason: string;
  trace: Step[];
  caveats: Caveat[];
}

function matchStep(occurrence: Occurrence, matcher: string, field: FieldPath): Selection {
  const { event } = occurrence;
  const subject = testedValue(occurrence);
  const reading = readMatcher(event, matcher, field);
  const trace = [readingStep(reading, event)];
  const settled = (fires: boolean, reason: string) => ({ fires, reason, trace, caveats: [] });
  if (subject === undefined) return settled(true, `\`${event}\` ignores matchers`);
  if (reading.as === 'all') return settled(true, 'the matcher matches everything');
  if (reading.as === 'invalid') return settled(false, 'the matcher is an invalid regular expression');
  if (isModelEvent(event) && subject && !MODEL_ID.test(subject)) {
    trace.push({
      text: `${code(subject)} is no model that Claude Code knows.`,
      claim: 'matcher-target-by-event',
    });
    return settled(true, 'the matcher is ignored for an unknown model');
  }
  const [accepted] = acceptedNames(reading, event, [subject], field);
  const fires = accepted !== undefined;
  const reason =
    reading.as === 'list'
      ? `${code(accepted ?? subject)} is ${fires ? 'in' : 'not in'} the matcher’s list of exact names`
      : `the regular expression ${fires ? 'matches' : 'does not match'} ${code(accepted ?? subject)}`;
  trace.push({
    text: `\`${event}\` tests its matcher against the ${EVENTS[event].target?.label}, here ${code(subject)}.`,
    claim: TARGET_CLAIMS[event] ?? 'matcher-targets-of-other-events',
  });
  if (fires && accepted !== subject) {
    trace.push({
      text: `${code(subject)} also answers to its former name, ${code(accepted)}.`,
      claim: 'matcher-former-tool-names',
    });
  }
  return settled(fires, reason);
}

function watchCaveats(occurrence: Occurrence, { matcher }: Selector): Caveat[] {
  if (occurrence.event !== 'FileChanged' || matcher.split('|').includes(testedValue(occurrence) ?? ''))
    return [];
  const text =
    'Only files that a matcher names literally are watched. This hook runs only if another one watches the file.';
  return [{ text, claim: 'matcher-file-changed-watch-list' }];
}

/** Whether a hook with this matcher and `if` runs. `field` is where its matcher is in the question. */
export function select(occurrence: Occurrence, selector: Selector, field: FieldPath): Selection {
  const { event, version } = occurrence;
  const missing = missingEventStep(event, version);
  if (missing) return { fires: false, reason: `${version} has no such event`, trace: [missing], caveats: [] };
  const matched = matchStep(occurrence, selector.matcher, field);
  if (!matched.fires) return matched;
  if (!selector.if) return { ...matched, caveats: watchCaveats(occurrence, selector) };
  const call = isToolEvent(event)
    ? (occurrence.call ?? { tool: testedValue(occurrence) ?? '', input: {} })
    : undefined;
  const {
    passes,
    reason,
    claim,
    caveats = [],
  } = passesFilter(selector.if, call, version, occurrence.directories);
  const text = `The \`if\` filter ${passes ? 'lets the hook run' : 'skips the hook'}: ${reason}.`;
  return { fires: passes, reason, trace: [...matched.trace, { text, claim }], caveats };
}
