import path from 'node:path';
import { parseArgs } from 'node:util';
import { EXPECTATIONS_PATH, questionFields } from '#core/readers';
import { SETTINGS_PATHS } from '#core/view';
import { Misuse } from '../misuse.ts';
import { exists, isFolder } from './files.ts';
import { inspect } from './inspect.ts';
import { asJson, asText } from './report.ts';

const USAGE = `Usage: touchstone check [DIR] [options]

Audits the settings, skills and subagents of the project in DIR (default: the current
folder), and runs its expectations. It reads files and executes nothing.

  --expectations FILE   the expectations to run; default DIR/${EXPECTATIONS_PATH}, if it exists
  --user FILE           also apply this file as user settings
  --managed FILE        also apply this file as managed settings
  --claude-version V    answer for this Claude Code version; default that of the
                        expectations file, or else the newest measured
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
  const { user, managed, 'claude-version': version } = values;
  if (extra !== undefined) throw new Misuse('check takes one folder. See touchstone check --help.');
  if (!isFolder(root)) throw new Misuse(`${root} is not a folder.`);
  if (!questionFields.version.safeParse(version).success)
    throw new Misuse('--claude-version takes a version such as 2.1.358.');

  const own = (name: string) => [path.join(root, name)].find(exists);
  const given = { project: own(SETTINGS_PATHS.project), local: own(SETTINGS_PATHS.local), user, managed };
  const settings = Object.fromEntries(Object.entries(given).filter(([, file]) => file !== undefined));
  const report = inspect({
    root,
    settings,
    expectations: values.expectations ?? own(EXPECTATIONS_PATH),
    version,
  });

  const findings = report.findings.filter(({ code }) => !values.ignore?.includes(code));
  const passed = findings.every(({ severity }) => severity === 'info' && !values.strict);
  console.log(values.json ? asJson({ passed, ...report, findings }) : asText({ ...report, findings }));
  return passed ? 0 : 1;
}
