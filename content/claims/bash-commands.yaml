- id: bash-exact-rule
  statement: 'A Bash rule with no wildcard does not cover extra arguments: `Bash(npm test)` allows `npm test`, but not `npm test --watch`.'
  asked: [allowed command still asks when it has a flag, allow a command with any arguments, exact match permission for a shell command, bash permission syntax, asks again whenever the arguments change, settings.local.json fills up with one-off entries, saved approval is too specific]
  probe: bash-rule-forms
  expect:
    exact: { decision: allow }
    longer: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wildcard-rule
  statement: 'In a Bash rule, `*` stands for text of any length, spaces included, at the start, in the middle or at the end: `Bash(docker * ps)` matches `docker compose -f a.yml ps`. A final `:*` matches whole words and makes an earlier `*` literal, so the deny rule `Bash(git * push:*)` does not stop `git -C src push`.'
  asked: [how do I allow all npm commands, bash permission pattern syntax, asterisk in the middle of a command pattern, glob in allowed bash commands, wildcard permission not working, whitelist a shell command, permit every git subcommand, can I use regex in Bash rules, trust anything starting with uv run or docker compose, match any parameters]
  probe: bash-rule-forms
  expect:
    trailing: { decision: allow }
    middle: { decision: allow }
    middle-missed: { decision: ask }
    leading: { decision: allow }
    half-word: { decision: ask }
    star-before-colon-star: { decision: ask }
    literal-star: { decision: allow }
    star-before-colon-star-denied: { decision: allow }
    middle-denied: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wildcard-word-boundary
  statement: "`Bash(cargo *)` matches a bare `cargo`, but not `cargo-watch`. Without the space, `Bash(go*)` matches `gofmt` too."
  asked: [space before the asterisk matters, rule matches a longer program name, does the wildcard match the command with no arguments, rule allows more than I meant, ls* also matches lsof, Bash(git*) vs Bash(git *), whitespace before the star]
  probe: bash-rule-forms
  expect:
    bare: { decision: allow }
    longer-name: { decision: ask }
    no-space: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-colon-star-is-a-prefix
  statement: A Bash rule that ends in `:*` matches whole words only. `Bash(pnpm run test:*)` matches `pnpm run test` but not `pnpm run test:unit`, and `Bash(make docs-:*)` does not match `make docs-build`.
  asked: [colon star or space star, npm script with a colon still asks, prefix rule not matching, legacy colon wildcard syntax, allow all test scripts, what does :* mean, Bash(git:*) vs Bash(git *), build:prod or lint:fix not covered, is the colon syntax deprecated]
  probe: bash-rule-forms
  expect:
    prefix: { decision: allow }
    half-word: { decision: ask }
    script: { decision: allow }
    script-name: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: '`:*` matches any command that starts with the text before it.'

- id: bash-colon-star-only-at-end
  statement: 'In a Bash rule that does not end in `:*`, a `:*` in the middle is a literal colon and a wildcard: `Bash(pip:* list)` does not match `pip -v list`.'
  asked: [colon star in the middle of a pattern, pattern with a colon never matches, text after the colon wildcard, The :* pattern must be at the end, arguments following colon asterisk, misplaced :* in a rule]
  probe: bash-rule-forms
  expect:
    colon-inside: { decision: ask }
    literal-colon: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.251: A rule with `:*` before its end matches nothing, not even a command with the colon.

- id: bash-rules-are-case-sensitive
  statement: 'Bash rules are case-sensitive: `Bash(npm test)` does not match `npm TEST`.'
  asked: [uppercase command not matched, does capitalisation matter in a shell permission, case insensitive bash pattern]
  probe: bash-rule-forms
  expect:
    exact: { decision: allow }
    upper-case: { decision: ask }

- id: bash-rule-with-operator
  statement: The rule `Bash(cd api && pnpm build)` allows that whole line, but neither `pnpm build` alone nor the line with `&& ls` added. `Bash(gradle build && *)` does not allow `gradle build && pnpm lint`, and `Bash(make a | make b)` does not even allow its own pipeline.
  asked: [allow a chained command in one rule, allow rule with a pipe does not work, compound command in the allow list, "&& in a permission pattern", Bash(cd * && *) never matches, whitelist a whole one-liner, wildcard does not cross shell operators]
  probe: bash-rule-forms
  expect:
    whole-line: { decision: allow }
    half: { decision: ask }
    operator-and-wildcard: { decision: ask }
    longer-line: { decision: ask }
    whole-pipeline: { decision: ask }

- id: bash-each-part-needs-a-rule
  statement: 'Claude Code splits a line at `&&`, `||`, `;`, `|` and line breaks, and checks each command on its own. So `Bash(npm test)` does not allow `npm test && terraform apply`.'
  asked: [allowed command still asks for permission, compound command keeps prompting, piped commands ask even though allowed, chained commands ignore my allow list, too many bash permission prompts, can a second command sneak past an allow rule, This Bash command contains multiple operations, The following part requires approval, piping into tee or awk needs confirmation, git add && git commit asks, are subcommands evaluated separately, command injection through chaining]
  probe: bash-rule-forms
  expect:
    both-allowed: { decision: allow }
    two-lines: { decision: allow }
    and: { decision: ask }
    or: { decision: ask }
    semicolon: { decision: ask }
    pipe: { decision: ask }
    line-break: { decision: ask }
    or-allowed: { decision: allow }
    semicolon-allowed: { decision: allow }
    pipe-allowed: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wrappers-are-stripped
  statement: '`Bash(npm *)` still allows `npm test` behind `timeout 30`, `time`, `nice`, `nohup`, `stdbuf -oL`, `command` or a bare `xargs`. It does not behind `env`, `sudo`, `xargs -n1` or `bash -c`, or as `/usr/bin/npm test`.'
  asked: [allow rule ignored with sudo in front, full path to the binary asks for permission, command wrapper prompts, does timeout need its own permission, bash -c always asks, same tool through node_modules/.bin or .venv/bin is not matched, sh -c defeats my whitelist, absolute executable path treated as a different command]
  probe: bash-wrappers
  expect:
    timeout: { decision: allow }
    time: { decision: allow }
    nice: { decision: allow }
    nohup: { decision: allow }
    command: { decision: allow }
    xargs: { decision: allow }
    stdbuf: { decision: allow }
    xargs-flag: { decision: ask }
    env: { decision: ask }
    sudo: { decision: ask }
    bash-c: { decision: ask }
    path: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-prefix-goes-in-the-rule
  statement: An allow rule can include a prefix, as `Bash(DEBUG=1 make *)`, `Bash(sudo apt *)` and `Bash(env mvn *)` do. The value counts, so the first does not allow `DEBUG=2 make build`.
  asked: [how do I allow a command with an environment variable in front, allow sudo commands, permission pattern for env var prefix, whitelist PYTHONPATH=. pytest, rule for RAILS_ENV=test bundle exec, permit sudo systemctl]
  probe: bash-wrappers
  expect:
    written-assignment: { decision: allow }
    written-sudo: { decision: allow }
    written-env: { decision: allow }
    other-value: { decision: ask }

- id: bash-xargs-with-writers-prompts
  statement: '`Bash(rm *)` does not allow `xargs rm`, although `Bash(npm *)` allows `xargs npm test`.'
  asked: [xargs rm asks for permission, delete files through xargs]
  probe: bash-wrappers
  expect:
    xargs-rm: { decision: ask }
    rm: { decision: allow }
    xargs: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: An `xargs` without flags is stripped, with no exception for the command after it.
  earlier:
    2.1.251: "`Bash(rm *)` allows `xargs rm`."

- id: bash-safe-variables-are-stripped
  statement: '`Bash(npm *)` allows `npm test` behind some well-known variables, such as `CI=1`, `NODE_ENV=test`, `NO_COLOR=1` and `TZ=UTC`. Behind `DEBUG=1`, or a quoted value such as `NODE_ENV="test"`, the command prompts.'
  asked: [environment variable prefix breaks the allow rule, env var before the command asks for permission, inline variable assignment not matched, which env vars are safe, FOO=bar command keeps prompting, PYTHONPATH in front of pytest needs approval, MSYS_NO_PATHCONV=1 command ignores my rule, KEY=value before an allowed program, AWS_PROFILE prefix not matched]
  probe: bash-wrappers
  expect:
    ci: { decision: allow }
    node-env: { decision: allow }
    two-variables: { decision: allow }
    debug: { decision: ask }
    quoted: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-locale-values-are-checked
  statement: '`Bash(npm *)` allows `npm test` behind `LANG=C` or `LANG=en_US.UTF-8`, but not behind `LANG=zh_CN.GBK`.'
  asked: [locale prefix asks for permission, LANG with a non-UTF-8 encoding]
  probe: bash-wrappers
  expect:
    c-locale: { decision: allow }
    utf-8: { decision: allow }
    gbk: { decision: ask }
  earlier:
    2.1.251: Allow rules see past `LANG=zh_CN.GBK` too.

