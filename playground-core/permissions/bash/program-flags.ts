/** Programs that are read-only with some flags only, in the notation of `flags.ts`. */
export const PROGRAM_FLAGS = {
  grep: `-a -b -c -d= -e= -f= -h -i -l -m# -n -o -q -r -s -u -v -w -x -z -A# -B# -C# -D= -E -F -G -H
    -I -L -P -R -T -U -V -Z --extended-regexp --fixed-strings --basic-regexp --perl-regexp
    --regexp= --file= --ignore-case --no-ignore-case --word-regexp --line-regexp --null-data
    --no-messages --invert-match --version --help --max-count# --byte-offset --line-number
    --line-buffered --with-filename --no-filename --label= --only-matching --quiet --silent
    --binary-files= --text --directories= --devices= --recursive --dereference-recursive
    --include= --exclude= --exclude-from= --exclude-dir= --files-without-match
    --files-with-matches --count --initial-tab --null --before-context# --after-context#
    --context# --group-separator= --no-group-separator --color= --colour= --binary`,
  rg: `-a -c -d# -e= -f= -g= -h -i -l -m# -n -o -q -t= -u -v -w -A# -B# -C# -F -H -L -S -T=
    --regexp= --ignore-case --smart-case --fixed-strings --word-regexp --invert-match --count
    --files-with-matches --files-without-match --line-number --only-matching --after-context#
    --before-context# --context# --heading --no-heading --quiet --column --glob= --type=
    --type-not= --type-list --hidden --no-ignore --max-count# --max-depth# --text --follow
    --color= --json --stats --help --version --debug`,
  fd: `-a -c= -d# -e= -g -h -i -j# -o= -p -q -s -t= -E= -F -H -I -L -S= -V -0 -1 --hidden
    --no-ignore --type= --extension= --exclude= --max-depth# --glob --full-path --absolute-path
    --follow --ignore-case --case-sensitive --fixed-strings --size= --changed-within=
    --changed-before= --color= --print0 --max-results# --help --version`,
  tree: `-a -c -d -f -g -h -i -l -n -p -q -r -s -t -u -v -x -A -C -D -F -H= -I= -J -L# -N -P= -Q -S
    -T= -U -X --dirsfirst --gitignore --noreport --prune --du --filelimit# --charset=
    --matchdirs --sort= --help --version`,
  file: `-b -c -h -i -k -l -n -p -r -s -v -F= -L -0 --help --version --brief --exclude=
    --exclude-quiet= --separator= --mime --mime-type --mime-encoding --apple --keep-going --list
    --dereference --no-dereference --no-buffer --print0 --preserve-date --raw --special-files`,
  sort: `-b -c -d -f -g -h -i -k= -m -n -r -s -t= -u -z -C -M -R -S= -V --ignore-leading-blanks
    --dictionary-order --ignore-case --general-numeric-sort --ignore-nonprinting --month-sort
    --human-numeric-sort --numeric-sort --random-sort --reverse --sort= --version-sort
    --batch-size# --check --key= --merge --stable --buffer-size= --field-separator= --parallel#
    --unique --zero-terminated --help --version`,
  base64: `-b# -d -h -i= -w# -D --decode --ignore-garbage --wrap# --help --version`,
  md5sum: `-b -c -t -w -z --binary --check --tag --text --zero --ignore-missing --quiet --status
    --strict --warn --help --version`,
  date: `-d= -r= -u -I -R --utc --universal --date= --debug --rfc-email --rfc-3339= --reference=
    --help --version`,
  hostname: `-a -d -f -h -i -s -v -A -I -V --version --help --alias --all-fqdns --domain --fqdn --long
    --ip-address --all-ip-addresses --short`,
  which: `-a -p -s -v -w -V --version --help`,
  ps: `--version -a -c -d -e -f -g= -j -l -m -n= -p= -q= -s= -t= -u= -w -y -A -C= -F -G= -H -L -N -T -U= -V
    --help`,
  pgrep: `-a -c -d= -f -g= -i -l -n -o -r= -s= -t= -u= -v -w -x -F= -G= -L -O= -P= -U= -V --delimiter=
    --list-name --list-full --inverse --lightweight --count --full --pgroup= --group=
    --ignore-case --newest --oldest --older= --parent= --session= --terminal= --euid= --uid=
    --exact --pidfile= --logpidfile --runstates= --ns= --nslist= --help --version`,
  lsof: `-a -b -c= -d= -e= -g -h -i -k= -l -n -o -p= -r -s -t -u= -v -x -A= -C -E -F -H -K -L -N -O
    -P -Q -R -S -T -U -V -X`,
  netstat: `-a -f= -g -i -l -m -n -r -s -v -I= -L`,
  ss: `-a -b -d -e -f= -h -i -l -m -n -o -p -s -t -u -w -x -z -A= -E -H -M -O -S -V -Z -0 -4 -6
    --help --version --numeric --all --listening --options --extended --memory --processes
    --info --tipcinfo --summary --tos --cgroup --bpf --events --context --contexts --ipv4 --ipv6
    --packet --tcp --mptcp --sctp --udp --dccp --raw --unix --tipc --vsock --family= --no-header
    --oneline --inet-sockopt --query= --socket=`,
  man: `-a -d -f -h -k -s= -w -S= --all --apropos --whatis`,
  help: `-d`,
  tput: `-x -T= -V`,
  'docker logs': `-f -n= -t --follow --tail= --since= --until= --timestamps --details`,
  'docker inspect': `-f= -s --format= --type= --size`,
  xargs: `-0 -r -t -x -d= -E= -I= -L# -n# -P#`,
};
