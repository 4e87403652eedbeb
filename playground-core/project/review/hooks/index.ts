import { diagnose, diagnosticsAt, setValue, withFewRepairs, type FieldPath } from '../../../base/index.ts';
import { groupsIn, type Handler } from '../../../hooks/handlers.ts';
import type { Closer, Found } from '../answer.ts';
import { withinLimits, type Review } from '../context.ts';
import { commandOf } from './command.ts';
import { selectorFindings, toolNameProblems } from './matchers.ts';
import { outputProblems, type Explored } from './output.ts';
import { hookSourcesOf, type HookSource } from './sources.ts';
import { startingProblems } from './starting.ts';
import { variableProblems } from './variables.ts';

function commandProblems(handler: Handler, source: HookSource, review: Review, env: Set<string>): Explored[] {
  const command = commandOf(handler, source, review.checkout);
  if (!command) {
    if (handler.type === 'command')
      review.caveat({ text: 'The commands of hooks that PowerShell runs were not checked.' });
    return [];
  }
  const failing: Closer = { kind: 'hook-output', event: handler.event, exitCode: 127 };
  return [
    ...startingProblems(command, review).map(({ exitCode = 127, ...problem }) => ({
      ...problem,
      ...(problem.claim && { closer: { ...failing, exitCode } }),
    })),
    ...variableProblems(command, env).map((problem) => ({ ...problem, closer: { ...failing, exitCode: 0 } })),
    ...outputProblems(command, review.version),
  ];
}

function commandFindings(source: HookSource, review: Review, env: Set<string>): Found[] {
  const { file } = source;
  const problems = groupsIn(file)
    .flat()
    .flatMap((handler) =>
      commandProblems(handler, source, review, env).map((problem) => ({ ...problem, handler })),
    );
  return withFewRepairs(problems, file.text).flatMap(({ handler, closer, ...problem }) => {
    const path: FieldPath = [...handler.paths.handler, 'command'];
    const withLine = (command: string) => ({ ...handler, fields: { ...handler.fields, command } });
    return diagnose([{ ...problem, span: file.spanAt(path) }], {
      field: file.field,
      input: handler.action,
      works: (line) => {
        const count = (one: Handler) => commandProblems(one, source, review, env).length;
        return count(withLine(line)) < count(handler);
      },
      fixOf: (line, { label = '' }) => ({
        label,
        edits: [{ field: file.field, value: setValue(file.text, path, line) }],
      }),
    }).map((found) => ({ ...found, closer }));
  });
}

function findingsOf(source: HookSource, review: Review, env: Set<string>): Found[] {
  const { file, pinned, plugin } = source;
  const ofMatchers = groupsIn(file).flatMap(([handler]) =>
    handler
      ? diagnosticsAt(file.field, toolNameProblems(handler, source, review)).map((found): Found => ({
          ...found,
          span: file.spanAt(handler.paths.matcher),
          closer: { kind: 'hook-settings', event: handler.event },
        }))
      : [],
  );
  const findings = [...selectorFindings(source), ...ofMatchers, ...commandFindings(source, review, env)];
  if (!pinned) return findings;
  // The skills' own checks tell of frontmatter hooks that do not load.
  const unloadable =
    plugin && file.field[1] === review.checkout.field(plugin.manifest ?? '')[1] ? file.diagnostics : [];
  return [...unloadable, ...findings].map(({ fix, ...found }: Found) => ({
    ...found,
    span: pinned,
    closer: found.closer?.kind === 'hook-settings' ? undefined : found.closer,
  }));
}

export function hookFindings(review: Review): Found[] {
  const sources = hookSourcesOf(review);
  return sources.flatMap((source) => {
    const around = sources.filter(
      ({ project, plugin }) => !plugin && (project === undefined || project === source.project),
    );
    const env = new Set(around.flatMap(({ file }) => Object.keys(file.values.env ?? {})));
    return withinLimits(source.file.field, () => findingsOf(source, review, env));
  });
}
