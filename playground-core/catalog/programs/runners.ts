// Programs that run other programs or code.
import { flagsOf } from './arguments.ts';
import type { Program, Programs, Wrapper } from './program.ts';

const ANY = /^/;
const forms = (source: string) => new RegExp(`^${source}$`);
const DURATION = String.raw`\d+(\.\d+)?[smhd]?`;
const TIMEOUT_OPTIONS = String.raw`((-[ks] ?\w[\w.]*|-v|--(foreground|preserve-status|verbose|(kill-after|signal)[= ][\w.]+)) )*`;

const INTERPRETER: Program = { readOnly: false, runsCode: true };
const RUNS_CODE_LATER: Program['when'] = { autoModeDropsOpenRules: { runsCode: true } };
const KEEPS_QUOTES_LATER: Program['when'] = { denyRulesSeeUnquotedWords: { keepsQuotes: true } };

/** A wrapper that allow rules see past. It is left at the head of a command when it has an unknown option. */
const prefix = (wrapper: Wrapper, rest: Program = { readOnly: false }): Program => ({
  wrapper: { ...wrapper, dashesHide: true },
  runsCode: 'through',
  unknownOption: ([first]) => first?.startsWith('-') === true,
  ...rest,
});
const launcher = (wrapper: Wrapper, when?: Program['when']): Program => ({ wrapper, runs: 'program', when });

export const RUNNERS: Programs = {
  timeout: prefix({
    valued: '-k -s --kill-after --signal',
    operand: ANY,
    basic: forms(`${TIMEOUT_OPTIONS}${DURATION} `),
    open: forms(`${TIMEOUT_OPTIONS}(-- )?${DURATION} `),
  }),
  time: prefix({ basic: /^$/, open: /^(-p )?(-- )?$/ }),
  nohup: prefix({ basic: /^$/, open: /^(-- )?$/ }),
  nice: prefix(
    { valued: '-n', basic: /^(-n -?\d+ |-\d+ )?$/, open: /^-n -?\d+ (-- )?$/ },
    { readOnly: false, keepsQuotes: true },
  ),
  stdbuf: prefix(
    {
      valued: '-i -o -e',
      basic: /^(-[ioe][LN0-9]+ )+$/,
      checked: /^((-[ioe] ?|--(input|output|error)=)\w+ )+$/,
      open: /(?!)/,
    },
    { keepsQuotes: true },
  ),
  command: { wrapper: { basic: /^(-p+ )*(-- )?$/, open: /^(-p+ )*(-- )?$/ }, runsCode: 'through' },
  builtin: { wrapper: { basic: /^(-- )?$/ }, runsCode: 'through' },
  noglob: { wrapper: { basic: /^$/ }, runsCode: 'through' },
  env: {
    ...INTERPRETER,
    wrapper: { valued: '-u -C --unset --chdir', quoting: '-S --split-string' },
    unknownOption: (args) => args.some((arg) => /^-(?![i0vu]$)/.test(arg)),
  },
  sudo: {
    ...INTERPRETER,
    wrapper: {
      valued:
        '-u -g -h -p -r -t -C -D -R -T -U --user --group --host --prompt --role --type --close-from --chdir --chroot --command-timeout --other-user',
    },
  },
  doas: { wrapper: { valued: '-a -u -C' }, runsCode: 'through' },
  pkexec: { wrapper: { valued: '--user' } },
  exec: { wrapper: { valued: '-a' }, runs: 'text', runsCode: true, when: KEEPS_QUOTES_LATER },
  nocorrect: { wrapper: {}, runs: 'text' },
  watch: launcher({ valued: '-n --interval --equexit' }, KEEPS_QUOTES_LATER),
  setsid: launcher({}, KEEPS_QUOTES_LATER),
  ionice: launcher({ valued: '-c -n -p -P -u --class --classdata' }, KEEPS_QUOTES_LATER),
  flock: launcher(
    { valued: '-w -E --wait --timeout --conflict-exit-code', operand: ANY, quoting: '-c --command' },
    KEEPS_QUOTES_LATER,
  ),
  script: launcher({ operand: ANY, quoting: '-c --command' }),
  strace: launcher({ valued: '-a -b -e -o -p -s -u -I -O -P -X --output --trace' }),
  ltrace: launcher({ valued: '-e -l -o -p -s' }),
  taskset: launcher({ operand: /^(0x[\da-f]+|[\d,-]+)$/i }),
  chrt: launcher({ valued: '-D -P -T', operand: /^\d+$/ }),
  unshare: launcher({ valued: '-w -R -S' }),
  nsenter: launcher({ valued: '-t -S --target' }),
  xargs: {
    readOnly: flagsOf(`-0 -r -t -x -d= -E= -I= -L# -n# -P#`),
    wrapper: {
      valued: '-a -d -E -I -J -L -n -P -R -s --arg-file --delimiter --max-args --max-chars --max-procs',
    },
    runsCode: true,
  },
  eval: { runs: 'text', runsCode: true },
  'source, ., trap, alias, let, hash, enable, fc, bind, complete, compgen, mapfile, readarray': {
    runs: 'text',
  },
  node: { ...INTERPRETER, readOnlyWith: /^(-v|--version)$/ },
  'python, python3': { ...INTERPRETER, readOnlyWith: /^--version$/ },
  'deno, ruby, perl, php, npx, bunx, bash, sh, ssh': INTERPRETER,
  'python2, tsx, lua, zsh, fish, npm run, yarn run, pnpm run, bun run': { runsCode: true },
  bun: { readOnly: false, when: RUNS_CODE_LATER },
  'nodejs, dash, ksh, csh, tclsh, pwsh, powershell, osascript, parallel, busybox, su': {
    when: RUNS_CODE_LATER,
  },
  'pnpm exec, npm exec, pnpm dlx, yarn dlx, bun x, deno run': {
    when: { autoModeDropsPackageRunners: { runsCode: true } },
  },
};
