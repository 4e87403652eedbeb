import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { FieldPath } from '#core/view';
import { useDiagnostics, useElementId, useFrame } from '../context.ts';
import { isWithin, valueAt } from '../field-path.ts';
import { SEVERITY_TONES, worstFirst } from './Diagnostics.tsx';

export interface Tab {
  id: string;
  label: string;
  /** The part of the question that the tab edits. The tab shows whether it is filled, and its problems. */
  field?: FieldPath;
  content: ComponentChildren;
}

/** Opens on `initial`, or else the first tab with something in it, and does so again for each example or link. */
export function Tabs({ label, tabs, initial }: { label: string; tabs: Tab[]; initial?: string }) {
  const { question, revealing, opened } = useFrame();
  const id = useElementId(label);
  const isFilled = ({ field }: Tab) => Boolean(field && valueAt(question, field));
  const first = tabs.find((tab) => tab.id === initial) ?? tabs.find(isFilled) ?? tabs[0];
  const [chosen, choose] = useState(first?.id);
  const current = tabs.find((tab) => tab.id === chosen) ?? first;

  useLayoutEffect(() => choose(first?.id), [opened]);
  useLayoutEffect(() => {
    const holder = revealing && tabs.find(({ field }) => field && isWithin(revealing.field, field));
    if (holder) choose(holder.id);
  }, [revealing]);

  function move(event: KeyboardEvent, from: number) {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(`${id}:${encodeURIComponent(next.id)}`)?.focus();
  }

  return (
    <div class="pg-tabs">
      <div role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={`${id}:${encodeURIComponent(tab.id)}`}
            type="button"
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => choose(tab.id)}
            onKeyDown={(event) => move(event, index)}
          >
            {tab.label}
            <TabStatus field={tab.field} isFilled={isFilled(tab)} />
          </button>
        ))}
      </div>
      <div key={current?.id} class="pg-stack" role="tabpanel" aria-label={`${current?.label} tab`}>
        {current?.content}
      </div>
    </div>
  );
}

function TabStatus({ field, isFilled }: { field?: FieldPath; isFilled: boolean }) {
  const problems = worstFirst(useDiagnostics(field).filter(({ severity }) => severity !== 'info'));
  const [worst] = problems;
  if (!worst) return isFilled ? <span class="pg-dot" role="img" aria-label="filled in" /> : null;
  return (
    <span class="pg-count" data-tone={SEVERITY_TONES[worst.severity]}>
      {problems.length}
      <span class="pg-unseen"> to check</span>
    </span>
  );
}