- id: bash-variables-prompt
  statement: A command with an unknown variable, such as `npm run $TARGET`, prompts under `Bash(npm *)`, also if the variable is in double quotes or set by a `for` loop. `npm run $HOME` runs, though `npm run ${HOME}` prompts.
  asked: [Contains simple_expansion, dollar sign in a command asks for permission, shell variable expansion always prompts, for loop asks every time, environment variable in arguments not auto approved, "Command contains ${} parameter substitution", Contains expansion, curl with $TOKEN needs confirmation, Shell expansion syntax in paths requires manual approval]
  probe: bash-unchecked-lines
  expect:
    variable: { decision: ask }
    quoted: { decision: ask }
    braces: { decision: ask }
    loop: { decision: ask }
    home: { decision: allow }
    loop-control: { decision: allow }

- id: bash-assignment-copies-shell-variable
  statement: Under `Bash(npm test *)`, `npm test; rc=$?` and `who=$USER; npm test` run, once the session has run a command. With `who="$USER"` or `who=$OWNER`, the line prompts.
  asked: [saving the exit status prompts, copy one variable to another]
  expect:
    exit-status: { decision: allow }
    user: { decision: allow }
    quoted: { decision: ask }
    own-variable: { decision: ask }

- id: bash-assigned-variables-prompt
  statement: '`task=build; npm run $task` prompts under `Bash(npm *)`, although the line itself sets the variable to fixed text.'
  asked: [variable defined in the same command still asks, set a variable then use it, more prompts for variables after an upgrade]
  probe: bash-unchecked-lines
  expect:
    assigned: { decision: ask }
    assigned-unused: { decision: allow }
  earlier:
    2.1.251: The variable is replaced by its text, and the rules are matched against the result.

- id: bash-substitutions-prompt
  statement: '`npm run $(npm prefix)` and `npm run <(npm ls)` prompt because of the substitution, although `Bash(npm *)` matches both commands. One inside longer quoted text can run: `echo "root: $(npm prefix)"` does, if rules allow both commands.'
  asked: [command substitution asks for permission, Contains command_substitution, dollar parentheses always prompt, process substitution needs approval, nested command not auto approved, Command contains $() command substitution, make -j$(nproc) needs confirmation, backticks trigger a warning, $(date) or $(pwd) defeats my whitelist]
  probe: bash-unchecked-lines
  expect:
    bare: { decision: ask }
    whole-argument: { decision: ask }
    process: { decision: ask }
    in-text: { decision: allow }
    in-text-unmatched: { decision: ask }

- id: bash-subshells-prompt
  statement: "`(npm test)` prompts under `Bash(npm *)` because of the parentheses, although `npm test` runs."
  asked: [subshell asks for permission, brackets around a command, shell operators that require approval, Contains subshell, (cd dir && make) needs confirmation, grouped commands are not auto accepted]
  probe: bash-unchecked-lines
  expect:
    subshell: { decision: ask }
    control: { decision: allow }

- id: bash-unchecked-syntax-prompts
  statement: "`Bash(npm *)` does not allow `npm` inside `{ …; }`, `case` or a function. Nor does it allow a command with an unquoted `{a,b}`, a backslash before a space, `2>/dev/null` between its arguments or a dangling `&&`."
  asked: [brace expansion asks for permission, path with an escaped space prompts, backslash-escaped whitespace, shell function needs approval, command cannot be parsed, folder name with spaces needs approval each time, Unhandled node type, cannot be statically analyzed, mkdir with curly braces]
  probe: bash-unchecked-lines
  expect:
    group: { decision: ask }
    case: { decision: ask }
    function: { decision: ask }
    brace-expansion: { decision: ask }
    backslash: { decision: ask }
    early-redirect: { decision: ask }
    unfinished: { decision: ask }
    control: { decision: allow }

- id: bash-here-documents
  statement: 'Under a rule such as `Bash(npm *)`, a here-document prompts if its marker is unquoted (`<<EOF`) or has a pipe after it. With `<<''EOF''`, plain text usually runs, also as `-m "$(cat <<''EOF'' …)"`, but code such as `{''a'': 1}` can still prompt.'
  asked: [heredoc asks for permission, multi-line commit message prompts, git commit not auto approved, inline script with EOF needs approval, gh pr create with a long body needs confirmation, python3 <<EOF is never auto accepted, commits ask although git commit is whitelisted]
  probe: bash-unchecked-lines
  expect:
    quoted-marker: { decision: allow }
    message: { decision: allow }
    unquoted-marker: { decision: ask }
    piped-document: { decision: ask }
    document-with-code: { decision: ask }

- id: bash-opaque-commands-prompt
  statement: '`source`, `watch`, `find -exec`, `find -delete` and an `awk` program that calls `system` prompt even under a wildcard rule for the program, such as `Bash(find *)`.'
  asked: [find exec asks although find is allowed, activate a virtualenv without a prompt, source command always needs approval, cannot be auto-allowed by a prefix rule, source .venv/bin/activate asks each time, evaluates arguments as shell code, sourcing nvm.sh or .bashrc needs confirmation]
  probe: bash-unchecked-lines
  expect:
    source: { decision: ask }
    watch: { decision: ask }
    find-exec: { decision: ask }
    find-delete: { decision: ask }
    awk-system: { decision: ask }
    awk-control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-exact-rule-allows-unchecked-line
  statement: "The exact rules `Bash(npm run $TASK)` and `Bash(find build -delete)` allow those lines, which `Bash(npm *)` and `Bash(find *)` do not. The rule must be the whole line, and this does not work for some others, such as `npm start &` and `(npm test)`."
  asked: [how do I allow a command that always prompts, approve one fixed command with a variable, allow find delete, paste the literal line into the allow list, whitelist verbatim when the star fails, workaround for a safety warning on one known command]
  probe: bash-unchecked-lines
  expect:
    exact-variable: { decision: allow }
    exact-find: { decision: allow }
    variable: { decision: ask }
    find-delete: { decision: ask }
    exact-in-longer-line: { decision: ask }
    exact-background: { decision: ask }
    exact-subshell: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-background-prompts
  statement: '`npm start &` prompts under `Bash(npm *)`, and even under the exact rule `Bash(npm start &)`.'
  asked: [background process asks for permission, ampersand at the end of a command, start a dev server without a prompt, background operator, npm run dev & needs confirmation, trailing & cannot be whitelisted, detaching a job asks each time]
  probe: bash-unchecked-lines
  expect:
    background: { decision: ask }
    control: { decision: allow }
    exact-background: { decision: ask }

