import { counted } from '#core/view';
import type { Finding } from './finding.ts';
import type { Report } from './inspect.ts';

/** Characters that a terminal obeys, or that reorder or break a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are also JSON's own, so JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function linesOf({ file, line, column, severity, code, message, fix }: Finding): string[] {
  return [`${file}:${line}:${column}: ${severity}: ${message} [${code}]`, ...(fix ? [`  fix: ${fix}`] : [])];
}

function summaryOf({ version, files, rules, expectations, findings }: Report): string {
  const count = (severity: Finding['severity']) =>
    findings.filter((finding) => finding.severity === severity).length;
  const found = `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}, ${counted(count('info'), 'note')}`;
  if (version === undefined) return `${found}. The check could not finish.`;
  return `${found}. Checked ${counted(files.length, 'file')}, ${counted(rules, 'rule')} and ${counted(expectations, 'expectation')} for Claude Code ${version}.`;
}

export function asText(report: Report): string {
  return [...report.findings.flatMap(linesOf), summaryOf(report)].map(escapeControls).join('\n');
}

export function asJson(report: Report & { passed: boolean }): string {
  return JSON.stringify(report, null, 2).split('\n').map(escapeControls).join('\n');
}
