// Workflow commands, which GitHub Actions shows as annotations on the lines of a pull request.
import { escapeControls } from '../../controls.ts';
import type { Report } from '../report.ts';
import { detailsOf, messageOf, summaryOf } from './text.ts';

const LEVELS = { error: 'error', warning: 'warning', info: 'notice' };

const data = (lines: string[]) =>
  lines.map((line) => escapeControls(line).replaceAll('%', '%25')).join('%0A');
const property = (text: string) => data([text]).replace(/[:,]/g, encodeURIComponent);

export function asAnnotations(report: Report): string {
  const annotations = report.findings.map((entry) => {
    const { severity, file, line, column, code } = entry;
    const place = `file=${property(file)},line=${line},col=${column},title=${property(code)}`;
    return `::${LEVELS[severity]} ${place}::${data([messageOf(entry), ...detailsOf(entry)])}`;
  });
  const caveats = report.caveats.map(({ text }) => `::notice title=caveat::${data([text])}`);
  return [...annotations, ...caveats, summaryOf(report)].join('\n');
}
