// Shell built-ins, and programs that report on the machine.
import { flagsOf, UNKNOWN, type Arguments } from './arguments.ts';
import type { Programs } from './program.ts';
import { hasNone } from './roles.ts';

const eachOperand = (form: RegExp) => (read: Arguments) =>
  read.operands.every((operand) => form.test(operand));

export const SYSTEM: Programs = {
  'type, cal, uptime, id, groups, uname, nproc, free, locale, sleep, true, false, seq, expr': {
    readOnly: true,
  },
  echo: { readOnly: true, globs: true, behindXargs: 'read-only' },
  printf: {
    readOnly: ([format = '']) => !format.startsWith('-') || format === '--',
    behindXargs: 'read-only',
  },
  test: {
    readOnly: (args) => !args.some((arg) => /^(-[vRao]|-[-\d].*)$/.test(arg)),
    comparesNumbers: true,
    opaqueArgument: /^=$/,
  },
  '[': {
    readOnly: (args) => !args.some((arg) => /^-[vRao]$/.test(arg)),
    comparesNumbers: true,
    isSyntax: true,
  },
  '[[': { readOnly: true, comparesNumbers: true, isSyntax: true },
  export: { readOnly: false, isSyntax: 'declaration', opaqueArgument: new RegExp(UNKNOWN) },
  unset: { readOnly: false, isSyntax: true },
  'declare, local, readonly, typeset': { isSyntax: 'declaration' },
  history: { readOnly: (args) => /^\d*$/.test(args.join(' ')) },
  'pwd, whoami': { readOnly: false, readOnlyWith: /^$/ },
  arch: { readOnly: false, readOnlyWith: /^(--help)?$/ },
  ip: { readOnly: false, readOnlyWith: /^addr$/ },
  claude: { readOnly: false, readOnlyWith: /^(-h|--help)$/ },
  pyright: { when: { pyrightIsReadOnly: { readOnlyWith: /^/ } } },
  ifconfig: { readOnly: (args) => /^([a-zA-Z][\w.-]*)?$/.test(args.join(' ')) },
  date: {
    readOnly: flagsOf(`-d= -r= -u -I -R --utc --universal --date= --debug --rfc-email --rfc-3339= --reference=
    --help --version`),
    operands: eachOperand(/^\+/),
  },
  hostname: {
    readOnly:
      flagsOf(`-a -d -f -h -i -s -v -A -I -V --version --help --alias --all-fqdns --domain --fqdn --long
    --ip-address --all-ip-addresses --short`),
    operands: hasNone,
  },
  which: { readOnly: flagsOf(`-a -p -s -v -w -V --version --help`) },
  ps: {
    readOnly:
      flagsOf(`--version -a -c -d -e -f -g= -j -l -m -n= -p= -q= -s= -t= -u= -w -y -A -C= -F -G= -H -L -N -T -U= -V
    --help`),
    operands: eachOperand(/^([a-df-zA-Z]+|\d+)$/),
  },
  pgrep: {
    readOnly:
      flagsOf(`-a -c -d= -f -g= -i -l -n -o -r= -s= -t= -u= -v -w -x -F= -G= -L -O= -P= -U= -V --delimiter=
    --list-name --list-full --inverse --lightweight --count --full --pgroup= --group=
    --ignore-case --newest --oldest --older= --parent= --session= --terminal= --euid= --uid=
    --exact --pidfile= --logpidfile --runstates= --ns= --nslist= --help --version`),
  },
  lsof: {
    readOnly:
      flagsOf(`-a -b -c= -d= -e= -g -h -i -k= -l -n -o -p= -r -s -t -u= -v -x -A= -C -E -F -H -K -L -N -O
    -P -Q -R -S -T -U -V -X`),
  },
  netstat: { readOnly: flagsOf(`-a -f= -g -i -l -m -n -r -s -v -I= -L`) },
  ss: {
    readOnly:
      flagsOf(`-a -b -d -e -f= -h -i -l -m -n -o -p -s -t -u -w -x -z -A= -E -H -M -O -S -V -Z -0 -4 -6
    --help --version --numeric --all --listening --options --extended --memory --processes
    --info --tipcinfo --summary --tos --cgroup --bpf --events --context --contexts --ipv4 --ipv6
    --packet --tcp --mptcp --sctp --udp --dccp --raw --unix --tipc --vsock --family= --no-header
    --oneline --inet-sockopt --query= --socket=`),
    operands: eachOperand(/^\d+$/),
  },
  man: {
    readOnly: flagsOf(`-a -d -f -h -k -s= -w -S= --all --apropos --whatis`),
    operands: eachOperand(/^[^/]*$/),
    when: { checksXargsTargets: { behindXargs: 'steerable' } },
  },
  help: { readOnly: flagsOf(`-d`), operands: eachOperand(/^[^/]*$/) },
  tput: { readOnly: flagsOf(`-x -T= -V`) },
  'docker logs': { readOnly: flagsOf(`-f -n= -t --follow --tail= --since= --until= --timestamps --details`) },
  'docker inspect': { readOnly: flagsOf(`-f= -s --format= --type= --size`) },
  'docker ps, docker images': {
    readOnly: (args) => !args.some((arg) => /^(-H|-c$|--(host|context|config|url|connection))/.test(arg)),
  },
  [`ack, ag, aws, bat, bc, cargo, chmod, clear, cloc, curl, dd, dig, docker, gcloud, gh, go, gzip, host, htop, iconv,
    install, java, join, kill, kubectl, less, make, mktemp, more, mount, nm, npm, nslookup, ping, pip, pnpm, printenv,
    psql, pushd, read, set, sha512sum, shasum, shuf, split, tar, terraform, top, truncate, tsc, unzip, uv, wait, wget,
    who, xxd, yarn, yes, yq, zcat`]: { readOnly: false },
};
