import { capitalised, code, counted, type CompareAnswer, type Difference, type Direction } from '#core/view';
import { asJson, escapeControls } from '../controls.ts';

const DIRECTIONS: Direction[] = ['looser', 'stricter', 'other'];
/** A code host refuses a comment of over about 65,000 characters. */
const MOST_IN_MARKDOWN = 40;

const groupsOf = ({ changes }: CompareAnswer) =>
  DIRECTIONS.map((name) => ({ name, some: changes.filter(({ direction }) => direction === name) })).filter(
    ({ some }) => some.length > 0,
  );

const sentenceOf = ({ where, summary }: Difference) => (where ? `In ${code(where)}: ${summary}` : summary);

const basisOf = ({ version, beforeVersion, tried }: CompareAnswer) =>
  `${counted(tried, 'call')} tried${version === beforeVersion ? `, on Claude Code ${version}` : ''}.`;

function asText(answer: CompareAnswer): string {
  const { history, caveats, summary } = answer;
  const lines = [
    ...groupsOf(answer).flatMap(({ name, some }) => [
      capitalised(name),
      ...some.flatMap((one) => [`  - ${sentenceOf(one)}`, ...(one.example ? [`      ${one.example}`] : [])]),
      '',
    ]),
    ...(history
      ? [
          history.summary,
          ...history.shifts.map(
            ({ calls, before, after, example }) =>
              `  ${calls} from ${before} to ${after}, such as ${code(example)}`,
          ),
          '',
        ]
      : []),
    ...caveats.map(({ text }) => `caveat: ${text}`),
    `${summary} ${basisOf(answer)}`,
  ];
  return lines.map(escapeControls).join('\n');
}

/** It is meant to be posted, so of a history it has only the counts. */
function asMarkdown(answer: CompareAnswer): string {
  const { history, caveats, summary, loosens } = answer;
  const lines = [
    `### Claude Code configuration: ${loosens ? 'looser' : 'no loosening found'}`,
    '',
    [summary, history?.summary, basisOf(answer)].filter(Boolean).join(' '),
    ...groupsOf(answer).flatMap(({ name, some }) => [
      ...['', `#### ${capitalised(name)}`, ''],
      ...some
        .slice(0, MOST_IN_MARKDOWN)
        .flatMap((one) => [`- ${sentenceOf(one)}`, ...(one.example ? [`  - ${one.example}`] : [])]),
      ...(some.length > MOST_IN_MARKDOWN
        ? [`- And ${some.length - MOST_IN_MARKDOWN} more, which \`--json\` lists.`]
        : []),
    ]),
    ...(caveats.length > 0 ? ['', '#### Not ruled out', '', ...caveats.map(({ text }) => `- ${text}`)] : []),
  ];
  return lines.map(escapeControls).join('\n');
}

export const FORMATS = {
  text: asText,
  json: ({ trace, diagnostics, ...rest }: CompareAnswer) => asJson(rest),
  markdown: asMarkdown,
};
