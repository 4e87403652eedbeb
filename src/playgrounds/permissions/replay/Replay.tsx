import { useState } from 'preact/hooks';
import { NEWEST_VERSION } from '#core/versions';
import { figure, type ReplayAnswer } from '#core/view';
import { Effect, HistoryLoader } from '../../frame/history/HistoryLoader.tsx';
import { useHistory, useHistoryAnswer } from '../../frame/history/use-history.ts';
import {
  ClaimMark,
  Disclosure,
  Hint,
  InlineText,
  Note,
  Section,
  Sentence,
  Table,
} from '../../frame/index.ts';
import { ReleaseSelect } from '../../frame/ui/ReleaseSelect.tsx';
import type { TesterQuestion } from '../question.ts';
import { RulePlace } from '../RulePlace.tsx';
import { Recommended } from './Recommended.tsx';
import './replay.css';

function Causes({ causes }: ReplayAnswer) {
  const most = causes[0]?.prompts;
  if (!most) return null;
  return (
    <Section title="Why they prompt">
      <ul class="replay-chart">
        {causes.map(({ label, prompts, claim, remedy }) => (
          <li key={label}>
            <span>
              <InlineText text={label} />
              <ClaimMark id={claim} />
              {remedy && <span class="pg-unseen">, which no such rule removes</span>}
            </span>
            <b>{figure(prompts)}</b>
            <i data-stuck={Boolean(remedy)} style={{ width: `${(100 * prompts) / most}%` }} />
          </li>
        ))}
      </ul>
      {causes.some(({ remedy }) => remedy) && (
        <Hint text="A striped bar is one that no prefix or path rule shortens." />
      )}
    </Section>
  );
}

function Remainder({ causes, withheld, unused }: ReplayAnswer) {
  const stuck = causes.filter(({ remedy }) => remedy);
  return (
    <>
      {withheld.length > 0 && (
        <Disclosure title="Withheld rules" note={withheld.length} open>
          <Table
            label="Withheld rules"
            columns={['Prompts', 'Rule', 'Why it is withheld']}
            limit={5}
            rows={withheld.map(({ saves, rule, reason }) => [figure(saves), <code>{rule}</code>, reason])}
          />
        </Disclosure>
      )}
      {stuck.length > 0 && (
        <Disclosure
          title="Prompts that no prefix or path rule removes"
          note={figure(stuck.reduce((sum, { prompts }) => sum + prompts, 0))}
        >
          <ul class="tester-list">
            {stuck.map(({ label, prompts, example, remedy = '' }) => (
              <li key={label}>
                <b>
                  <InlineText text={label} /> ({figure(prompts)})
                </b>
                <code class="replay-example">{example}</code>
                <InlineText text={remedy} />
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
      {unused.length > 0 && (
        <Disclosure title="Rules that no call used" note={unused.length}>
          <Hint text="An unused allow rule may be safe to remove. A deny or ask rule is meant to be unused." />
          <Table
            label="Unused rules"
            columns={['Rule']}
            limit={10}
            rows={unused.map((rule) => [<RulePlace rule={rule} />])}
          />
        </Disclosure>
      )}
    </>
  );
}

/** The reader's own calls, under the settings above. */
export function Replay({ question }: { question: TesterQuestion }) {
  const history = useHistory();
  const [other, setOther] = useState<string>();
  const { call, expectations, hookDecision, hookResults, permissionRequestResults, ...session } = question;
  const own = question.version ?? NEWEST_VERSION;
  const toVersion = [other ?? NEWEST_VERSION].find((version) => version && version !== own);
  const asked = { ...session, kind: 'replay', toVersion };
  const { answer, failure, isCurrent } = useHistoryAnswer<ReplayAnswer>(asked, history);
  return (
    <div id="replay" class="replay" aria-busy={Boolean(history.loaded) && !isCurrent}>
      <Section title="Replay your history">
        <HistoryLoader
          {...{ history }}
          invitation="See how many of your real calls prompt under these settings, and which few rules would save the most."
        />
        {failure && (
          <Note tone="bad">
            <InlineText text={failure} />
          </Note>
        )}
        {history.loaded && !answer && !failure && <Hint text="Judging your calls…" />}
        {answer && (
          <div class="pg-stack replay-result">
            <p class="pg-lead" role="status">
              <InlineText text={answer.summary} />
            </p>
            {answer.caveats.map((caveat) => (
              <Note key={caveat.text} tone="warn">
                <Sentence {...caveat} />
              </Note>
            ))}
            <div class="replay-columns">
              <Causes {...answer} />
              <Recommended {...{ answer, question, isCurrent }} />
            </div>
            <Remainder {...answer} />
            <div class="replay-release">
              <ReleaseSelect
                label={`Compare ${own} with`}
                none="No other release"
                value={toVersion ?? ''}
                onChange={setOther}
              />
            </div>
            {answer.upgrade && <Effect {...answer.upgrade} />}
          </div>
        )}
      </Section>
    </div>
  );
}
