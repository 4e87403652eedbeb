import { counted, type Diagnostic, type ProjectReport } from '#core/view';
import type { Mask } from '../mask.ts';

/** A diagnostic as it is printed: one line of the report, or one entry of `--json`. */
export function entryOf(file: string, { span, severity, code, message, fix, claim }: Diagnostic, mask: Mask) {
  const { line = 1, column = 1 } = span ?? {};
  return { file, line, column, severity, code, message: mask(message), fix: fix && mask(fix.label), claim };
}

type Entry = ReturnType<typeof entryOf>;
type Report = Omit<ProjectReport, 'diagnostics'> & { files: string[]; findings: Entry[] };

/** Characters that a terminal obeys, or that reorder or break a line. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** The escapes are also JSON's own, so JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function linesOf({ file, line, column, severity, code, message, fix }: Entry): string[] {
  return [`${file}:${line}:${column}: ${severity}: ${message} [${code}]`, ...(fix ? [`  fix: ${fix}`] : [])];
}

function summaryOf({ version, versionNote, files, rules, expectations, findings }: Report): string {
  const count = (severity: Entry['severity']) =>
    findings.filter((finding) => finding.severity === severity).length;
  const found = `${counted(count('error'), 'error')}, ${counted(count('warning'), 'warning')}, ${counted(count('info'), 'note')}`;
  if (version === undefined) return `${found}. The check could not finish.`;
  return `${found}. Checked ${counted(files.length, 'file')}, ${counted(rules, 'rule')} and ${counted(expectations, 'expectation')} for Claude Code ${version}${versionNote ? `, because ${versionNote}` : ''}.`;
}

export function asText(report: Report): string {
  return [...report.findings.flatMap(linesOf), summaryOf(report)].map(escapeControls).join('\n');
}

export function asJson(report: Report): string {
  return JSON.stringify(report, null, 2).split('\n').map(escapeControls).join('\n');
}
