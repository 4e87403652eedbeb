// The answers for each release, as one report. It is what `--json` prints, and what the other formats are made from.
import { whyNotMeasured } from '#core/versions';
import type { Finding, ProjectAnswer, Sighting } from '#core/view';
import type { Mask } from '../mask.ts';

export interface Naming {
  fileOf: (sighting: Pick<Sighting, 'file' | 'field'>) => string;
  mask: Mask;
}

function placeOf(sighting: Sighting, { fileOf, mask }: Naming) {
  const { line, column, message, fix, isSafe } = sighting;
  return {
    file: fileOf(sighting),
    line,
    column,
    message: mask(message),
    fix: fix && mask(fix),
    safeFix: isSafe,
  };
}

function entryOf(finding: Finding, naming: Naming) {
  const { severity, code, title, claim, also } = finding;
  return {
    ...placeOf(finding, naming),
    severity,
    code,
    title,
    claim,
    also: also.map((one) => placeOf(one, naming)),
  };
}

/** `versions` names the releases that have the finding, where others that were checked do not. */
export type Entry = ReturnType<typeof entryOf> & { versions?: string[] };

const SEVERITIES = ['error', 'warning', 'info'];

function merged<One extends Entry>(
  answers: ProjectAnswer[],
  entriesOf: (answer: ProjectAnswer) => One[],
): One[] {
  const entries = new Map<string, { entry: One; versions: string[] }>();
  for (const answer of answers)
    for (const entry of entriesOf(answer)) {
      const key = JSON.stringify(entry);
      entries.set(key, { entry, versions: [...(entries.get(key)?.versions ?? []), answer.version] });
    }
  return [...entries.values()]
    .map(({ entry, versions }) => (versions.length < answers.length ? { ...entry, versions } : entry))
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** `asked` holds the releases that were named, which need not be measured ones. */
export function reportOf(
  all: ProjectAnswer[],
  asked: (string | undefined)[],
  given: string[],
  naming: Naming,
) {
  const answers = [...new Map(all.map((answer) => [answer.version, answer])).values()];
  const last = answers.at(-1) as ProjectAnswer;
  const notes = asked.flatMap((version) => (version && whyNotMeasured(version)) || []);
  const caveats = new Map(answers.flatMap(({ caveats }) => caveats).map((caveat) => [caveat.text, caveat]));
  return {
    passed: answers.every(({ passed }) => passed),
    version: last.version,
    versions: answers.map(({ version }) => version),
    versionNote: notes.join(', and ') || undefined,
    files: [...last.files.map((file) => naming.fileOf({ file, field: ['files', file] })), ...given],
    rules: last.rules,
    expectations: last.expectations,
    findings: merged(answers, ({ findings }) => findings.map((finding): Entry => entryOf(finding, naming))),
    silenced: merged(answers, ({ silenced }) =>
      silenced.map((one) => ({ ...entryOf(one, naming), reason: naming.mask(one.reason) })),
    ),
    caveats: [...caveats.values()]
      .filter(({ text }) => !notes.some((note) => text.includes(note)))
      .map(({ text, claim }) => ({ text: naming.mask(text), claim })),
  };
}

export type Report = ReturnType<typeof reportOf> & { fixed?: { file: string; fixes: string[] }[] };
