import * as z from 'zod';
import { latestText } from './inside/stand-in.ts';
import {
  decisionOf,
  markersIn,
  requestText,
  type KeyOutcome,
  type ModelRequest,
  type Transcript,
} from './transcript.ts';

/** One thing to look for in a run: where (`in` and its filters), then how to reduce it. */
export const lookSchema = z.strictObject({
  in: z.enum([
    ...['model', 'latest', 'system', 'messages', 'tools', 'toolText', 'toolFields', 'modelName'],
    ...['decision', 'result', 'prompt', 'events', 'hook', 'file', 'shell'],
    ...['stdout', 'stderr', 'exitCode', 'debug', 'hosts', 'screen', 'highlights', 'keys', 'keyTable'],
  ] as const),
  /** For requests: `main` unless given; `any` takes all. For calls: all unless given. */
  thread: z.string().optional(),
  step: z.int().optional(),
  /** Gives `null` before this release. It is for an inventory that changes often and that no claim expects. */
  from: z.string().optional(),
  /** The hook's name, the file's path, the tool's name or the trial's. */
  name: z.string().optional(),
  /** Keeps items whose fields, by dotted path, have these values. */
  where: z.record(z.string(), z.unknown()).optional(),
  /** Takes one item instead of all; -1 is the last. */
  index: z.int().optional(),
  /** Takes a field of each item, by dotted path. `*` maps over a list. */
  pick: z.string().optional(),
  contains: z.string().optional(),
  /** Which of these strings are among the values. */
  among: z.array(z.string()).optional(),
  /** How often a regular expression matches. */
  occurrences: z.string().optional(),
  /** A regular expression's first group or whole match; `null` without a match. */
  match: z.string().optional(),
  /** With `match`, `length` is that of the match. Text is reduced to `markers` unless told otherwise. */
  as: z.enum(['markers', 'value', 'count', 'length', 'keys', 'exists']).optional(),
});
export type Look = z.infer<typeof lookSchema>;

/** Keeps the CLI's own prose out of the evidence. */
const LONGEST_TEXT = 200;
const PROSE: Look['in'][] = [
  'model',
  'latest',
  'system',
  'messages',
  'toolText',
  'result',
  'stdout',
  'stderr',
  'debug',
  'screen',
];

function select(transcript: Transcript, look: Look): unknown[] {
  const inStep = ({ step }: { step: number }) => look.step === undefined || step === look.step;
  const thread = look.thread ?? 'main';
  const requests = (read: (request: ModelRequest) => unknown) =>
    transcript.requests
      .filter((request) => inStep(request) && [request.thread, 'any'].includes(thread))
      .map(read);
  const calls = transcript.calls.filter(
    (call) => (look.thread ?? call.thread) === call.thread && (look.name ?? call.tool) === call.tool,
  );
  const processes = transcript.processes.filter(inStep);
  const name = look.name ?? '';
  const sources: Record<Look['in'], () => unknown[]> = {
    model: () => requests(requestText),
    latest: () => requests(latestText),
    system: () => requests((request) => request.system),
    messages: () => requests((request) => request.messages.map((message) => message.text).join('\n')),
    tools: () => requests((request) => request.tools.map((tool) => tool.name).sort()),
    toolText: () =>
      requests((request) => request.tools.find((tool) => tool.name === name)?.description ?? ''),
    toolFields: () =>
      requests((request) => Object.fromEntries(request.tools.map((tool) => [tool.name, tool.fields]))),
    modelName: () => requests((request) => request.model),
    decision: () => calls.map(decisionOf),
    result: () => calls.map((call) => call.result ?? ''),
    prompt: () => calls.map((call) => call.prompt ?? null),
    events: () => transcript.events.filter(inStep),
    hook: () => transcript.hooks[name] ?? fail(`No hook is named "${name}"`),
    file: () => (name in transcript.files ? [transcript.files[name]] : []),
    shell: () => transcript.shell.map((output) => output.trim()),
    stdout: () => processes.map((process) => process.stdout),
    stderr: () => processes.map((process) => process.stderr),
    exitCode: () => processes.map((process) => process.exitCode),
    screen: () => transcript.screens.filter(inStep).map(({ text }) => text),
    highlights: () => transcript.highlights,
    keys: () => transcript.keys?.[name] ?? [],
    keyTable: () => [tableOf(transcript.keys?.[name] ?? [])],
    debug: () => [transcript.debug],
    hosts: () => [...new Set(transcript.hosts)].sort(),
  };
  return sources[look.in]();
}

/** The commonest outcome, and the keys that had each other one. */
function tableOf(outcomes: KeyOutcome[]): { usual?: string; others: Record<string, string[]> } {
  const [usual, ...others] = [...Map.groupBy(outcomes, ({ outcome }) => outcome)]
    .map(([outcome, found]) => [outcome, found.map(({ key }) => key)] as const)
    .sort(([, a], [, b]) => b.length - a.length);
  return { usual: usual?.[0], others: Object.fromEntries(others) };
}

function fail(message: string): never {
  throw new Error(message);
}

function pick(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value ?? null;
  if (key === '*' && Array.isArray(value)) return value.map((item) => pick(item, rest));
  const container: unknown = typeof value === 'string' && /^[[{]/.test(value) ? JSON.parse(value) : value;
  return pick((container as Record<string, unknown> | null | undefined)?.[key], rest);
}

function short<Value>(value: Value): Value {
  JSON.stringify(value, (_, item: unknown) =>
    typeof item === 'string' && item.length > LONGEST_TEXT
      ? fail(`A recording holds no text over ${LONGEST_TEXT} characters`)
      : item,
  );
  return value;
}

export function reduce(transcript: Transcript, look: Look): unknown {
  const conditions = Object.entries(look.where ?? {});
  let items = select(transcript, look).filter((item) =>
    conditions.every(([key, value]) => pick(item, key.split('.')) === value),
  );
  if (look.index !== undefined) items = items.slice(look.index).slice(0, 1);
  const path = look.pick?.split('.');
  if (path) items = items.map((item) => pick(item, path));
  const text = items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))).join('\n');

  if (look.contains !== undefined) return text.includes(look.contains);
  if (look.among) return look.among.filter((name) => items.flat(2).includes(name));
  if (look.occurrences !== undefined) return text.match(new RegExp(look.occurrences, 'g'))?.length ?? 0;
  if (look.match !== undefined) {
    const found = new RegExp(look.match).exec(text);
    const matched = found?.[1] ?? found?.[0];
    return (look.as === 'length' ? matched?.length : short(matched)) ?? null;
  }
  const reducers = {
    markers: () => markersIn(text),
    value: () => short(look.index === undefined && look.in !== 'file' ? items : (items[0] ?? null)),
    count: () => items.length,
    length: () => text.length,
    keys: () => Object.keys(items[0] ?? {}).sort(),
    exists: () => items.some((item) => item !== null),
  };
  return reducers[look.as ?? (PROSE.includes(look.in) ? 'markers' : 'value')]();
}
