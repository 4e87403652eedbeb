import path from 'node:path';
import { parseArgs } from 'node:util';
import { checkProject, decodeSettings, EXPECTATIONS_PATH, whyNotACode } from '#core/readers';
import { versionIn } from '#core/versions';
import { SETTINGS_PATHS, type FieldPath } from '#core/view';
import { maskFor } from '../mask.ts';
import { Misuse } from '../misuse.ts';
import { exists, isFolder, readBytes, readDefinitions } from './files.ts';
import { asJson, asText, escapeControls, entryOf } from './report.ts';

const USAGE = `Usage: touchstone check [DIR] [options]

Audits the settings, skills and subagents of the project in DIR (default: the current
folder), and runs its expectations. It reads files and executes nothing.

  --expectations FILE   the expectations to run; default DIR/${EXPECTATIONS_PATH}, if it exists
  --user FILE           also apply this file as user settings
  --managed FILE        also apply this file as managed settings
  --claude-version V    answer for this release, as "claude --version" prints it; default
                        that of the expectations file, or else the newest measured
  --ignore CODE         leave out findings with this code; may be repeated
  --strict              fail on notes too
  --json                print the report as JSON

Exit code: 0 clean, 1 errors or warnings, 2 misuse.`;

const OPTIONS = {
  expectations: { type: 'string' },
  user: { type: 'string' },
  managed: { type: 'string' },
  'claude-version': { type: 'string' },
  ignore: { type: 'string', multiple: true },
  strict: { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

export function check(args: string[]): number {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const [root = '.', extra] = positionals;
  const { user, managed, 'claude-version': named } = values;
  const version = named && versionIn(named);
  if (extra !== undefined) throw new Misuse('check takes one folder. See touchstone check --help.');
  if (!isFolder(root)) throw new Misuse(`${root} is not a folder.`);
  if (named !== undefined && !version) throw new Misuse('--claude-version takes a version such as 2.1.358.');
  const unknown = values.ignore?.map(whyNotACode).find(Boolean);
  if (unknown) throw new Misuse(`--ignore: ${escapeControls(unknown)}`);

  const own = (name: string) => [path.join(root, name)].find(exists);
  const textOf = (file: string) => decodeSettings(readBytes(file));
  const given = { project: own(SETTINGS_PATHS.project), local: own(SETTINGS_PATHS.local), user, managed };
  const paths = new Map(
    Object.entries(given).flatMap(([scope, file]) => (file === undefined ? [] : [[scope, file]])),
  );
  const settings = Object.fromEntries([...paths].map(([scope, file]) => [scope, textOf(file)]));
  const expectations = values.expectations ?? own(EXPECTATIONS_PATH);
  const files = readDefinitions(root);
  const { passed, diagnostics, ...counts } = checkProject(
    { settings, files, version, expectations: expectations === undefined ? undefined : textOf(expectations) },
    values,
  );

  const fileAt = ([key, name]: FieldPath) =>
    key === 'files'
      ? path.join(root, String(name))
      : ((key === 'settings' ? paths.get(String(name)) : expectations) ?? root);
  const mask = maskFor(Object.values(settings));
  const report = {
    passed,
    version: counts.version,
    versionNote: counts.versionNote,
    files: [
      ...paths.values(),
      expectations ?? [],
      Object.keys(files).map((name) => path.join(root, name)),
    ].flat(),
    rules: counts.rules,
    expectations: counts.expectations,
    findings: diagnostics.map((diagnostic) => entryOf(fileAt(diagnostic.field), diagnostic, mask)),
  };
  console.log(values.json ? asJson(report) : asText(report));
  return passed ? 0 : 1;
}
