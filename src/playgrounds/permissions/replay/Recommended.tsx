import { useRef, useState } from 'preact/hooks';
import { counted, figure, type ReplayAnswer } from '#core/view';
import { Button, Cluster, Hint, Section, useActions } from '../../frame/index.ts';
import { inWorker } from '../../frame/worker/client.ts';
import type { TesterQuestion } from '../question.ts';

interface Props {
  answer: ReplayAnswer;
  question: TesterQuestion;
  isCurrent: boolean;
}

export function Recommended({ answer: { rules, savings, prompts, scope }, question, isCurrent }: Props) {
  const { apply, notify } = useActions();
  const [ticks, setTicks] = useState<string[]>([]);
  const latest = useRef({ question, apply });
  latest.current = { question, apply };
  const texts = rules.map(({ rule }) => rule);
  const ticked = texts.filter((rule) => ticks.includes(rule));
  const saved = savings.reduce(
    (sum, one) => sum + (one.rules.every((rule) => ticked.includes(rule)) ? one.prompts : 0),
    0,
  );
  const adding = ticked.length > 0 ? ticked : texts;

  /** The edit replaces a whole file, so it is made afresh if anything was typed meanwhile. */
  async function add() {
    const { question: asked } = latest.current;
    const fix = await inWorker('allowing', { question: asked, texts: adding, scope });
    if (latest.current.question !== asked) return add();
    if ('error' in fix) return notify(fix.error.message);
    setTicks([]);
    latest.current.apply({ ...fix, label: `Add ${counted(adding.length, 'rule')} to ${scope} settings` });
  }

  if (rules.length === 0) return prompts > 0 ? <Hint text="No further rule is recommended." /> : null;
  return (
    <Section title="Recommended rules, by prompts saved">
      <ul class="replay-rules">
        {rules.map(({ rule, saves, example, runsProjectCode }) => (
          <li key={rule}>
            <label class="pg-checkbox" title={`Such as: ${example}`}>
              <input
                type="checkbox"
                checked={ticked.includes(rule)}
                onChange={({ currentTarget }) =>
                  setTicks(currentTarget.checked ? [...ticked, rule] : ticked.filter((one) => one !== rule))
                }
              />
              <span>
                <code>{rule}</code>
                {runsProjectCode && (
                  <span role="img" aria-label=", which runs the project’s code">
                    {' '}
                    †
                  </span>
                )}
              </span>
              <b>{figure(saves)}</b>
            </label>
          </li>
        ))}
      </ul>
      <p class="replay-count" role="status">
        {ticked.length > 0 ? `With ${counted(ticked.length, 'rule')} ticked` : 'With none ticked'}:{' '}
        <b>{counted(prompts - saved, 'prompt')}</b>
        {saved > 0 && `, ${figure(saved)} fewer`}.
      </p>
      <Cluster>
        <Button variant="primary" icon="fix" disabled={!isCurrent} onClick={add}>
          Add{' '}
          {ticked.length > 0
            ? counted(ticked.length, 'rule')
            : texts.length > 1
              ? `all ${texts.length}`
              : 'it'}{' '}
          to {scope} settings
        </Button>
      </Cluster>
      {savings.some((one) => one.rules.length > 1) && (
        <Hint text="A line with several commands is saved only once each has its rule, and counts for each." />
      )}
      {rules.some(({ runsProjectCode }) => runsProjectCode) && (
        <Hint text="† Runs your project’s code, including any that Claude has just edited." />
      )}
    </Section>
  );
}
