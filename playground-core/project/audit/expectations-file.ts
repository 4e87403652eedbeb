import * as z from 'zod';
import {
  callSchema,
  firstIssue,
  jsonErrorIn,
  nodeAt,
  parseJson,
  PLAIN_WORDS,
  Refusal,
  refuseOverLimits,
  spansIn,
  treeOf,
  type Span,
} from '../../base/index.ts';
import { hookOutputSchema, MODES, permissionQuestionSchema, sessionSchema } from '../../permissions/index.ts';

/** Where `touchstone check` looks for the file, from the project root. */
export const EXPECTATIONS_PATH = '.claude/expectations.json';

/** As an expectation's mode: whichever `defaultMode` chooses, even if the session names another. */
export const FROM_SETTINGS = 'settings';

/** Each result names its hook, so that a hook which is added later has none. */
const namedResults = z
  .array(hookOutputSchema.extend({ hook: z.string() }))
  .max(100)
  .optional();
const statedResults = { hookResults: namedResults, permissionRequestResults: namedResults };

export const expectationSchema = z.strictObject({
  name: z.string().optional(),
  call: callSchema,
  expect: z.enum(['allow', 'ask', 'deny', 'classifier']),
  /** Replaces the session's mode for this call. */
  mode: z.enum([...MODES, 'manual', FROM_SETTINGS]).optional(),
  hookDecision: permissionQuestionSchema.shape.hookDecision,
  ...statedResults,
});
export type Expectation = z.output<typeof expectationSchema>;

const SESSION_FIELDS = {
  mode: true,
  trusted: true,
  hostApp: true,
  headless: true,
  allowedTools: true,
  disallowedTools: true,
  additionalDirectories: true,
  home: true,
  root: true,
  projectRoot: true,
  cwd: true,
  version: true,
} as const;

/** Format 1. A misspelt key is an error, because a check that was meant but never runs protects nothing. */
export const expectationsFileSchema = z.strictObject({
  format: z.literal(1, 'must be 1, the only format that this Touchstone reads'),
  session: z
    .strictObject({
      ...sessionSchema.pick(SESSION_FIELDS).shape,
      ...statedResults,
      /** Enabled plugins whose hooks approve none of the calls. */
      checkedPlugins: z.array(z.string()).optional(),
    })
    .prefault({}),
  // The format lets a call have further keys, which count for nothing.
  expectations: z.array(expectationSchema.extend({ call: z.object(callSchema.shape) })),
});

/** The text of the file for a question's expectations. It holds the session, but none of the settings. */
export function writeExpectationsFile(
  question: z.input<typeof sessionSchema> & { expectations?: z.input<typeof expectationSchema>[] },
): string {
  const session = Object.fromEntries(
    Object.entries(question).filter(
      ([key]) => Object.hasOwn(SESSION_FIELDS, key) || key === 'checkedPlugins',
    ),
  );
  const expectations = (question.expectations ?? []).map(({ name, call, expect, mode, ...ofHooks }) => ({
    name,
    call,
    expect,
    mode: mode === FROM_SETTINGS && !question.mode ? undefined : mode,
    hookDecision: ofHooks.hookDecision,
    hookResults: ofHooks.hookResults,
    permissionRequestResults: ofHooks.permissionRequestResults,
  }));
  return `${JSON.stringify({ format: 1, session, expectations }, null, 2)}\n`;
}

type Written = z.output<typeof expectationsFileSchema>;

/** What the session states of hooks is given with each expectation, after its own. */
export type ExpectationsFile = Pick<Written, 'expectations'> & {
  session: Omit<Written['session'], keyof typeof statedResults>;
  /** Where each expectation is in the text. */
  spans: Span[];
};

export function readExpectationsFile(text: string): ExpectationsFile | { problem: string; span: Span } {
  const span = spansIn(text);
  const spanAt = (path: (string | number)[]) => {
    const node = nodeAt(treeOf(text), path) ?? nodeAt(treeOf(text), path.slice(0, -1));
    return node ? span(node.offset, node.offset + node.length) : span(0, 0);
  };
  try {
    refuseOverLimits(text);
    const json = parseJson(text);
    if (json === undefined) {
      const { cause, start, end } = jsonErrorIn(text);
      return { problem: `The expectations file is not JSON: it has ${cause}.`, span: span(start, end) };
    }
    const { data, error } = expectationsFileSchema.safeParse(json, PLAIN_WORDS);
    if (data) {
      const { hookResults, permissionRequestResults, ...session } = data.session;
      const expectations = data.expectations.map((one) => ({
        ...one,
        ...(hookResults && { hookResults: [...(one.hookResults ?? []), ...hookResults] }),
        ...(permissionRequestResults && {
          permissionRequestResults: [...(one.permissionRequestResults ?? []), ...permissionRequestResults],
        }),
      }));
      return {
        session,
        expectations,
        spans: expectations.map((_, index) => spanAt(['expectations', index])),
      };
    }
    const { message, field } = firstIssue(error, 'The expectations file');
    return { problem: message, span: spanAt(field) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.message, span: span(0, 0) };
    throw error;
  }
}
