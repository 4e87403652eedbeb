// Programs that read, search and change files.
import { flagsOf } from './arguments.ts';
import type { Program, Programs } from './program.ts';
import {
  afterScript,
  GREP_VALUES,
  operands,
  orElse,
  searched,
  sourcesAndTarget,
  startingPoints,
  withAttached,
} from './roles.ts';
import { sedForm, sedOnlyPrints } from './sed.ts';

const named = operands();
const READER: Program = { readOnly: true, globs: true, reads: named };
const READS_LATER: Program['when'] = { checksMoreReaders: { reads: named } };
const STEERABLE: Program = { behindXargs: 'steerable' };
const STEERABLE_LATER: Program['when'] = { checksXargsTargets: STEERABLE };

/** `--files0` is short for `--files0-from`. */
const FILE_LIST = /^--files0[-a-z]*=(.+)/;
/** The ways in which an awk program runs other code. */
export const AWK_RUNS_CODE =
  /\b(system|extension)\s*\(|(?<!\|)\|([^|/{};#]*"|\s*getline)|@((load|include)\b|\w+\s*\()/;

const FIND_ACTION = /^-(delete|exec|execdir|ok|okdir|fprint|fprint0|fprintf|fls|files0-from)$/;
const RECURSIVE = /^-[a-zA-Z]*[rR]|^--recursive$/;
const RG_VALUES =
  '-e= -f= -t= -T= -g= -m= -r= -A= -B= -C= --regexp= --type= --glob= --max-count= --max-depth=';
const pastSedScript = afterScript('-e= -f= --expression= --file=');
/** An empty argument, as in BSD's `sed -i ''`, is neither the script nor a file. */
const sedFiles = (args: readonly string[]) => pastSedScript(args.filter(Boolean));

/** `-A3` is short for a flag and its number. */
const respell = (args: string[]) => args.map((arg) => arg.replace(/^(-[a-zA-Z])(\d+)$/, '$1=$2'));

const SEARCHED = orElse('.', searched(GREP_VALUES), RECURSIVE);
const GREP: Program = {
  readOnly:
    flagsOf(`-a -b -c -d= -e= -f= -h -i -l -m# -n -o -q -r -s -u -v -w -x -z -A# -B# -C# -D= -E -F -G -H
    -I -L -P -R -T -U -V -Z --extended-regexp --fixed-strings --basic-regexp --perl-regexp
    --regexp= --file= --ignore-case --no-ignore-case --word-regexp --line-regexp --null-data
    --no-messages --invert-match --version --help --max-count# --byte-offset --line-number
    --line-buffered --with-filename --no-filename --label= --only-matching --quiet --silent
    --binary-files= --text --directories= --devices= --recursive --dereference-recursive
    --include= --exclude= --exclude-from= --exclude-dir= --files-without-match
    --files-with-matches --count --initial-tab --null --before-context# --after-context#
    --context# --group-separator= --no-group-separator --color= --colour= --binary`),
  respell,
  globs: true,
  when: { checksMoreReaders: { reads: SEARCHED } },
};
const COPIER: Program = {
  readOnly: false,
  writes: sourcesAndTarget,
  reads: (args) => sourcesAndTarget(args).slice(0, -1),
  effect: 'copies',
};
const CREATOR: Program = { readOnly: false, writes: named, effect: 'creates' };

export const FILES: Programs = {
  'cat, stat, strings, hexdump, od, nl': READER,
  'head, tail': { ...READER, behindXargs: 'read-only' },
  wc: {
    ...READER,
    behindXargs: 'read-only',
    when: { checksFileOptions: { reads: withAttached(FILE_LIST) } },
  },
  diff: { ...READER, when: { checksFileOptions: { reads: withAttached(/^--(?:from|to)-file=(.+)/) } } },
  ls: { ...READER, reads: orElse('.', named) },
  cut: { ...READER, reads: operands('-d= -f= -b= -c= --delimiter= --fields= --output-delimiter=') },
  column: { ...READER, reads: operands('-s= -o= -c=') },
  tr: {
    ...READER,
    reads: (args) => named(args).slice(args.some((arg) => /^-\w*d|^--delete/.test(arg)) ? 1 : 2),
  },
  paste: { readOnly: true, reads: operands('-d= --delimiters=') },
  'cmp, tac, rev': { readOnly: true, globs: true, when: READS_LATER },
  'comm, fold, expand, unexpand, fmt, pr, tsort, numfmt': { readOnly: true, when: READS_LATER },
  'du, df, basename, dirname, realpath, readlink': { readOnly: true, globs: true },
  cd: { readOnly: (args) => args.length <= 1, globs: true, reads: orElse('~', named) },
  grep: {
    ...GREP,
    reads: orElse('.', afterScript(GREP_VALUES), RECURSIVE),
    behindXargs: 'read-only',
    when: { checksSearchOptions: { reads: SEARCHED } },
  },
  'egrep, fgrep': GREP,
  rg: {
    readOnly: flagsOf(`-a -c -d# -e= -f= -g= -h -i -l -m# -n -o -q -t= -u -v -w -A# -B# -C# -F -H -L -S -T=
    --regexp= --ignore-case --smart-case --fixed-strings --word-regexp --invert-match --count
    --files-with-matches --files-without-match --line-number --only-matching --after-context#
    --before-context# --context# --heading --no-heading --quiet --column --glob= --type=
    --type-not= --type-list --hidden --no-ignore --max-count# --max-depth# --text --follow
    --color= --json --stats --help --version --debug`),
    respell,
    reads: orElse('.', afterScript(RG_VALUES)),
    when: { ...STEERABLE_LATER, checksSearchOptions: { reads: orElse('.', searched(RG_VALUES)) } },
  },
  find: {
    ...STEERABLE,
    readOnly: (args) => !args.some((arg) => FIND_ACTION.test(arg)),
    reads: orElse('.', startingPoints),
    opaqueGlob: true,
    opaqueArgument: FIND_ACTION,
  },
  'fd, fdfind': {
    readOnly: flagsOf(`-a -c= -d# -e= -g -h -i -j# -o= -p -q -s -t= -E= -F -H -I -L -S= -V -0 -1 --hidden
    --no-ignore --type= --extension= --exclude= --max-depth# --glob --full-path --absolute-path
    --follow --ignore-case --case-sensitive --fixed-strings --size= --changed-within=
    --changed-before= --color= --print0 --max-results# --help --version`),
  },
  tree: {
    readOnly:
      flagsOf(`-a -c -d -f -g -h -i -l -n -p -q -r -s -t -u -v -x -A -C -D -F -H= -I= -J -L# -N -P= -Q -S
    -T= -U -X --dirsfirst --gitignore --noreport --prune --du --filelimit# --charset=
    --matchdirs --sort= --help --version`),
  },
  file: {
    readOnly: flagsOf(`-b -c -h -i -k -l -n -p -r -s -v -F= -L -0 --help --version --brief --exclude=
    --exclude-quiet= --separator= --mime --mime-type --mime-encoding --apple --keep-going --list
    --dereference --no-dereference --no-buffer --print0 --preserve-date --raw --special-files`),
    reads: named,
    when: STEERABLE_LATER,
  },
  sort: {
    readOnly: flagsOf(`-b -c -d -f -g -h -i -k= -m -n -r -s -t= -u -z -C -M -R -S= -V --ignore-leading-blanks
    --dictionary-order --ignore-case --general-numeric-sort --ignore-nonprinting --month-sort
    --human-numeric-sort --numeric-sort --random-sort --reverse --sort= --version-sort
    --batch-size# --check --key= --merge --stable --buffer-size= --field-separator= --parallel#
    --unique --zero-terminated --help --version`),
    reads: named,
    when: { ...STEERABLE_LATER, checksFileOptions: { reads: withAttached(FILE_LIST) } },
  },
  uniq: {
    readOnly: (args) =>
      args.every((arg, index) => arg.startsWith('-') || /^-[fsw]$/.test(args[index - 1] ?? '')),
    reads: named,
    when: STEERABLE_LATER,
  },
  base64: {
    readOnly: flagsOf(`-b# -d -h -i= -w# -D --decode --ignore-garbage --wrap# --help --version`),
    reads: named,
    when: STEERABLE_LATER,
  },
  'md5sum, sha1sum, sha256sum': {
    ...READER,
    readOnly: flagsOf(`-b -c -t -w -z --binary --check --tag --text --zero --ignore-missing --quiet --status
    --strict --warn --help --version`),
  },
  jq: {
    ...STEERABLE,
    readOnly: (args) => args.some((arg) => !arg.startsWith('-')) && !/\benv\b|\$ENV/.test(args.join(' ')),
    reads: afterScript('-f= --from-file= --indent='),
    opaqueArgument:
      /^(-[fL]|--(from-file|rawfile|slurpfile|library-path))|\b(system\s*\(|import\s|include\s)/,
  },
  awk: {
    readOnly: false,
    reads: afterScript('-F= -v= -e= -f='),
    opaqueArgument: new RegExp(`^(-[fEil]|--(file|exec|include|load))|${AWK_RUNS_CODE.source}`),
    when: STEERABLE_LATER,
  },
  'gawk, ln': { readOnly: false, when: STEERABLE_LATER },
  'mawk, nawk': { when: STEERABLE_LATER },
  sed: {
    readOnly: (args) => sedOnlyPrints(args) && !args.join().includes('$'),
    reads: sedFiles,
    writes: (args) => (sedForm(args) === 'prints' ? undefined : sedFiles(args)),
    acceptEdits: true,
  },
  mkdir: { ...CREATOR, effect: 'makes-folders', acceptEdits: true },
  touch: {
    ...CREATOR,
    acceptEdits: 'unwrapped',
    when: { acceptEditsAllowsWrappedTouch: { acceptEdits: true } },
  },
  tee: {
    readOnly: false,
    effect: 'creates',
    when: {
      checksTeeTargets: {
        writes: (args) => named(args).filter((path) => !/^\/dev\/(null|stdout|stderr)$/.test(path)),
      },
    },
  },
  cp: { ...COPIER, acceptEdits: true },
  mv: { ...COPIER, acceptEdits: false, when: { acceptEditsAllowsMove: { acceptEdits: true } } },
  'rm, rmdir': { readOnly: false, writes: named, effect: 'removes', acceptEdits: true },
};
