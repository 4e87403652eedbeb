import { tallyOf } from '#core/readers';
import { counted, listed } from '#core/view';
import { escapeControls } from '../../controls.ts';
import type { Entry, Report } from '../report.ts';

const MOST_REPEATS_SHOWN = { error: 20, warning: 10, info: 2 };

const placeOf = ({ file, line, column }: Entry['also'][number]) => `${file}:${line}:${column}`;

export const messageOf = ({ message, versions }: Entry) =>
  versions ? `On ${listed(versions)}: ${message}` : message;

/** The lines that follow a finding's own: its fix, and the repeats that are folded into it. */
export function detailsOf({ severity, message, fix, safeFix, also }: Entry): string[] {
  const left = also.length - MOST_REPEATS_SHOWN[severity];
  return [
    ...(fix ? [`fix: ${fix}${safeFix === false ? ' (by hand: it could loosen something)' : ''}`] : []),
    ...also
      .slice(0, MOST_REPEATS_SHOWN[severity])
      .map((one) => `also ${placeOf(one)}${one.message === message ? '' : `: ${one.message}`}`),
    ...(left > 0 ? [`and ${left} more, which --json lists`] : []),
  ];
}

export function summaryOf(report: Report): string {
  const { versions, versionNote, files, rules, expectations, findings, silenced } = report;
  const safe = findings.flatMap((one) => [one, ...one.also]).filter(({ safeFix }) => safeFix).length;
  return [
    `${tallyOf(report)}${silenced.length > 0 ? `, ${silenced.length} silenced` : ''}.`,
    `Checked ${counted(files.length, 'file')}, ${counted(rules, 'rule')} and ${counted(expectations, 'expectation')} for Claude Code ${listed(versions)}${versionNote ? `, because ${versionNote}` : ''}.`,
    ...(safe > 0 ? [`--fix would mend ${safe}.`] : []),
  ].join(' ');
}

export function asText(report: Report): string {
  const lines = report.findings.flatMap((entry) => [
    `${placeOf(entry)}: ${entry.severity}: ${messageOf(entry)} [${entry.code}]`,
    ...detailsOf(entry).map((line) => `  ${line}`),
  ]);
  return [...lines, ...report.caveats.map(({ text }) => `caveat: ${text}`), summaryOf(report)]
    .map(escapeControls)
    .join('\n');
}
