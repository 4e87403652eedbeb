import type { History } from '#core/history';
import { code, figure, readingOf, SETTINGS_PATHS, type ReplayAnswer } from '#core/view';
import { escapeControls } from '../controls.ts';

const BAR_CELLS = 20;
const MOST_UNUSED = 20;

const section = (title: string, lines: string[]) => (lines.length > 0 ? ['', title, ...lines] : []);
const row = (count: number, text: string) => `${figure(count).padStart(7)}  ${text}`;
const under = (text: string) => `${' '.repeat(11)}${text}`;

export function asText(answer: ReplayAnswer, history: Omit<History, 'calls'>): string {
  const { summary, causes, rules, withheld, unused, caveats, scope } = answer;
  const bar = (prompts: number) =>
    '█'.repeat(Math.ceil((BAR_CELLS * prompts) / (causes[0]?.prompts ?? 1))).padEnd(BAR_CELLS);
  const lines = [
    summary,
    readingOf(history),
    ...section(
      'Why they prompt',
      causes.map(({ prompts, label }) => row(prompts, `${bar(prompts)}  ${label}`)),
    ),
    ...section(
      `Recommended for permissions.allow in ${SETTINGS_PATHS[scope]}, by prompts saved`,
      rules.map(({ saves, rule, runsProjectCode }) =>
        row(saves, rule + (runsProjectCode ? '  (runs the project’s code)' : '')),
      ),
    ),
    ...section(
      'Withheld',
      withheld.map(({ saves, rule, reason }) => row(saves, `${rule}  ${reason}`)),
    ),
    ...section(
      'Prompts that no prefix or path rule removes',
      causes.flatMap(({ prompts, label, example, remedy }) =>
        remedy ? [row(prompts, `${label}, such as ${code(example, 60)}`), under(remedy)] : [],
      ),
    ),
    ...section('Rules that no call used (as is usual for deny and ask rules)', [
      ...unused.slice(0, MOST_UNUSED).map(({ list, text }) => `${list.padStart(7)}  ${text}`),
      ...(unused.length > MOST_UNUSED
        ? [under(`and ${unused.length - MOST_UNUSED} more, which --json lists`)]
        : []),
    ]),
    ...(caveats.length > 0 ? ['', ...caveats.map(({ text }) => `caveat: ${text}`)] : []),
  ];
  return lines.map(escapeControls).join('\n');
}