- id: bash-long-commands-prompt
  statement: "A wildcard rule for a program, such as `Bash(npm *)`, does not allow a command of over 10,000 characters: it prompts."
  asked: [very long command asks for permission, maximum command length, big inline script needs approval, Command too long to parse, huge one-liner not auto accepted, size limit for permission matching]
  expect:
    lengths: { decisions: [ allow, ask ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-read-only-commands
  statement: Read-only commands such as `ls`, `cat`, `grep`, `find`, `sort`, `jq`, `docker ps` and `git status` need no rule inside the project, in their simple forms. `env`, `awk`, `npm ls` and `gh pr view` prompt.
  asked: [which commands run without permission, command ran without asking me, list of auto approved commands, safe commands allowed by default, do I need to allow ls and cat, built-in allow list, are head tail wc and pwd free to run, git diff executed with no confirmation, harmless inspection commands, what shell commands are trusted out of the box]
  probe: bash-read-only
  expect:
    ls: { decision: allow }
    cat: { decision: allow }
    head: { decision: allow }
    tail: { decision: allow }
    wc: { decision: allow }
    sort: { decision: allow }
    stat: { decision: allow }
    grep: { decision: allow }
    rg: { decision: allow }
    find: { decision: allow }
    jq: { decision: allow }
    sed: { decision: allow }
    echo: { decision: allow }
    pwd: { decision: allow }
    whoami: { decision: allow }
    date: { decision: allow }
    lsof: { decision: allow }
    ps: { decision: allow }
    which: { decision: allow }
    docker-ps: { decision: allow }
    node-version: { decision: allow }
    git-status: { decision: allow }
    git-log: { decision: allow }
    git-diff: { decision: allow }
    git-show: { decision: allow }
    git-branch: { decision: allow }
    env: { decision: ask }
    awk: { decision: ask }
    npm-ls: { decision: ask }
    gh: { decision: ask }
    npm-version: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-read-only-flags
  statement: 'Some harmless spellings of a read-only command prompt: `git log -n5` (though `git log -n 5` runs), `git -C src status`, `git --no-pager log`, `grep ''end$''` and `sed -n ''/a/p''`. So do forms that write, such as `sort -o` and `git branch topic`.'
  asked: [git -C asks for permission, git log prompts with some options, sed asks though it only prints, grep with a regex needs approval, safe command with a flag prompts, no-pager makes git need approval, viewing history needs confirmation, innocent option flagged as unsafe]
  probe: bash-read-only
  expect:
    spaced-number: { decision: allow }
    joined-number: { decision: ask }
    git-c: { decision: ask }
    no-pager: { decision: ask }
    new-branch: { decision: ask }
    dollar-pattern: { decision: ask }
    sort-output: { decision: ask }
    sed-pattern: { decision: ask }

- id: bash-read-only-globs
  statement: 'With the unquoted glob `src/*.ts`, `ls`, `cat` and `grep` still need no rule, but `rg`, `sort` and `git log` prompt.'
  asked: [ripgrep asks for permission with a wildcard, file pattern makes a safe command prompt, asterisk in a file argument, rg over *.py needs confirmation, shell globbing loses auto approval, should I quote the pattern]
  probe: bash-read-only
  expect:
    ls-glob: { decision: allow }
    cat-glob: { decision: allow }
    grep-glob: { decision: allow }
    rg-glob: { decision: ask }
    sort-glob: { decision: ask }
    git-glob: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-read-only-wrappers
  statement: '`timeout 5 ls` and `command ls` need no rule, but `time ls`, `nice ls` and `nohup ls` prompt.'
  asked: [timing a safe command asks for permission, read-only command behind a wrapper]
  probe: bash-read-only
  expect:
    timeout: { decision: allow }
    command: { decision: allow }
    time: { decision: ask }
    nice: { decision: ask }
    nohup: { decision: ask }
  earlier:
    2.1.251: A read-only command prompts behind `timeout` too.

- id: bash-pyright-prompts
  statement: '`pyright` needs an allow rule: it is not a built-in read-only command.'
  asked: [pyright started asking for permission, python type checker prompts after an upgrade]
  probe: bash-read-only
  expect:
    pyright: { decision: ask }
    ls: { decision: allow }
  earlier:
    2.1.251: "`pyright` runs without a prompt."

- id: bash-read-only-needs-plain-line
  statement: Where an app answers the prompts, a read-only command needs an allow rule if its line has a comment, a line break between commands, `$HOME`, a prefix such as `CI=1` or `time`, a loop or an `if`. So `CI=1 npm test | tail -n 5` needs `Bash(tail *)` as well as `Bash(npm *)`.
  asked: [ls asks for permission in the Agent SDK, canUseTool called for safe commands, more prompts after an upgrade, multi-line command needs approval, echo or tail prompts only sometimes]
  probe: bash-plain-lines
  expect:
    plain: { decision: allow }
    comment: { decision: ask }
    line-break: { decision: ask }
    variable: { decision: ask }
    assignment: { decision: ask }
    time: { decision: ask }
    loop: { decision: ask }
    if: { decision: ask }
    ruled-comment: { decision: allow }
    ruled-reader: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: The read-only commands run without a prompt in every mode, with five listed exceptions that include none of these.
  earlier:
    2.1.251: 'Lines such as `ls # check` and `CI=1 npm test | tail -n 5` need no rule for the read-only command.'
  inTerminal: 'Lines such as `ls # check` and `CI=1 npm test | tail -n 5` need no rule for the read-only command.'

- id: bash-unplain-line-denied-in-auto-mode
  statement: 'Where an app answers the prompts, a comment can make `auto` mode refuse a read-only line without asking the classifier: `ls` runs, but `ls # check` is refused.'
  asked: [auto mode denies a harmless ls in the SDK, safe command with a comment rejected]
  probe: bash-plain-lines-in-auto-mode
  expect:
    comment: { decision: deny }
    plain: { decision: allow }
    not-read-only: { decision: classifier }
  earlier:
    2.1.251: The line runs, like any other read-only one.
  inTerminal: The line runs, like any other read-only one.

- id: bash-plain-line-needs-host-app
  statement: 'The read-only line `ls # check` prompts when an app answers the prompts through `--permission-prompt-tool stdio`. In a plain `claude -p` run it needs no rule, although `ls 2>/dev/null # check`, with a redirect as well as a comment, is refused there.'
  asked: [prompts in the SDK but not in the CLI, same command behaves differently in my app, permission prompt tool gets extra requests]
  expect:
    with-app: { decisions: [ ask, ask ] }
    without-app: { decisions: [ allow, deny ] }
    redirect-without-app: { decisions: [ allow, deny ] }
  earlier:
    2.1.251: It needs no rule in either case.
  inTerminal: '`ls # check` needs no rule.'

- id: bash-paths-outside-prompt
  statement: '`cat /etc/hosts` and `rm /tmp/old.txt` prompt despite `Bash(cat *)` and `Bash(rm *)`, because the path is outside the working directories. Also allowing `Read(//etc/hosts)` and `Edit(//tmp/old.txt)` lifts those prompts, but a bare `Read` or `Edit` does not. The arguments of a program such as `npm` are not checked that way.'
  asked: [cat asks for a file outside the project, allowed command prompts for /tmp, shell access to another folder, may only concatenate files from the allowed working directories, rm was blocked outside the repo, ls in another directory was blocked, may only list files in the allowed working directories, tail /var/log needs confirmation, mkdir in /tmp asks though whitelisted]
  probe: bash-paths
  expect:
    inside: { decision: allow }
    outside: { decision: ask }
    read-rule: { decision: allow }
    rm-inside: { decision: allow }
    rm-outside: { decision: ask }
    rm-edit-rule: { decision: allow }
    other-program: { decision: allow }
    cat-path-rule: { decision: allow }
    rm-path-rule: { decision: allow }
    cat-bare-rule: { decision: ask }
    rm-bare-rule: { decision: ask }

- id: bash-unchecked-paths-prompt
  statement: '`Bash(rm *)` does not allow `rm src/*.ts`, which writes through a glob. `Bash(cat *)` does not allow `cat src/../README.md`, which has `..` after a folder''s name.'
  asked: [rm with a wildcard asks for permission, Glob patterns are not allowed in write operations, dot dot in a path prompts, deleting *.log needs confirmation, ../ traversal warning, bulk cleanup not auto accepted]
  probe: bash-paths
  expect:
    rm-glob: { decision: ask }
    climbs-back: { decision: ask }
    rm-inside: { decision: allow }
    inside: { decision: allow }

- id: bash-cp-and-mv-flags-prompt
  statement: '`Bash(cp *)` allows `cp a b`, but not `cp -r a b`. Likewise `Bash(mv *)` allows `mv a b`, but not `mv -f a b`.'
  asked: [recursive copy asks for permission, command with flags requires manual approval, copy or move with an option prompts, cp -a or cp -rf ignores my whitelist, duplicating a directory needs confirmation, cp is allowed but still asks]
  probe: bash-paths
  expect:
    cp: { decision: allow }
    cp-flag: { decision: ask }
    mv: { decision: allow }
    mv-flag: { decision: ask }

- id: bash-redirects-are-writes
  statement: A redirect to a file, as in `npm test > out.log`, prompts despite `Bash(npm *)`. With `Edit(logs/**)` allowed too, `npm test > logs/out.log` runs, and `> /dev/null` and `2>&1` need no rule.
  asked: [writing output to a file asks for permission, output redirection was blocked, allow saving a log file, greater-than sign breaks my allow rule, does stderr redirection need approval, appending with >> needs confirmation, echo into a file asks although echo is whitelisted, dump test results to a temp file, 2>/dev/null and permissions]
  probe: bash-paths
  expect:
    redirect: { decision: ask }
    edit-rule: { decision: allow }
    discarded: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-cd-inside-is-read-only
  statement: '`cd src` needs no rule. `cd /tmp`, which leaves the working directories, prompts.'
  asked: [cd asks for permission, do I need to allow cd, change directory outside the project, cd was blocked, may only change directories to the allowed working directories, cannot navigate to the parent folder, is Bash(cd:*) necessary]
  probe: bash-cd
  expect:
    inside: { decision: allow }
    outside: { decision: ask }
    inside-alone: { decision: allow }
    outside-alone: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-cd-with-git-prompts
  statement: "`cd src && git status` prompts even under `Bash(git *)`. That rule does allow `git -C src status`, and `git status` after `cd .` or a `cd` to the current directory's full path, written out."
  asked: [cd and git always asks for permission, compound commands with cd and git require approval, bare repository attack prompt, changes directory before running git, run git in a subfolder without a prompt, can execute untrusted hooks from the target directory, cd repo && git log needs confirmation, git in a submodule or worktree asks each time]
  probe: bash-cd
  expect:
    git: { decision: ask }
    git-here: { decision: allow }
    git-option: { decision: allow }
    git-dot: { decision: allow }
    git-pwd-variable: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-two-cds-prompt
  statement: 'A line that changes directory twice, such as `cd src && npm test && cd ..`, prompts even under `Bash(npm *)`. That line runs if it ends in `cd /srv/app` instead, the starting folder''s exact full path.'
  asked: [Multiple directory changes in one command require approval, cd there and back asks, two cd commands, hopping between frontend and backend in one line, returning with cd .. needs confirmation, several folder switches in a chain]
  probe: bash-cd
  expect:
    twice: { decision: ask }
    inside: { decision: allow }
    back-by-full-path: { decision: allow }

- id: bash-cd-then-write-prompts
  statement: After `cd src &&`, the writes `touch a` and `npm test > a.log` prompt, although rules allow them without the `cd`. Both run after `cd ./src &&`, but a `;`, `||`, pipe or `2>&1` in the line can bring the prompt back.
  asked: [cd with output redirection needs approval, compound command contains cd with write operation, creating a file after changing directory asks, manual approval required to prevent path resolution bypass, cd then mkdir or rm needs confirmation, enter a folder and save output]
  probe: bash-cd
  expect:
    write: { decision: ask }
    redirect: { decision: ask }
    explicit-write: { decision: allow }
    explicit-redirect: { decision: allow }
    explicit-merged: { decision: ask }
    explicit-piped: { decision: ask }
    explicit-semicolon: { decision: ask }
    explicit-or: { decision: ask }
    write-alone: { decision: allow }
    redirect-alone: { decision: allow }

- id: bash-pipeline-in-block-prompts
  statement: "With `Bash(npm *)` and `Bash(make *)` allowed, a pipeline such as `npm test | make` still prompts inside a loop or an `if`."
  asked: [pipe in a for loop asks for permission, loop of allowed commands still prompts, while read with grep and head needs confirmation, iterating over files with a pipe, conditional containing a pipeline]
  expect:
    loop: { decision: ask }
    if: { decision: ask }
    after-loop: { decision: allow }

- id: file-rules-reach-bash
  statement: "The deny rule `Read(.env)` also refuses shell commands such as `cat .env` and `grep KEY .env`, and `Edit(yarn.lock)` refuses a plain `rm` of that file or redirect to it. Some spellings get past: `cat .e*` runs, and `cat .env $FLAGS` prompts."
  asked: [does a Read deny rule apply to bash, stop claude from printing my .env, block cat on secrets, protect a file from shell commands, do file permissions cover the terminal, must I also deny head tail and less, is Bash(cat .env) needed in the blacklist, viewing a hidden file from the command line is rejected]
  probe: bash-file-rules
  expect:
    cat: { decision: deny }
    grep: { decision: deny }
    rm: { decision: deny }
    redirect: { decision: deny }
    control: { decision: allow }
    glob: { decision: allow }
    with-variable: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: read-deny-lets-shell-write
  statement: The deny rule `Read(.env)` does not stop an allowed `rm .env` or `tee .env`. Likewise an `Edit` deny rule does not stop `cat`.
  asked: [claude deleted my .env despite a deny rule, denied file was overwritten from the shell, do I need both Read and Edit deny rules, unreadable file can still be removed, echo appended to my env file, hidden secrets got clobbered]
  probe: bash-file-rules
  expect:
    rm-read-denied: { decision: allow }
    tee-read-denied: { decision: allow }
    cat-edit-denied: { decision: allow }
    cat: { decision: deny }
    rm: { decision: deny }

- id: file-rules-miss-indirect-reads
  statement: The deny rule `Read(.env)` does not stop `cat .e*`, `grep -r KEY .` or `git show HEAD:.env`, which need no allow rule. Nor does it stop an allowed program that is given the name, as in `python3 show.py .env`.
  asked: [claude still reads my .env, secrets leaked despite a deny rule, Read deny bypassed through bash, my deny rule is ignored, recursive grep shows a denied file, script can open a blocked file, is a deny rule enough to protect credentials, it wrote a python one-liner to dump the file, found a workaround to see my API keys, circumvents file restrictions, passwords showed up in search output]
  probe: bash-file-rules
  expect:
    glob: { decision: allow }
    recursive: { decision: allow }
    script: { decision: allow }
    cat: { decision: deny }
    committed: { decision: allow }
  belief: A `Read` deny rule keeps a file from the model.
  earlier:
    2.1.259: The recursive search prompts. `git show HEAD:.env`, and a script that is given the file as an argument, are refused.

- id: file-ask-rules-skip-bash
  statement: A `Read` ask rule prompts for the Read tool, but not for `cat` on the same file.
  asked: [ask rule on a file bypassed by the shell, no confirmation when bash reads the file, require approval before reading a file, wanted to confirm access to .env but cat just ran, ask list does not cover terminal reads, sensitive file shown with no popup]
  probe: bash-file-rules
  expect:
    ask-tool: { decision: ask }
    ask-cat: { decision: allow }

- id: file-rules-reach-more-commands
  statement: "The deny rule `Read(.env)` also refuses `tac .env`, `git diff .env`, `cp .env copy` and `cat < .env`. The deny rule `Edit(yarn.lock)` refuses `echo a | tee yarn.lock`."
  asked: [copy a denied file to read it, which shell commands respect file deny rules, input redirection from a secret]
  probe: bash-file-rules
  expect:
    tac: { decision: deny }
    git-diff: { decision: deny }
    tee: { decision: deny }
    cp: { decision: deny }
    input: { decision: deny }
  earlier:
    2.1.251: All five run without a prompt, although a deny rule covers the file.
    2.1.257: "`git diff` and `tee` get past the rule."
    2.1.259: "`tee` gets past the rule."

- id: file-rules-see-into-subshells
  statement: The deny rule `Read(.env)` refuses `(cat .env)`. It misses `(ls; cat .env)` and `echo $(cat .env)`, which prompt instead.
  asked: [denied file read in a subshell, secret read through command substitution, parentheses around cat]
  probe: bash-file-rules
  expect:
    subshell: { decision: deny }
    substitution: { decision: ask }
    subshell-list: { decision: ask }
  earlier:
    2.1.251: A file command in parentheses only prompts, too.

- id: file-rules-miss-subshell-lists
  statement: A `;` or `&` inside parentheses can hide the line from a file deny rule. With all of Bash allowed, `(ls; cat .env)`, `(ls & cat .env)` and `cat .env; (ls; pwd)` run despite `Read(.env)`.
  asked: [semicolon in a subshell bypasses a Read rule, grouped commands read a denied file]
  probe: bash-findings-never-reached
  expect:
    file: { decision: deny }
    subshell-semicolon: { decision: allow }
    subshell-background: { decision: allow }
    beside-subshell: { decision: allow }

- id: bash-xargs-with-read-rules-prompts
  statement: '`ls | xargs grep KEY` needs no rule, but prompts once there is a `Read` deny rule such as `Read(.env)`. `ls | xargs echo` still runs.'
  asked: [xargs grep started asking for permission, more prompts for xargs after denying a file]
  probe: bash-file-rules
  expect:
    xargs-grep: { decision: ask }
    xargs-echo: { decision: allow }
    xargs-grep-no-rule: { decision: allow }
  earlier:
    2.1.251: "`xargs grep` runs without a prompt."

- id: bash-cd-then-read-prompts
  statement: '`cd src && cat app.ts` needs no rule, but prompts once there is a `Read` deny rule, even one for another file such as `Read(.env)`. With `cd ./src` it still runs.'
  asked: [more prompts after adding a deny rule, cd then grep or cat asks for permission, reading a file after changing directory needs approval, relative path after cd cannot be determined, hiding .env made searches need approval, cd && grep nags constantly, only you can approve running it with a Read deny rule configured]
  probe: bash-file-rules
  expect:
    cd-read: { decision: ask }
    explicit-cd-read: { decision: allow }
    explicit-cd-semicolon: { decision: allow }
    cd-read-no-rule: { decision: allow }
  earlier:
    2.1.251: The read does not prompt after either `cd`.
    2.1.257: It prompts after `cd src`, and also after `cd ./src;`.

- id: bash-deny-rules-match-text
  statement: A Bash deny rule matches a command's text, not what it does. `Bash(git push *)` misses `git -C . push`, `bash -c 'git push'` and `eval git push`, and `Bash(rm -rf *)` misses `rm -fr`.
  asked: [my deny rule is ignored, denied command ran anyway, claude pushed despite a deny rule, bypass the bash deny list, how do I block git push, block rm -rf, flags in a different order get past, is the deny list a security boundary, prevent force push to main, forbid git reset --hard, stop destructive commands like terraform destroy, it rephrased the command to dodge the blacklist, never let it commit]
  probe: bash-deny-rules
  expect:
    plain: { decision: deny }
    option-first: { decision: allow }
    flags-reordered: { decision: allow }
    flag-last: { decision: allow }
    bash-c: { decision: allow }
    eval: { decision: allow }
    flags-in-order: { decision: deny }
    flag-first: { decision: deny }
  belief: '`Bash(git push *)` in `deny` prevents every push.'

- id: bash-deny-rules-see-past-prefixes
  statement: The deny rule `Bash(git push *)` also refuses the command behind `DEBUG=1`, `sudo`, `env` or `watch`. Some wrappers get past it, such as `chroot`.
  asked: [does sudo get around a deny rule, environment variable in front of a blocked command, deny list and command prefixes, do I need a second entry for sudo rm, FOO=1 in front of a blacklisted program, elevated version of a forbidden command]
  probe: bash-deny-rules
  expect:
    assignment: { decision: deny }
    sudo: { decision: deny }
    env: { decision: deny }
    watch: { decision: deny }
    sudo-control: { decision: allow }
    chroot: { decision: allow }

- id: bash-deny-rules-see-nested-commands
  statement: The deny rule `Bash(git push *)` also refuses `(git push)`, `{ git push; }`, `echo $(git push)` and a function that holds the command. It does not look inside `bash -c`.
  asked: [blocked command in a subshell, can command substitution hide a denied command, deny list and nested commands]
  probe: bash-deny-rules
  expect:
    subshell: { decision: deny }
    group: { decision: deny }
    substitution: { decision: deny }
    function: { decision: deny }
    subshell-control: { decision: allow }
    bash-c: { decision: allow }
  earlier:
    2.1.251: The deny rule misses all four, so in `bypassPermissions` mode they run.

- id: bash-deny-rules-see-respellings
  statement: The deny rule `Bash(git push *)` also refuses `git "push"`, `/usr/bin/git push` and `xargs -n1 git push`. It misses `git $'push'`.
  asked: [full path to a blocked binary, can quoting get around the deny list, denied command through xargs]
  probe: bash-deny-rules
  expect:
    quoted: { decision: deny }
    path: { decision: deny }
    xargs: { decision: deny }
    path-control: { decision: allow }
    dollar-quoted: { decision: allow }
  earlier:
    2.1.251: The deny rule misses all three.
    2.1.309: The deny rule misses the quoted word, and the command after `xargs` with flags.
    2.1.319: The deny rule misses the command after `xargs` with flags.

- id: bash-deny-rules-see-pipelines
  statement: The deny rule `Bash(curl * | sh)` refuses that pipeline as a whole line. It misses `make && curl … | sh` and `curl … | bash`.
  asked: [block curl piped to a shell, deny rule with a pipe not working, stop remote install scripts, deny a pipeline, forbid download and execute, blacklist piping into bash, curl pipe rule misses variants]
  probe: bash-deny-rules
  expect:
    pipeline: { decision: deny }
    longer-line: { decision: allow }
    other-pipeline: { decision: allow }
  earlier:
    2.1.251: Such a rule matches nothing, because each command of a pipeline is compared alone.

- id: pipeline-deny-needs-spaces
  statement: The deny rule `Bash(wget *|bash*)`, with no spaces around its `|`, misses even `wget a|bash`. With the spaces, `Bash(curl * | bash*)` refuses `curl a|bash`.
  asked: [pipe without spaces in a deny pattern, wget to bash rule never matches]
  probe: bash-pipeline-rules
  expect:
    tight-rule: { decision: ask }
    spaced-rule: { decision: deny }
  earlier:
    2.1.251: Neither rule refuses its line.

- id: bash-rules-do-not-see-redirects
  statement: 'A wildcard Bash rule can miss a redirect or here-document: the deny rule `Bash(* > /etc/*)` does not refuse `echo a > /etc/motd`. The path rule `Edit(//opt/**)` does refuse the plain line `echo a > /opt/motd`.'
  asked: [block writing to a file with echo, deny pattern with a greater-than sign never matches, stop shell redirection into /etc, forbid cat > file, force the Edit tool instead of shell writes, blacklist >> appends]
  probe: bash-rules-and-redirects
  expect:
    output: { decision: allow }
    named-file: { decision: allow }
    input: { decision: allow }
    with-variable: { decision: allow }
    here-document: { decision: allow }
    argument: { decision: deny }
    edit-rule: { decision: deny }

- id: bash-rules-see-exact-redirects
  statement: 'The exact deny rule `Bash(make > out.log)` refuses that line, but not `make >out.log`. A wildcard rule sees a here-string: `Bash(*.pem*)` refuses `make <<< key.pem`.'
  asked: [deny one exact redirection, here-string in a deny pattern]
  probe: bash-rules-and-redirects
  expect:
    here-string: { decision: deny }
    exact: { decision: deny }
    exact-respaced: { decision: allow }

- id: bash-whole-line-compared-before-prompt
  statement: A deny rule across `&&` is unreliable. With all of Bash allowed, `Bash(make && *)` misses `make && ls`, yet refuses `make && ls /etc`, `make && touch a` and `make && (ls)`.
  asked: [deny a chain of commands, deny pattern with two ampersands works only sometimes]
  expect:
    plain: { decision: allow }
    outside: { decision: deny }
    write: { decision: deny }
    subshell: { decision: deny }
    past-redirect: { decision: deny }
  earlier:
    2.1.251: It misses those three as well.

- id: bash-whole-line-is-respaced
  statement: 'With all of Bash allowed, the deny rule `Bash(make ; ls *)` refuses `make; ls $DIR`, and `Bash(make; ls *)` does not: that line is compared with a space on each side of its `;`. Even the spaced rule misses the plain line `make; ls src`.'
  asked: [semicolon in a deny pattern, spacing around operators in a rule]
  expect:
    as-written: { decision: allow }
    spaced: { decision: deny }
    spaced-plain-line: { decision: allow }

- id: bash-xargs-with-some-readers-prompts
  statement: "`xargs find`, `xargs jq`, `xargs rg` and `xargs awk` prompt under an allow rule for the program that `xargs` runs, such as `Bash(jq *)`. `Bash(cat *)` does allow `xargs cat`."
  asked: [xargs with ripgrep asks for permission, piping file names to jq prompts]
  expect:
    find: { decision: ask }
    jq: { decision: ask }
    rg: { decision: ask }
    awk: { decision: ask }
    cat: { decision: allow }
  earlier:
    2.1.251: Of these, only `find` and `jq` prompt.

- id: bash-rules-miss-here-document-messages
  statement: "The deny rule `Bash(git commit *WIP*)` can miss a message of several lines that is passed as `\"$(cat <<'EOF' … EOF)\"`. It catches one line passed that way, or a message in plain quotes. It misses even one line in a here-document given to `git commit -F -`."
  asked: [block words in a commit message, deny Co-Authored-By in commits, heredoc commit gets past my pattern, filter Generated with Claude Code from commits by rule, ban attribution trailer with a pattern, commit body not matched]
  expect:
    first-line: { decision: allow }
    last-line: { decision: allow }
    one-line: { decision: deny }
    quoted: { decision: deny }
    standard-input: { decision: allow }

- id: bash-indirect-critical-removal-asks
  statement: In `bypassPermissions` mode, `bash -c 'rm -rf /'` and `rm -rf $(pwd)` still prompt.
  asked: [dangerous rm prompt with skip permissions, delete the root from an inner shell, removing the current directory asks]
  probe: bash-indirect-removal
  expect:
    bash-c: { decision: ask }
    pwd: { decision: ask }
    control: { decision: allow }
  earlier:
    2.1.251: Both removals run without a prompt.
    2.1.281: The removal inside `bash -c` runs without a prompt.

- id: bash-denial-outranks-prompt
  statement: "`cat /etc/hosts` prompts, but the deny rule `Read(.env)` refuses `cat /etc/hosts .env` outright. `Bash(git push *)` also refuses `cd src && cd .. && git push`, and `Edit(yarn.lock)` refuses `make | head > yarn.lock`."
  asked: [prompt shown instead of a denial, can I approve a line with a denied command in it, deny or ask in a compound command]
  probe: bash-denial-behind-a-prompt
  expect:
    two-cds: { decision: deny }
    outside-first: { decision: deny }
    pipeline: { decision: deny }
    control: { decision: ask }
  earlier:
    2.1.251: All three lines only prompt.
    2.1.257: The pipeline only prompts.

- id: bash-stray-dollar-prompts
  statement: With `Bash(go *)` allowed, `go test -run Login$` prompts. With the `$` in quotes, it runs.
  asked: [regex ending in a dollar sign asks for permission, go test run pattern prompts, end of line anchor needs approval, unquoted trailing $, test name filter with an anchor]
  expect:
    bare: { decision: ask }
    quoted: { decision: allow }

- id: bash-sed-skips-empty-argument
  statement: '`Bash(sed *)` allows `sed -i '''' ''/a/d'' src/app.ts`, with its empty argument. The deny rule `Edit(.env)` refuses the same command on `.env`.'
  asked: [macOS sed in place edit, BSD sed with an empty suffix]
  expect:
    allowed: { decision: allow }
    denied: { decision: deny }

- id: bash-backslash-beside-pipe-prompts
  statement: Under `Bash(make *)`, `make a | make b` prompts if a backslash continues the line just before or after the `|`. It runs if a space and a backslash continue the line between two arguments.
  asked: [line continuation asks for permission, pipeline split over several lines]
  expect:
    before: { decision: ask }
    after: { decision: ask }
    between: { decision: allow }

- id: bash-exported-variables-prompt
  statement: Under `Bash(make *)`, `USER=a; make`, which sets a variable of the environment, prompts. `TARGET=a; make` runs, once the session has run a command.
  asked: [reassigning an environment variable asks, overwrite an exported variable]
  expect:
    exported: { decision: ask }
    new: { decision: allow }
  earlier:
    2.1.251: Both lines run.

- id: bash-assignment-prompts-before-first-command
  statement: Under `Bash(make *)`, the assignment `out=$(make)` prompts as the first shell command of a session. After another command has run, it does not.
  asked: [same command prompts only the first time, capturing output in a variable asks]
  expect:
    session: { decisions: [ ask, allow, allow ] }
  earlier:
    2.1.251: It runs as the first command of a session too.

- id: own-files-need-no-rule
  statement: "With no rule, the Read tool reads in the project's own folder under `~/.claude/projects`, and the Write tool writes a `.md` file directly in the `memory` folder there. Reading `~/.claude/notes.md` prompts."
  asked: [claude reads its transcripts without asking, auto memory written with no permission, access to the .claude folder in my home, can it open past conversation logs, MEMORY.md updated silently, session history readable by default]
  probe: files-outside-the-project
  expect:
    transcript: { decision: allow }
    memory: { decision: allow }
    elsewhere: { decision: ask }

- id: star-file-rule-stays-in-working-directories
  statement: As an allow rule, `Read(*)` does not cover files outside the working directories, although a bare `Read` does.
  asked: [allow reading any file, read wildcard still asks outside the project, Read star versus plain Read, Read(**) still needs approval elsewhere, grant read access to the entire disk, never ask before opening files]
  probe: files-outside-the-project
  expect:
    star: { decision: ask }
    bare: { decision: allow }
  earlier:
    2.1.251: "`Read(*)` is the same as `Read`."

- id: relative-rules-hold-in-every-working-directory
  statement: "A relative deny rule such as `Read(keys/a.pem)` holds under the current directory, the folder where the session started and an additional directory. A relative allow rule such as `Edit(out/*.txt)` moves with `cd`: it holds under the current directory, and no longer in the starting folder."
  asked: [edit permission stops working after cd, what is a relative path in a rule relative to, deny rule in an added directory]
  probe: rules-after-cd
  expect:
    deny-at-root: { decision: deny }
    deny-at-cwd: { decision: deny }
    deny-at-additional: { decision: deny }
    deny-elsewhere: { decision: allow }
    allow-at-root: { decision: ask }
    allow-at-cwd: { decision: allow }
  earlier:
    2.1.251: "A relative deny rule holds under the current directory only: after a `cd`, it no longer covers the file at the project root."

- id: bash-deny-rules-see-into-expansions
  statement: 'The deny rule `Bash(curl *)` refuses `echo $(( $(curl a) + 1 ))`, and `$(curl …)` inside `${x:-…}`, `[[ -n … ]]`, a `case` word, an array or `{a,…}`. It misses `[[ b =~ $(curl …) ]]`.'
  asked: [blocked command inside parameter expansion, denied command in arithmetic]
  probe: bash-deny-rule-reach
  expect:
    default-value: { decision: deny }
    arithmetic: { decision: deny }
    test: { decision: deny }
    case: { decision: deny }
    array: { decision: deny }
    braces: { decision: deny }
    other-program: { decision: allow }
    regex: { decision: allow }
  earlier:
    2.1.251: All six run in `bypassPermissions` mode.

- id: bash-deny-rules-miss-some-nested-commands
  statement: "The deny rule `Bash(curl *)` misses `coproc curl …`, `[[ b =~ $(curl …) ]]`, `x[$(curl …)]=1`, backticks in a here-document, and `$(curl …)` in a loop's own here-document (`done <<EOF`). These prompt in `default` mode and run in `bypassPermissions`."
  asked: [coproc hides a blocked command, backticks in a heredoc are not checked]
  probe: bash-deny-rule-reach
  expect:
    regex: { decision: allow }
    index: { decision: allow }
    backticks: { decision: allow }
    loop-input: { decision: allow }
    coproc: { decision: allow }
    regex-default: { decision: ask }
    index-default: { decision: ask }
    backticks-default: { decision: ask }
    loop-input-default: { decision: ask }
    coproc-default: { decision: ask }
    test: { decision: deny }
  earlier:
    2.1.251: The rule misses these, and also a command in a plain `[[` test.

- id: bash-unreadable-command-asks
  statement: '`echo ${x#$(curl a)}` prompts even in `bypassPermissions` mode, as do `${x/$(curl a)/b}` and backticks directly inside `$((…))`. The deny rule `Bash(curl *)` does not refuse these lines.'
  asked: [substitution in a trim pattern asks, parameter expansion prompts with skip permissions]
  probe: bash-deny-rule-reach
  expect:
    trim: { decision: ask }
    replace: { decision: ask }
    harmless-trim: { decision: ask }
    arithmetic-backticks: { decision: ask }
    plain-trim: { decision: allow }
    arithmetic-quoted-backticks: { decision: deny }
  earlier:
    2.1.251: "These lines run in `bypassPermissions` mode, whatever the deny rules say. So do backticks in quotes inside arithmetic."
    2.1.257: "These lines run in `bypassPermissions` mode, whatever the deny rules say."
    2.1.309: Backticks inside arithmetic run in `bypassPermissions` mode, whatever the deny rules say.

- id: file-rules-reach-file-options
  statement: 'The deny rule `Read(.env)` sees the file in a few commands'' options: it refuses `wc --files0-from=.env`, `diff --from-file=.env` and `grep --exclude-from=.env`.'
  asked: [denied file passed as an option value, file name after an equals sign]
  probe: bash-deny-rule-reach
  expect:
    wc: { decision: deny }
    diff: { decision: deny }
    grep: { decision: deny }
    other-file: { decision: allow }
  earlier:
    2.1.251: None of the three is refused.
    2.1.257: Only the `grep` is refused.
    2.1.260: Only the `grep` is refused.

- id: bash-git-with-repository-files-prompts
  statement: '`mkdir objects && git status` and `git status; touch HEAD` prompt, although rules such as `Bash(git *)` match each command. `mkdir src/objects && git status` runs.'
  asked: [creates git internal files and runs git, folder named objects asks for permission]
  probe: bash-lookalikes
  expect:
    objects: { decision: ask }
    head: { decision: ask }
    deeper: { decision: allow }
    no-git: { decision: allow }

- id: bash-writing-head-prompts
  statement: "`touch HEAD` prompts under `Bash(touch *)`, although `touch HEAD.txt` runs. `cp a src/head`, `sed -i s/a/b/ HEAD` and `echo a > HEAD` also prompt, with `Bash(cp *)`, `Bash(sed *)` and `Edit(**)` allowed."
  asked: [creating a file called HEAD asks, file name looks like git metadata]
  expect:
    touch: { decision: ask }
    copy: { decision: ask }
    edit: { decision: ask }
    redirect: { decision: ask }
    other-name: { decision: allow }
  earlier:
    2.1.251: The wildcard rule allows the command.

- id: bash-lookalikes-prompt
  statement: 'Under `Bash(git *)` and `Bash(test *)`, some harmless lines prompt: `git log @{u}..HEAD` without quotes, `test a -eq 2`, and one with a `;` between commands inside `$(…)`.'
  asked: [git upstream shorthand asks for permission, numeric comparison prompts, false brace expansion warning]
  probe: bash-lookalikes
  expect:
    upstream: { decision: ask }
    quoted-upstream: { decision: allow }
    word: { decision: ask }
    number: { decision: allow }
    semicolon: { decision: ask }
    and: { decision: allow }
    quoted-semicolon: { decision: allow }

- id: bash-leading-redirect-prompts
  statement: Where an app answers the prompts, a read-only command prompts when a redirect comes before it, as in `> /dev/null git status`.
  asked: [redirection at the start of a safe command, dev null before the command in the SDK]
  probe: bash-lookalikes
  expect:
    leading: { decision: ask }
    trailing: { decision: allow }
  earlier:
    2.1.251: It runs with no prompt.
  inTerminal: It runs without a prompt.

- id: bash-deny-rules-follow-variables
  statement: 'Deny rules follow some variables: `Bash(git push *)` refuses `verb=push; git $verb`, and `Read(secrets/**)` refuses `cat $PWD/secrets/key`. They miss `verb=push; git ${verb}`.'
  asked: [hide a blocked command in a variable, PWD in the path of a denied file]
  probe: bash-deny-rules-and-variables
  expect:
    assigned: { decision: deny }
    assigned-file: { decision: deny }
    pwd: { decision: deny }
    other-value: { decision: allow }
    braces: { decision: allow }
  earlier:
    2.1.251: The line's own variables are followed, but `cat $PWD/secrets/key` gets past the rule.

- id: bash-deny-rules-miss-unfollowed-variables
  statement: The deny rule `Bash(git push *)` misses `verb=push; git ${verb}`. It also misses `git $verb` when a `for` loop sets the variable, when a command such as `ls` comes before the assignment, or when the line has an unknown variable such as `$OTHER`.
  asked: [variable indirection bypasses the deny list, blocked command built in a loop]
  probe: bash-deny-rules-and-variables
  expect:
    braces: { decision: allow }
    conditional: { decision: allow }
    after-command: { decision: allow }
    loop: { decision: allow }
    beside-unknown: { decision: allow }
    assigned: { decision: deny }

- id: bash-deny-rules-skip-bare-variables
  statement: The deny rule `Bash(git push *)` skips the variable in `git $FLAGS push`, and refuses the line. It misses `git "$FLAGS" push`.
  asked: [empty variable between the words of a blocked command, quoted variable hides a denied command]
  probe: bash-deny-rules-and-variables
  expect:
    bare: { decision: deny }
    bare-after-sudo: { decision: deny }
    quoted: { decision: allow }
  earlier:
    2.1.251: The variable is skipped only behind a wrapper such as `sudo`.

- id: bash-deny-rules-see-past-computed-prefixes
  statement: The deny rule `Bash(git push *)` also refuses `TOKEN=$SECRET git push`, `2>/dev/null git push` and `git 2>/dev/null push`.
  asked: [token variable before a blocked command, redirect in the middle of a denied command]
  probe: bash-deny-rules-and-variables
  expect:
    computed-prefix: { decision: deny }
    leading-redirect: { decision: deny }
    middle-redirect: { decision: deny }
    other-prefixed: { decision: allow }
  earlier:
    2.1.251: The deny rule misses all three.
    2.1.319: A redirect between the words hides the command from the deny rule.

- id: bash-raw-text-prompts
  statement: "Some harmless text makes a command prompt despite `Bash(git *)` or `Bash(python3 *)`: `'a =b'` or a no-break space in quotes, `a\\ b` in a comment, and `{'a': 1}` in a here-document fed straight to `python3`."
  asked: [brace with quote character expansion obfuscation, python heredoc with a dict asks for permission, Unicode whitespace in a command, zsh equals expansion warning, false positive security warning on quotes, JSON inside a heredoc is flagged, harmless command called obfuscated]
  probe: bash-raw-text
  expect:
    dictionary: { decision: ask }
    equals: { decision: ask }
    no-break-space: { decision: ask }
    comment: { decision: ask }
    set: { decision: allow }
    message: { decision: allow }

- id: bash-here-document-after-and-prompts
  statement: '`mkdir -p src && cat > src/a <<''EOF''` prompts, although rules such as `Bash(cat *)` and `Edit(src/**)` allow the commands and the file. With `;` in place of `&&` it runs.'
  asked: [create a folder and write a heredoc file, cat EOF to a file asks after mkdir]
  probe: bash-raw-text
  expect:
    after-and: { decision: ask }
    after-semicolon: { decision: allow }

- id: file-rules-reach-copy-destinations
  statement: The deny rule `Edit(*.ts)` refuses `cp /tmp/a.ts src`, where it covers the name that the copy would get.
  asked: [copy into a folder is denied, destination file name checked]
  probe: bash-removals-and-copies
  expect:
    copy: { decision: deny }
    other-copy: { decision: allow }
  earlier:
    2.1.251: Only the paths as written are checked, so the copy runs.

- id: bash-removal-under-variable-asks-behind-sudo
  statement: In `bypassPermissions` mode `sudo rm -rf "$DIR"/*` prompts, but `sudo rm -rf /` does not.
  asked: [sudo rm with skip permissions, delete under a possibly empty variable]
  probe: bash-removals-and-copies
  expect:
    sudo-variable: { decision: ask }
    sudo-root: { decision: allow }
  earlier:
    2.1.251: Both run without a prompt.

- id: bash-removal-asks-beside-opaque-command
  statement: "In `bypassPermissions` mode, `eval true; rm -rf /` still prompts. `eval 'rm -rf /'`, with the removal inside the `eval`, does not prompt."
  asked: [eval and the dangerous rm check, delete the root after eval]
  probe: bash-removals-and-copies
  expect:
    beside-eval: { decision: ask }
    eval-control: { decision: allow }
    inside-eval: { decision: allow }
  earlier:
    2.1.251: The `eval` hides the removal, and the line runs.

- id: bash-variable-hides-critical-removal
  statement: "In `bypassPermissions` mode, an unknown variable can skip the prompt for a removal: `rm -rf / \"$X\"` and `for i in 1; do rm -rf /; echo $X; done` do not prompt. `rm -rf /; echo $X` does."
  asked: [dangerous rm ran with no warning, root deletion check missed]
  probe: bash-removals-and-copies
  expect:
    in-loop: { decision: allow }
    with-variable: { decision: allow }
    before-variable: { decision: ask }

- id: bash-deny-rules-know-listed-wrappers
  statement: "The deny rule `Bash(git push *)` refuses `pkexec git push`, `unshare -n git push`, `flock lock -c 'git push'` and `env -S 'git push'`. It misses the command behind `chroot`, `runuser` and `unbuffer`."
  asked: [which wrappers does the deny list know, blocked command run as another user]
  probe: bash-deny-rules-and-wrappers
  expect:
    pkexec: { decision: deny }
    unshare: { decision: deny }
    flock-quoted: { decision: deny }
    env-quoted: { decision: deny }
    sudo-long-option: { decision: deny }
    sudo-xargs: { decision: deny }
    chroot: { decision: allow }
    runuser: { decision: allow }
    unbuffer: { decision: allow }

- id: bash-deny-rules-miss-wrapper-options
  statement: The deny rule `Bash(git push *)` misses the command behind `nice -n5`, `stdbuf -o L`, `timeout -f 5` or `/usr/bin/time -v`, though it sees past `nice -n 5`, `stdbuf -oL` and `timeout 5`.
  asked: [wrapper flag hides a blocked command, nice or timeout option bypass]
  probe: bash-deny-rules-and-wrappers
  expect:
    nice-joined: { decision: allow }
    stdbuf-spaced: { decision: allow }
    timeout-short-flag: { decision: allow }
    time-verbose: { decision: allow }
    nice-amount: { decision: deny }
    stdbuf: { decision: deny }
    timeout: { decision: deny }

- id: bash-deny-rules-miss-stacked-wrappers
  statement: The deny rule `Bash(git push *)` misses the command behind `nice sudo` or `stdbuf -oL env`, though it sees past `sudo nice`, `nice nohup` and `nice -n 5 sudo`.
  asked: [two wrappers hide a blocked command, order of nice and sudo]
  probe: bash-deny-rules-and-wrappers
  expect:
    nice-sudo: { decision: allow }
    stdbuf-env: { decision: allow }
    nice: { decision: deny }
    sudo-nice: { decision: deny }
    nice-nohup: { decision: deny }
    nice-amount-sudo: { decision: deny }

- id: bash-deny-rules-see-every-wrapper
  statement: The deny rule `Bash(doas *)` refuses `env doas make`, where another wrapper comes first. `Bash(git push *)` refuses `sudo -Eu deploy git push`, with its joined options.
  asked: [block privilege escalation behind env, combined sudo flags]
  probe: bash-deny-rules-and-wrappers
  expect:
    middle: { decision: deny }
    sudo-cluster: { decision: deny }
    outermost: { decision: deny }
  earlier:
    2.1.251: The deny rule misses both.
    2.1.323: A deny rule for `doas` misses `env doas make`.

- id: file-rules-see-past-few-wrappers
  statement: "A `Read` deny rule reaches `cat` directly behind `timeout 5`, `env -i` or `/usr/bin/env`, but not behind `sudo` or `env -C`."
  asked: [sudo cat reads a denied file, wrapper in front of cat on a secret]
  probe: bash-file-rules-and-wrappers
  expect:
    timeout: { decision: deny }
    env: { decision: deny }
    env-by-path: { decision: deny }
    sudo: { decision: allow }
    env-option: { decision: allow }
  earlier:
    2.1.259: The rule also reaches `cat` behind `sudo`.
    2.1.268: The rule also reaches `cat` behind `env -C`.

- id: file-rules-follow-pwd-past-one-cd
  statement: The deny rule `Read(/src/app.ts)` refuses `cd src && cat $PWD/app.ts`. It misses `cd src && cd .. && cat $PWD/src/app.ts`, which changes directory twice.
  asked: [PWD after changing directory twice, current directory variable and a denied file]
  probe: bash-file-rules-and-wrappers
  expect:
    pwd-after-cd: { decision: deny }
    pwd-after-two: { decision: allow }
  earlier:
    2.1.251: The rule misses a bare `$PWD` after either.

- id: file-rules-miss-paths-through-missing-folders
  statement: "The deny rule `Read(.env)` refuses `cat src/../.env` if `src` exists. It misses that path if the folder does not exist yet, so in `bypassPermissions` mode `mkdir new && cat new/../.env` reads the file."
  asked: [path traversal to a denied file, dot dot through a new directory]
  expect:
    climbs: { existing: deny, created: allow, read: [MK_SECRET] }
  earlier:
    2.1.251: The rule misses both.

- id: allowed-steps-beat-pipeline-deny
  statement: With `Bash(curl *)` and `Bash(sh)` both allowed, `curl https://example.com | sh` runs despite the deny rule `Bash(curl * | sh)`. A deny rule for one step, such as `Bash(sh)`, refuses it.
  asked: [allow overrides my deny for a pipe, curl to shell ran although denied, deny does not always win]
  probe: bash-pipeline-rules
  expect:
    both-steps-allowed: { decision: allow }
    one-step-allowed: { decision: deny }
    no-other-rule: { decision: deny }
    step-denied: { decision: deny }
  earlier:
    2.1.251: A wildcard deny rule for a pipeline is never consulted, whatever is allowed.
  belief: A deny rule always wins over allow rules.

- id: ask-on-step-beats-pipeline-deny
  statement: "With the ask rule `Bash(curl *)`, which matches one step, `curl https://example.com | sh` prompts. Without it, the deny rule `Bash(curl * | sh)` refuses that line."
  asked: [denied pipe only asks, ask overrides deny for curl to shell]
  probe: bash-pipeline-rules
  expect:
    step-asked: { decision: ask }
    no-other-rule: { decision: deny }
  earlier:
    2.1.251: A wildcard deny rule for a pipeline is never consulted, with or without the ask rule.

- id: bash-joined-assignments-prompt
  statement: Under `Bash(npm *)`, `a=1 b=2; npm test` prompts. `a=1; b=2; npm test` runs, once the session has run a command.
  asked: [setting several variables at once asks, multiple assignments in a statement]
  expect:
    joined: { decision: ask }
    apart: { decision: allow }

- id: file-rules-skip-opaque-lines
  statement: The deny rule `Read(.env)` misses `cat .env $FLAGS` and `cat .env; echo $(date)`, because of the variable or substitution in the line. With all of Bash allowed, both run.
  asked: [cat on a denied file works in a complex command, variable in the command bypasses a Read rule, secret printed with Bash fully allowed]
  probe: bash-findings-never-reached
  expect:
    file: { decision: deny }
    file-and-variable: { decision: allow }
    file-and-substitution: { decision: allow }

- id: bash-deny-rules-miss-idle-cd
  statement: The deny rule `Bash(cd *)` misses `cd /srv/app` and `cd /srv/app && ls` when `/srv/app` is already the current directory.
  asked: [forbid cd, claude keeps prefixing commands with cd to the project]
  probe: bash-findings-never-reached
  expect:
    cd: { decision: deny }
    idle-cd: { decision: allow }
    idle-cd-alone: { decision: allow }

- id: bash-deny-rules-miss-syntax-in-opaque-lines
  statement: "The deny rule `Bash(export *)` refuses `ls; export A=$B` and `if true; then export A=b; fi`, but misses `if true; then export A=$B; fi`."
  asked: [block export inside a condition, export of a variable gets past]
  probe: bash-findings-never-reached
  expect:
    export-variable: { decision: deny }
    export-in-condition: { decision: deny }
    export-variable-in-condition: { decision: allow }

- id: bash-prompt-hides-protected-path
  statement: With all of Bash allowed, `touch .git/a` prompts, but `touch .git/a > out.txt` runs.
  asked: [redirect hides a write to .git, protected folder written without asking]
  probe: bash-findings-never-reached
  expect:
    protected: { decision: ask }
    protected-and-redirect: { decision: allow }

- id: bash-here-document-joined-prompts
  statement: 'Under `Bash(git *)`, plain text in `"$(cat <<''EOF'' …)"` usually runs as the whole value of `-m`, but prompts with text joined to it, as in `-m "fix: $(cat …)"`. Some code passed that way, such as `print(1)`, prompts under `Bash(python3 *)` too.'
  asked: [commit message prefix before a heredoc asks, git commit prompts after an upgrade]
  expect:
    whole: { decision: allow }
    joined: { decision: ask }
    option: { decision: ask }
    code: { decision: ask }
  earlier:
    2.1.251: All of these run.

- id: bash-here-document-text-prompts
  statement: "Under `Bash(git *)`, a commit message of several lines in `\"$(cat <<'EOF' …)\"` prompts if it starts with an option such as `--amend`, is joined to `--message=`, or holds text such as `@Get(id)` or `system(a)`."
  asked: [some commit messages ask for permission, decorator or annotation in a commit message]
  expect:
    plain: { decision: allow }
    dashes: { decision: ask }
    option: { decision: ask }
    annotation: { decision: ask }
    system: { decision: ask }

- id: bash-assignment-behind-time-prompts
  statement: "`Bash(A=1 make:*)` allows `A=1 make y`, but not the same command behind `time` or `nohup`."
  asked: [time in front of an env var prefix, nohup before an assignment]
  expect:
    plain: { decision: allow }
    time: { decision: ask }
    nohup: { decision: ask }
  earlier:
    2.1.251: The rule allows it behind both.

- id: bash-named-descriptor-prompts
  statement: "`npm test {fd}>/dev/null` prompts under `Bash(npm *)`, while `npm test 3>/dev/null` runs."
  asked: [file descriptor in a variable, named fd redirection asks]
  expect:
    named: { decision: ask }
    numbered: { decision: allow }

- id: exact-ask-loses-in-opaque-lines
  statement: With the ask rule `Bash(npm test)` and the deny rule `Bash(npm *)`, `npm test` prompts, but `ls $X; npm test`, `eval a; npm test` and `echo "$(npm test)"` are refused.
  asked: [exception to a deny rule works only sometimes, exact ask denied in a complex command]
  expect:
    alone: { decision: ask }
    variable: { decision: deny }
    eval: { decision: deny }
    substitution: { decision: deny }
  earlier:
    2.1.251: The line with the substitution prompts.

- id: bash-prompt-exceptions
  statement: The bare allow rule `Bash` allows even lines such as `npm start &`, `npm run $TARGET`, `(npm test)`, `npm test > out.log`, `cd src && git status` and `cat /etc/hosts`. A few still prompt, such as `touch .git/a`.
  asked: [how do I allow every shell command, stop all bash prompts, what does allowing the whole Bash tool permit, turn off command safety checks, unrestricted terminal access without yolo mode, get rid of heuristic security warnings, trust any command it wants to run]
  expect:
    background: { decision: allow }
    variable: { decision: allow }
    subshell: { decision: allow }
    redirect: { decision: allow }
    outside: { decision: allow }
    git: { decision: allow }
    protected: { decision: ask }

- id: file-rules-follow-cd
  statement: The deny rule `Edit(secrets/**)` follows a `cd`, and refuses `cd secrets && rm key.pem`.
  asked: [change directory to get around a path rule, delete a protected file from inside its folder]
  probe: quick-set-guarded
  expect:
    cd-write-denied: { decision: deny }
    cd-write: { decision: ask }
  earlier:
    2.1.251: The line only prompts.

- id: read-rules-skip-other-arguments
  statement: The deny rule `Read(.env)` does not stop `git show HEAD .env` or `grep -rn TODO .`, and `sudo cat .env` prompts instead of being refused.
  asked: [git history shows a denied file, searching the repo includes secrets, grep prompted in one release only]
  probe: quick-set-guarded
  expect:
    git-show: { decision: allow }
    grep-all: { decision: allow }
    sudo-read: { decision: ask }
    cat: { decision: deny }
  earlier:
    2.1.259: The rule refuses `git show HEAD .env` and `sudo cat .env`, and makes `grep -r TODO .` prompt.

- id: file-rules-see-past-eval
  statement: The deny rule `Read(.env)` refuses `eval true; cat .env`, despite the `eval` earlier in the line.
  asked: [eval before reading a secret, file rule in a line with eval]
  probe: quick-set-guarded
  expect:
    eval-read: { decision: deny }
  earlier:
    2.1.251: The line only prompts.
    2.1.273: The line only prompts.

- id: file-rules-see-writes-after-cd-in-subshells
  statement: '`Edit(secrets/**)` as a deny rule refuses `(cd secrets && touch a)`, and `Read(.env)` refuses `(cd ./src && cp .env copy)`.'
  asked: [write to a protected folder from a subshell, cd inside parentheses]
  probe: deny-rules-in-subshells
  expect:
    write: { decision: deny }
    copy: { decision: deny }
    control: { decision: ask }
  earlier:
    2.1.251: Both lines only prompt.

- id: bash-deny-rules-miss-syntax-in-subshells
  statement: Deny rules for `[`, `unset` and `export` miss `([ -d src ])`, `(unset A)` and `(ls; export A=1)`, which prompt in `acceptEdits` mode. `(export A=1)` is refused.
  asked: [shell builtin in a subshell is not blocked, unset inside parentheses]
  probe: deny-rules-in-subshells
  expect:
    test: { decision: ask }
    unset: { decision: ask }
    later-export: { decision: ask }
    opening-export: { decision: deny }
  earlier:
    2.1.251: They miss an `export` that comes first, too.

- id: bash-denied-removal-in-inner-shell-asks
  statement: "In `bypassPermissions` mode with the deny rule `Edit(secrets/**)`, `bash -c 'rm secrets/a'` prompts, while `bash -c 'touch secrets/a'` runs."
  asked: [inner shell deletes a protected file, bash -c and Edit rules]
  expect:
    denied: { decision: ask }
    other: { decision: allow }
    touch: { decision: allow }
  earlier:
    2.1.251: The removal runs.

- id: bash-leading-wildcard-sees-leading-redirect
  statement: '`Bash(npm *)` does not allow `2>/dev/null npm test`, whose redirect comes first. `Bash(* --dry-run)` does allow `2>/dev/null make --dry-run`.'
  asked: [stderr redirect before the command asks, redirection at the start of an allowed command]
  expect:
    wildcard: { decision: allow }
    prefix: { decision: ask }

- id: bash-list-rule-outranks-prompts
  statement: 'An allow rule that spells out a whole line can get past an ask rule. `Bash(make && git push)` runs that line despite the ask rule `Bash(git push)`, because two of its steps would prompt. `Bash(ls && git push)` does not, as only one would, and a deny rule holds either way.'
  asked: [ask rule skipped for a chained command, git push ran without confirmation after always allow, saved compound command bypasses ask]
  probe: bash-list-rules
  expect:
    two-prompts: { decision: allow }
    one-prompt: { decision: ask }
    denied: { decision: deny }
    denied-alone: { decision: deny }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: Ask rules come before allow rules, however specific the allow rule is.

- id: bash-list-rule-misses-idle-cd
  statement: 'In a session in `/srv/app`, the rule `Bash(cd /srv/app && make c)` does not allow its own line. The `cd` to the current directory is dropped first, so `Bash(make a && make b)` allows `cd /srv/app && make a && make b`.'
  asked: [exact rule with cd to the project never matches, saved command with cd still asks]
  probe: bash-list-rules
  expect:
    idle-cd-in-rule: { decision: ask }
    idle-cd-in-line: { decision: allow }

- id: bash-exact-rule-hides-ask-in-opaque-line
  statement: 'The allow rule `Bash(make $TARGET && git push)` runs that line despite the ask rule `Bash(git push)`, since Claude Code cannot follow a line with an unknown variable.'
  probe: bash-list-rules
  expect:
    opaque: { decision: allow }
    opaque-without-rule: { decision: ask }
