import { placesOf, shortPath } from '#core/view';
import { ToneIcon, type Tone } from '../frame/index.ts';
import { ShowMore, useFirst } from '../frame/ui/ShowMore.tsx';
import { treeRows } from './tree-rows.ts';
import type { ContextAnswer, ContextView } from './types.ts';

interface Props extends Pick<ContextView, 'question' | 'answer'> {
  selected: string | undefined;
  onSelect: (path: string) => void;
}

function statuses({ steps, notLoaded }: ContextAnswer): Map<string, { tone: Tone; text: string }> {
  const missing = notLoaded.filter(({ expected }) => expected);
  const byPath = new Map(
    missing.map(({ path, waits }) => [
      path,
      { tone: 'neutral' as Tone, text: waits ? 'waits' : 'not loaded' },
    ]),
  );
  steps.forEach(({ joined }, step) => {
    const status =
      step === 0
        ? ({ tone: 'good', text: 'at launch' } as const)
        : ({ tone: 'info', text: `step ${step}` } as const);
    for (const { path } of joined) if (!byPath.has(path)) byPath.set(path, status);
  });
  return byPath;
}

export function FileTree({ question, answer, selected, onSelect }: Props) {
  const places = placesOf(question);
  const [rows, more] = useFirst(treeRows(Object.keys(question.files ?? {}), places), 200);
  const status = statuses(answer);
  const troubled = new Set(
    answer.diagnostics.filter(({ severity }) => severity !== 'info').map(({ field }) => field[1]),
  );
  return (
    <div class="context-tree">
      <ul aria-label="File tree">
        {rows.map(({ path, name, depth, isFile }) => (
          <li key={path} style={{ '--depth': depth }}>
            {isFile ? (
              <button type="button" aria-pressed={path === selected} onClick={() => onSelect(path)}>
                <span class="pg-unseen">{shortPath(path, places).slice(0, -name.length)}</span>
                <span>{name}</span>
                {troubled.has(path) && <ToneIcon tone="warn" label="has a problem" />}
                <span class="context-status" data-tone={status.get(path)?.tone}>
                  {status.get(path)?.text}
                </span>
              </button>
            ) : (
              <span>{name === '/' ? name : `${name}/`}</span>
            )}
          </li>
        ))}
      </ul>
      <ShowMore {...more} />
    </div>
  );
}
