import { expectationsFileSchema, readExpectationsFile } from '#core/readers';
import { examples } from './examples.ts';
import { withOwnModes, type TesterQuestion } from './question.ts';

type Row = ReturnType<typeof withOwnModes>[number];

const DEFAULTS: Record<string, unknown> = expectationsFileSchema.shape.session.parse({});

const identity = ({ call, expect, mode, hookDecision }: Row) =>
  JSON.stringify([call.tool, call.input ?? {}, expect, mode, hookDecision]);

/**
 * The reader's settings and call under the file's session, with its expectations after their own.
 * Gives the reason when the file cannot be used.
 */
export function withExpectationsFile(question: TesterQuestion, text: string): TesterQuestion | string {
  const {
    kind,
    settings,
    call,
    hookDecision,
    hookResults,
    permissionRequestResults,
    files,
    root,
    symlinks,
    skillTools,
    invokedSkill,
  } = question;
  const file = readExpectationsFile(text);
  if ('problem' in file) return `Line ${file.span.line}, column ${file.span.column}: ${file.problem}`;
  // Defaults stay unset, so that the next export does not pin them, the version above all.
  const session = Object.entries(file.session).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULTS[key]),
  );
  const imported = {
    ...{ kind, settings, call, hookDecision, hookResults, permissionRequestResults },
    ...{ files, root, symlinks, skillTools, invokedSkill },
    ...(files && { projectRoot: question.projectRoot }),
    ...Object.fromEntries(session),
    expectations: file.expectations,
  };
  const inFile = new Set(withOwnModes(imported).map(identity));
  const ofExamples = new Set(examples.flatMap((example) => withOwnModes(example.question)).map(identity));
  const own = withOwnModes(question).filter(
    (row) => !inFile.has(identity(row)) && !ofExamples.has(identity(row)),
  );
  return { ...imported, expectations: [...own, ...file.expectations] };
}
