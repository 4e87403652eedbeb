// A piece has the same name on both sides, so what they have in common is left out of both at once.
import { textOf } from '#core/readers';
import { credentialsIn, isObject, type CompareAnswer, type FieldPath } from '#core/view';
import { isPrivatePath } from '#src/privacy/private-values.ts';
import { attempt } from '#src/site/attempt.ts';
import type { Keep } from '../../frame/share/outline/minimise.ts';
import { answered, placeless, type QuestionOutline } from '../../frame/share/outline/outline.ts';
import { outlineFile } from '../outline.ts';
import type { CompareQuestion, Side } from '../types.ts';

const MOST_CHANGES = 10;

const keysOf = ({ changes }: CompareAnswer) =>
  changes.map(({ direction, summary, where }) => JSON.stringify([direction, placeless(summary), where]));

export function compareOutline(
  question: CompareQuestion,
  answer: CompareAnswer,
): QuestionOutline<CompareQuestion> {
  const numbers = new Map<string, number>();
  /** Equal texts get the same stand-in, so a change stays a change. */
  const standIn = (text: string) => `value${numbers.get(text) ?? numbers.set(text, numbers.size + 1).size}`;

  function pruned(value: unknown, path: FieldPath, keep: Keep): unknown {
    const keeps = (key: string, inner: unknown) =>
      keep(JSON.stringify([...path, key, typeof inner === 'object' || inner]));
    if (Array.isArray(value))
      return (value as unknown[]).flatMap((item) => {
        const key = JSON.stringify(item);
        return keeps(key, item) ? [pruned(item, [...path, key], keep)] : [];
      });
    if (isObject(value))
      return Object.fromEntries(
        Object.entries(value).flatMap(([key, inner]) =>
          keeps(key, inner) ? [[key, pruned(inner, [...path, key], keep)]] : [],
        ),
      );
    const isSecret =
      typeof value === 'string' &&
      (isPrivatePath(path) ||
        path.includes('args') ||
        (path.includes('mcpServers') && path.at(-1) !== 'type') ||
        credentialsIn(value).length > 0);
    return isSecret ? standIn(value) : value;
  }

  const broken = new Map<string, ReturnType<typeof outlineFile>>();
  function shortened(name: string, text: string, keep: Keep): string {
    if (name.endsWith('.md'))
      return text.replace(/.*\n?/g, (line) =>
        /^---\s*$/.test(line) || (credentialsIn(line).length === 0 && keep(`${name} ${line}`)) ? line : '',
      );
    if (!name.endsWith('.json')) return `# ${standIn(text)}\n`;
    const json = attempt((): unknown => JSON.parse(text));
    if (json !== undefined) return `${JSON.stringify(pruned(json, [name], keep), null, 2)}\n`;
    const outline = broken.get(text) ?? outlineFile(text, name);
    return broken.set(text, outline) && outline.build(keep);
  }

  function sideWith({ files = {}, settings = {}, symlinks, executable }: Side, keep: Keep): Side {
    const kept = <Value>(
      entries: Record<string, Value | undefined>,
      make: (key: string, value: Value) => string,
    ) =>
      Object.fromEntries(
        Object.entries(entries).flatMap(([key, value]) =>
          value !== undefined && keep(key) ? [[key, make(key, value)]] : [],
        ),
      );
    const shown = kept(files, (path, text) => shortened(path, text, keep));
    return {
      files: shown,
      settings: kept(settings, (scope, source) => shortened(`${scope}.json`, textOf(source), keep)),
      symlinks: symlinks && kept(symlinks, (_, target) => target),
      executable: executable?.filter((path) => Object.hasOwn(shown, path)),
    };
  }

  const { kind, version, beforeVersion, mode, headless, hostApp, before, after } = question;
  const build = (keep: Keep): CompareQuestion => ({
    ...{ kind, version, beforeVersion, mode, headless, hostApp },
    before: before && sideWith(before, keep),
    after: sideWith(after, keep),
  });
  const real = keysOf(answer);
  const survivors =
    answered(
      build(() => true),
      keysOf,
    ) ?? [];
  const leading = real.filter((key) => survivors.includes(key)).slice(0, MOST_CHANGES);
  return {
    build,
    gist: (shorter) =>
      answered(shorter, (other: CompareAnswer) => {
        const keys = keysOf(other);
        return [
          other.loosens,
          leading.map((key) => keys.includes(key)),
          keys.some((key) => !real.includes(key)),
        ];
      }),
    leftOut(keep) {
      const missing = real.length - (answered(build(keep), keysOf) ?? []).length;
      return [
        ...(missing > 0 ? [`${missing} of the changes`] : []),
        'whatever plays no part in a change',
        '`env` values and the text of scripts',
      ];
    },
  };
}
