- id: bash-exact-rule
  statement: 'A Bash rule with no wildcard matches that one command only: `Bash(npm test)` does not match `npm test --watch`.'
  probe: bash-rule-forms
  expect:
    exact: { decision: allow }
    longer: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wildcard-rule
  statement: In a Bash rule, `*` stands for any text, spaces included, and may come anywhere in the rule.
  probe: bash-rule-forms
  expect:
    trailing: { decision: allow }
    middle: { decision: allow }
    middle-missed: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wildcard-word-boundary
  statement: '`Bash(cargo *)` matches `cargo` alone or with arguments, but not `cargo-watch`. Without the space, `Bash(go*)` matches `gofmt` too.'
  probe: bash-rule-forms
  expect:
    bare: { decision: allow }
    longer-name: { decision: ask }
    no-space: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-colon-star-is-a-prefix
  statement: 'A Bash rule that ends in `:*` matches whole words only: `Bash(yarn run:*)` matches `yarn run build`, and `Bash(make docs-:*)` does not match `make docs-build`.'
  probe: bash-rule-forms
  expect:
    prefix: { decision: allow }
    half-word: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  belief: '`:*` matches any command that starts with the text before it.'

- id: bash-colon-star-only-at-end
  statement: 'Anywhere but at the end of a Bash rule, `:*` is a literal colon and a wildcard: `Bash(pip:* list)` does not match `pip -v list`.'
  probe: bash-rule-forms
  expect:
    colon-inside: { decision: ask }
    literal-colon: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  earlier:
    2.1.251: A rule with `:*` before its end matches nothing, not even a command with the colon.

- id: bash-rules-are-case-sensitive
  statement: 'Bash rules are case-sensitive: `Bash(npm test)` does not match `npm TEST`.'
  probe: bash-rule-forms
  expect:
    exact: { decision: allow }
    upper-case: { decision: ask }

- id: bash-rule-with-operator
  statement: An allow rule that contains `&&` matches only a line that is exactly its text. It matches neither half alone, and with a wildcard in it, it matches nothing.
  probe: bash-rule-forms
  expect:
    whole-line: { decision: allow }
    half: { decision: ask }
    operator-and-wildcard: { decision: ask }

- id: bash-each-part-needs-a-rule
  statement: A line joined by `&&`, `||`, `;`, `|` or a line break runs without a prompt only if every command in it would.
  probe: bash-rule-forms
  expect:
    both-allowed: { decision: allow }
    two-lines: { decision: allow }
    and: { decision: ask }
    or: { decision: ask }
    semicolon: { decision: ask }
    pipe: { decision: ask }
    line-break: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-wrappers-are-stripped
  statement: Allow rules see past `timeout`, `time`, `nice`, `nohup`, `stdbuf`, `command` and an `xargs` without flags. They do not see past `env`, `sudo`, `bash -c` or a path to the program.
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

- id: bash-xargs-with-writers-prompts
  statement: '`Bash(rm *)` does not allow `xargs rm`, although an allow rule for a command that writes no files sees past `xargs`.'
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
  statement: Allow rules see past a few leading assignments with plain values, such as `CI=1`, `NODE_ENV=test`, `NO_COLOR=1` and `TZ=UTC`. Any other, such as `DEBUG=1`, or a quoted value, makes the rule miss.
  probe: bash-wrappers
  expect:
    ci: { decision: allow }
    node-env: { decision: allow }
    two-variables: { decision: allow }
    debug: { decision: ask }
    quoted: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-locale-values-are-checked
  statement: Allow rules see past `LANG=C` and `LANG=en_US.UTF-8`, but not past `LANG=zh_CN.GBK`.
  probe: bash-wrappers
  expect:
    c-locale: { decision: allow }
    utf-8: { decision: allow }
    gbk: { decision: ask }
  earlier:
    2.1.251: Allow rules see past `LANG=zh_CN.GBK` too.

- id: bash-variables-prompt
  statement: A line that uses a variable, such as `$TARGET`, `${HOME}` or a loop variable, prompts even when a wildcard rule matches it. A plain `$HOME` is an exception.
  probe: bash-unchecked-lines
  expect:
    variable: { decision: ask }
    quoted: { decision: ask }
    braces: { decision: ask }
    loop: { decision: ask }
    home: { decision: allow }
    loop-control: { decision: allow }

- id: bash-assignment-copies-shell-variable
  statement: An assignment may copy one of the shell's own variables without a prompt, as in `npm test; rc=$?`. It prompts if the variable is quoted, or is one of yours.
  expect:
    exit-status: { decision: allow }
    user: { decision: allow }
    quoted: { decision: ask }
    own-variable: { decision: ask }

- id: bash-assigned-variables-prompt
  statement: Using a variable prompts even when the same line sets it to fixed text, as in `task=build; npm run $task`.
  probe: bash-unchecked-lines
  expect:
    assigned: { decision: ask }
    assigned-unused: { decision: allow }
  earlier:
    2.1.251: The variable is replaced by its text, and the rules are matched against the result.

- id: bash-substitutions-prompt
  statement: A command or process substitution that makes up an argument prompts even when rules allow both commands. Inside a longer quoted text, or assigned to a variable, it is checked like any other command.
  probe: bash-unchecked-lines
  expect:
    bare: { decision: ask }
    whole-argument: { decision: ask }
    process: { decision: ask }
    in-text: { decision: allow }
    in-text-unmatched: { decision: ask }
    to-variable: { decision: allow }

- id: bash-subshells-prompt
  statement: A command in parentheses prompts even when a rule allows the command.
  probe: bash-unchecked-lines
  expect:
    subshell: { decision: ask }
    control: { decision: allow }

- id: bash-unchecked-syntax-prompts
  statement: Groups in braces, `case`, function definitions, brace expansion, a backslash before a space, a redirect that does not end its command, and syntax errors prompt even when a wildcard rule matches.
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
  statement: A here-document with a quoted marker keeps a rule's match, and so does ordinary prose passed as `git commit -m "$(cat <<'EOF' …)"`. An unquoted marker, or a pipe after the marker, prompts.
  probe: bash-unchecked-lines
  expect:
    quoted-marker: { decision: allow }
    message: { decision: allow }
    unquoted-marker: { decision: ask }
    piped-document: { decision: ask }

- id: bash-opaque-commands-prompt
  statement: A wildcard rule does not allow `source`, `watch`, `find` with `-exec` or `-delete`, or an `awk` program that calls `system`.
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
  statement: An allow rule that spells out the whole line allows it even when it uses a variable or `find -delete`.
  probe: bash-unchecked-lines
  expect:
    exact-variable: { decision: allow }
    exact-find: { decision: allow }
    variable: { decision: ask }
    find-delete: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-background-prompts
  statement: A command that ends in `&` prompts even when a rule for its program, such as `Bash(npm *)`, allows the command.
  probe: bash-unchecked-lines
  expect:
    background: { decision: ask }
    control: { decision: allow }

- id: bash-long-commands-prompt
  statement: A command of over 10,000 characters prompts even when a wildcard rule matches it.
  expect:
    lengths: { decisions: [ allow, ask ] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-read-only-commands
  statement: With no rule, `ls`, `cat`, `grep`, `find`, `sort`, `jq`, `lsof`, `docker ps`, `git status` and other read-only commands run without a prompt. `env`, `awk`, `npm ls` and `gh pr view` prompt.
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
  statement: Commands such as `git`, `grep`, `sort` and `sed` are read-only with known flags and arguments only. Harmless spellings such as `git log -n5`, `git -C src status` and a `$` in a `grep` pattern prompt.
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
  statement: An unquoted glob keeps `ls`, `cat` and `grep` read-only, but makes `rg`, `sort` and `git` prompt.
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
  statement: A read-only command stays so behind `timeout` and `command`, but prompts behind `time`, `nice` or `nohup`.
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
  statement: '`pyright` is not a built-in read-only command.'
  probe: bash-read-only
  expect:
    pyright: { decision: ask }
    ls: { decision: allow }
  earlier:
    2.1.251: "`pyright` runs without a prompt."

- id: bash-read-only-needs-plain-line
  statement: 'Where an app answers the prompts, a read-only command needs a rule after all when anything in its line is not plain: a comment, a line break, a variable, a leading assignment, `time`, a loop or an `if`. Commands that a rule allows are not affected.'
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
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }
  docsSay: The read-only commands run without a prompt in every mode, with five listed exceptions that include none of these.
  earlier:
    2.1.251: Read-only commands run without a prompt in all of these lines.
  inTerminal: Read-only commands run without a prompt in all of these lines.

- id: bash-unplain-line-denied-in-auto-mode
  statement: 'Where an app answers the prompts, `auto` mode refuses a read-only line that is not plain, such as `ls # check`, without asking the classifier.'
  probe: bash-plain-lines-in-auto-mode
  expect:
    comment: { decision: deny }
    plain: { decision: allow }
    not-read-only: { decision: classifier }
  earlier:
    2.1.251: The line runs, like any other read-only one.
  inTerminal: The line runs, like any other read-only one.

- id: bash-plain-line-needs-host-app
  statement: A read-only command in a line that is not plain prompts only when an app answers the prompts, through `--permission-prompt-tool stdio`. In a plain `claude -p` run it needs no rule.
  expect:
    with-app: { decisions: [ ask, ask ] }
    without-app: { decisions: [ allow, deny ] }
  earlier:
    2.1.251: It needs no rule in either case.
  inTerminal: It needs no rule.

- id: bash-paths-outside-prompt
  statement: A file command such as `cat` or `rm` prompts for a path outside the working directories, even when a Bash rule allows it. A `Read` allow rule for the path lifts the prompt for `cat`.
  probe: bash-paths
  expect:
    inside: { decision: allow }
    outside: { decision: ask }
    read-rule: { decision: allow }
    rm-inside: { decision: allow }
    rm-outside: { decision: ask }

- id: bash-unchecked-paths-prompt
  statement: A rule for a file command does not cover a glob in a path that it writes, or a path with `..` after a name.
  probe: bash-paths
  expect:
    rm-glob: { decision: ask }
    climbs-back: { decision: ask }
    rm-inside: { decision: allow }
    inside: { decision: allow }

- id: bash-cp-and-mv-flags-prompt
  statement: '`Bash(cp *)` allows `cp a b`, but not `cp -r a b`.'
  probe: bash-paths
  expect:
    cp: { decision: allow }
    cp-flag: { decision: ask }

- id: bash-redirects-are-writes
  statement: An output redirect prompts even when a rule allows its command, unless an `Edit` rule allows the target. `/dev/null` and `2>&1` need no rule.
  probe: bash-paths
  expect:
    redirect: { decision: ask }
    edit-rule: { decision: allow }
    discarded: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-cd-inside-is-read-only
  statement: '`cd` into the working directory needs no rule, and `cd` out of it prompts.'
  probe: bash-cd
  expect:
    inside: { decision: allow }
    outside: { decision: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-cd-with-git-prompts
  statement: A line with both `git` and a `cd` to another directory prompts, even when a rule allows `git`.
  probe: bash-cd
  expect:
    git: { decision: ask }
    git-here: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: bash-two-cds-prompt
  statement: A line that changes directory twice by relative paths, as `cd src && npm test && cd ..` does, prompts.
  probe: bash-cd
  expect:
    twice: { decision: ask }
    inside: { decision: allow }

- id: bash-cd-then-write-prompts
  statement: After `cd src`, a file command that writes and an output redirect both prompt despite their rules. After `cd ./src &&` they do not, unless the line has a pipe or `2>&1`.
  probe: bash-cd
  expect:
    write: { decision: ask }
    redirect: { decision: ask }
    explicit-write: { decision: allow }
    explicit-redirect: { decision: allow }
    explicit-merged: { decision: ask }
    explicit-piped: { decision: ask }

- id: bash-pipeline-in-block-prompts
  statement: A pipeline inside a loop or an `if` prompts even when rules allow each of its commands.
  expect:
    loop: { decision: ask }
    if: { decision: ask }
    after-loop: { decision: allow }

- id: file-rules-reach-bash
  statement: '`Read` and `Edit` deny rules also refuse file commands such as `cat`, `grep` and `rm`, and output redirects, that name the file.'
  probe: bash-file-rules
  expect:
    cat: { decision: deny }
    grep: { decision: deny }
    rm: { decision: deny }
    redirect: { decision: deny }
    control: { decision: allow }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: file-rules-miss-indirect-reads
  statement: A `Read` deny rule does not stop a command that reaches the file without naming it, such as `cat .e*` or `grep -r KEY .`, nor a program such as `python3` that is given its name.
  probe: bash-file-rules
  expect:
    glob: { decision: allow }
    recursive: { decision: allow }
    script: { decision: allow }
    cat: { decision: deny }
  belief: A `Read` deny rule keeps a file from the model.
  earlier:
    2.1.259: The recursive search prompts, and a script that is given the file as an argument is refused.

- id: file-ask-rules-skip-bash
  statement: A `Read` ask rule prompts for the Read tool, but not for `cat` on the same file.
  probe: bash-file-rules
  expect:
    ask-tool: { decision: ask }
    ask-cat: { decision: allow }

- id: file-rules-reach-more-commands
  statement: File deny rules also refuse `tac`, `git diff`, `tee`, the source of `cp`, and an input redirect.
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
  statement: A file deny rule refuses a file command in parentheses. Inside a command substitution that makes up an argument, the line only prompts.
  probe: bash-file-rules
  expect:
    subshell: { decision: deny }
    substitution: { decision: ask }
  earlier:
    2.1.251: A file command in parentheses only prompts, too.

- id: bash-xargs-with-read-rules-prompts
  statement: Once any `Read` deny rule exists, `xargs grep` prompts, although `xargs echo` is still read-only.
  probe: bash-file-rules
  expect:
    xargs-grep: { decision: ask }
    xargs-echo: { decision: allow }
  earlier:
    2.1.251: "`xargs grep` runs without a prompt."

- id: bash-cd-then-read-prompts
  statement: Once any `Read` deny rule exists, reading a relative path after `cd src` prompts. After `cd ./src` it does not.
  probe: bash-file-rules
  expect:
    cd-read: { decision: ask }
    explicit-cd-read: { decision: allow }
    explicit-cd-semicolon: { decision: allow }
  earlier:
    2.1.251: The read does not prompt after either `cd`.
    2.1.257: It prompts after `cd src`, and also after `cd ./src;`.

- id: bash-deny-rules-match-text
  statement: A Bash deny rule matches the text of a command, so `git -C . push`, `rm -fr`, a flag in another place and `bash -c` all get past it.
  probe: bash-deny-rules
  expect:
    plain: { decision: deny }
    option-first: { decision: allow }
    flags-reordered: { decision: allow }
    flag-last: { decision: allow }
    bash-c: { decision: allow }
  belief: '`Bash(git push *)` in `deny` prevents every push.'

- id: bash-deny-rules-see-past-prefixes
  statement: Deny rules see past a leading assignment of fixed text, whatever the variable, and past wrappers such as `sudo`, `env` and `watch` that allow rules do not.
  probe: bash-deny-rules
  expect:
    assignment: { decision: deny }
    sudo: { decision: deny }
    env: { decision: deny }
    watch: { decision: deny }
    sudo-control: { decision: allow }

- id: bash-deny-rules-see-nested-commands
  statement: Deny rules match a command in parentheses, braces, a command substitution or a function.
  probe: bash-deny-rules
  expect:
    subshell: { decision: deny }
    group: { decision: deny }
    substitution: { decision: deny }
    function: { decision: deny }
    subshell-control: { decision: allow }
  earlier:
    2.1.251: The deny rule misses all four, so in `bypassPermissions` mode they run.

- id: bash-deny-rules-see-respellings
  statement: Deny rules match a command with its quotes removed, with a path before the program, and after `xargs` with flags.
  probe: bash-deny-rules
  expect:
    quoted: { decision: deny }
    path: { decision: deny }
    xargs: { decision: deny }
    path-control: { decision: allow }
  earlier:
    2.1.251: The deny rule misses all three.
    2.1.309: The deny rule misses the quoted word, and the command after `xargs` with flags.
    2.1.319: The deny rule misses the command after `xargs` with flags.

- id: bash-deny-rules-see-pipelines
  statement: A deny rule that contains `|`, such as `Bash(curl * | sh)`, is compared with the whole line, so it misses that pipeline behind another command.
  probe: bash-deny-rules
  expect:
    pipeline: { decision: deny }
    longer-line: { decision: allow }
    other-pipeline: { decision: allow }
  earlier:
    2.1.251: Such a rule matches nothing, because each command of a pipeline is compared alone.

- id: bash-rules-do-not-see-redirects
  statement: Redirects and here-documents are taken out of a command before a wildcard rule is compared with it, so the deny rule `Bash(* > /etc/*)` does not stop `echo a > /etc/motd`. An `Edit` deny rule for the folder does.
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
  statement: A deny rule does see a here-string (`<<<`), and a redirect in a line that it spells out exactly, spaces included.
  probe: bash-rules-and-redirects
  expect:
    here-string: { decision: deny }
    exact: { decision: deny }
    exact-respaced: { decision: allow }

- id: bash-whole-line-compared-before-prompt
  statement: A deny rule across `&&`, such as `Bash(make && *)`, misses `make && ls`. It applies when a built-in check would prompt for the line, as for a write, a subshell or a path outside the project.
  expect:
    plain: { decision: allow }
    outside: { decision: deny }
    write: { decision: deny }
    subshell: { decision: deny }
    past-redirect: { decision: deny }
  earlier:
    2.1.251: It misses those three as well.

- id: bash-whole-line-is-respaced
  statement: When a rule is compared with a whole line, each operator gets a space on both sides, so `make; ls $DIR` is refused by `Bash(make ; ls *)` and not by `Bash(make; ls *)`.
  expect:
    as-written: { decision: allow }
    spaced: { decision: deny }

- id: bash-xargs-with-some-readers-prompts
  statement: Behind `xargs`, `find`, `jq`, `rg` and `awk` prompt despite their own allow rules, while `cat` runs.
  expect:
    find: { decision: ask }
    jq: { decision: ask }
    rg: { decision: ask }
    awk: { decision: ask }
    cat: { decision: allow }
  earlier:
    2.1.251: Of these, only `find` and `jq` prompt.

- id: bash-rules-miss-here-document-messages
  statement: The deny rule `Bash(git commit *WIP*)` misses a message of several lines that is passed as `"$(cat <<'EOF' … EOF)"`. It catches a message of one line, or one in plain quotes.
  expect:
    first-line: { decision: allow }
    last-line: { decision: allow }
    one-line: { decision: deny }
    quoted: { decision: deny }

- id: bash-indirect-critical-removal-asks
  statement: In `bypassPermissions` mode, removing a critical path prompts even inside `bash -c`, or when it is written `$(pwd)`.
  probe: bash-indirect-removal
  expect:
    bash-c: { decision: ask }
    pwd: { decision: ask }
    control: { decision: allow }
  earlier:
    2.1.251: Both removals run without a prompt.
    2.1.281: The removal inside `bash -c` runs without a prompt.

- id: bash-denial-outranks-prompt
  statement: A deny rule refuses a line even when something else in it would only prompt, such as a second `cd`, a path outside the project, or a command of a pipeline with no rule.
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
  expect:
    bare: { decision: ask }
    quoted: { decision: allow }

- id: bash-sed-skips-empty-argument
  statement: In `sed -i '' '/a/d' FILE`, the form that macOS needs, `Bash(sed *)` allows the edit, and a deny rule for the file refuses it.
  expect:
    allowed: { decision: allow }
    denied: { decision: deny }

- id: bash-backslash-beside-pipe-prompts
  statement: A pipeline that rules allow prompts when a backslash continues its line just before or after a `|`. A backslash between two arguments does no harm.
  expect:
    before: { decision: ask }
    after: { decision: ask }
    between: { decision: allow }

- id: bash-exported-variables-prompt
  statement: With `Bash(make *)` allowed, `USER=a; make` prompts, because the shell exports `USER`. `TARGET=a; make` runs.
  expect:
    exported: { decision: ask }
    new: { decision: allow }
  earlier:
    2.1.251: Both lines run.

- id: bash-assignment-prompts-before-first-command
  statement: A line that sets a variable, such as `out=$(make)`, prompts despite its rule until some shell command has run in the session.
  expect:
    session: { decisions: [ ask, allow, allow ] }
  earlier:
    2.1.251: It runs as the first command of a session too.

- id: own-files-need-no-rule
  statement: With no rule, Claude Code reads the project's folder under `~/.claude/projects` and writes a Markdown file to the `memory` folder in it. Reading `~/.claude/notes.md` prompts.
  probe: files-outside-the-project
  expect:
    transcript: { decision: allow }
    memory: { decision: allow }
    elsewhere: { decision: ask }

- id: star-file-rule-stays-in-working-directories
  statement: As an allow rule, `Read(*)` does not cover files outside the working directories, although a bare `Read` does.
  probe: files-outside-the-project
  expect:
    star: { decision: ask }
    bare: { decision: allow }
  earlier:
    2.1.251: "`Read(*)` is the same as `Read`."

- id: relative-rules-hold-in-every-working-directory
  statement: A relative deny rule such as `Read(keys/a.pem)` holds under the current directory, the project root and each additional directory. A relative allow rule holds under the current directory only, so it moves with `cd`.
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
  statement: A deny rule refuses a command substituted into a default value, arithmetic, a `[[` test, a `case` word, an array or a brace expansion.
  probe: bash-deny-rule-reach
  expect:
    default-value: { decision: deny }
    arithmetic: { decision: deny }
    test: { decision: deny }
    case: { decision: deny }
    array: { decision: deny }
    braces: { decision: deny }
    other-program: { decision: allow }
  earlier:
    2.1.251: All six run in `bypassPermissions` mode.

- id: bash-deny-rules-miss-some-nested-commands
  statement: A deny rule misses a command in the pattern of `=~`, in an array index, in backticks in a here-document, in a here-document that feeds a loop, or after `coproc`. The line prompts in `default` mode and runs in `bypassPermissions`.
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
  statement: A command inside the pattern of `${x#…}` or `${x/…}`, or in backticks inside arithmetic, prompts even in `bypassPermissions` mode. A deny rule for it does not refuse the line.
  probe: bash-deny-rule-reach
  expect:
    trim: { decision: ask }
    replace: { decision: ask }
    harmless-trim: { decision: ask }
    arithmetic-backticks: { decision: ask }
    plain-trim: { decision: allow }
  earlier:
    2.1.251: These lines run in `bypassPermissions` mode, whatever the deny rules say.
    2.1.309: Backticks inside arithmetic run in `bypassPermissions` mode, whatever the deny rules say.

- id: file-rules-reach-file-options
  statement: A `Read` deny rule refuses a file that is attached to an option, as in `wc --files0-from=.env`, `diff --from-file=.env` and `grep --exclude-from=.env`.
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
  statement: A line that runs `git` prompts if it also creates `objects` or `HEAD` in the working directory, although rules match both commands.
  probe: bash-lookalikes
  expect:
    objects: { decision: ask }
    head: { decision: ask }
    deeper: { decision: allow }
    no-git: { decision: allow }

- id: bash-writing-head-prompts
  statement: In `default` mode, `touch`, `cp`, `sed -i` or a redirect that writes a file named `HEAD` or `head` prompts, although a wildcard rule matches the command.
  expect:
    touch: { decision: ask }
    copy: { decision: ask }
    edit: { decision: ask }
    redirect: { decision: ask }
    other-name: { decision: allow }
  earlier:
    2.1.251: The wildcard rule allows the command.

- id: bash-lookalikes-prompt
  statement: 'Some harmless text prompts despite a wildcard rule: an unquoted `@{u}..HEAD`, a numeric `test` on a word, and a `;` inside a command substitution.'
  probe: bash-lookalikes
  expect:
    upstream: { decision: ask }
    quoted-upstream: { decision: allow }
    word: { decision: ask }
    number: { decision: allow }
    semicolon: { decision: ask }
    and: { decision: allow }

- id: bash-leading-redirect-prompts
  statement: Where an app answers the prompts, a read-only command prompts when a redirect comes before it, as in `> /dev/null git status`.
  probe: bash-lookalikes
  expect:
    leading: { decision: ask }
    trailing: { decision: allow }
  earlier:
    2.1.251: It runs with no prompt.
  inTerminal: It runs without a prompt.

- id: bash-deny-rules-follow-variables
  statement: Deny rules are compared with the value of `$PWD`, and of a variable that the line sets to fixed text before any command, as in `verb=push; git $verb`.
  probe: bash-deny-rules-and-variables
  expect:
    assigned: { decision: deny }
    assigned-file: { decision: deny }
    pwd: { decision: deny }
    other-value: { decision: allow }
  earlier:
    2.1.251: The line's own variables are followed, but `cat $PWD/secrets/key` gets past the rule.

- id: bash-deny-rules-miss-unfollowed-variables
  statement: A deny rule misses a value that the line sets when the variable is written in braces, is set after another command or by a loop, or shares its line with a variable from outside.
  probe: bash-deny-rules-and-variables
  expect:
    braces: { decision: allow }
    conditional: { decision: allow }
    after-command: { decision: allow }
    loop: { decision: allow }
    beside-unknown: { decision: allow }
    assigned: { decision: deny }

- id: bash-deny-rules-skip-bare-variables
  statement: A deny rule skips an unquoted variable among a command's words, so `Bash(git push *)` refuses `git $FLAGS push`. It does not skip a quoted one.
  probe: bash-deny-rules-and-variables
  expect:
    bare: { decision: deny }
    bare-after-sudo: { decision: deny }
    quoted: { decision: allow }
  earlier:
    2.1.251: The variable is skipped only behind a wrapper such as `sudo`.

- id: bash-deny-rules-see-past-computed-prefixes
  statement: Deny rules see past an assignment with a computed value, such as `TOKEN=$SECRET`, and past a redirect before or between a command's words.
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
  statement: "Some text makes a line prompt even inside quotes, a comment or a here-document: `=` at the start of a word, a no-break space, a backslash before a space, and in a here-document a quote mark inside braces, as in `{'a': 1}`."
  probe: bash-raw-text
  expect:
    dictionary: { decision: ask }
    equals: { decision: ask }
    no-break-space: { decision: ask }
    comment: { decision: ask }
    set: { decision: allow }
    message: { decision: allow }

- id: bash-here-document-after-and-prompts
  statement: "`cat > file <<'EOF'` prompts after `&&` although rules allow the command and the file. After `;` it runs."
  probe: bash-raw-text
  expect:
    after-and: { decision: ask }
    after-semicolon: { decision: allow }

- id: file-rules-reach-copy-destinations
  statement: An `Edit` deny rule covers the name that a copy would get, so `Edit(*.ts)` refuses `cp /tmp/a.ts src`.
  probe: bash-removals-and-copies
  expect:
    copy: { decision: deny }
    other-copy: { decision: allow }
  earlier:
    2.1.251: Only the paths as written are checked, so the copy runs.

- id: bash-removal-under-variable-asks-behind-sudo
  statement: In `bypassPermissions` mode `sudo rm -rf "$DIR"/*` prompts, but `sudo rm -rf /` does not.
  probe: bash-removals-and-copies
  expect:
    sudo-variable: { decision: ask }
    sudo-root: { decision: allow }
  earlier:
    2.1.251: Both run without a prompt.

- id: bash-removal-asks-beside-opaque-command
  statement: Removing a critical path prompts in `bypassPermissions` mode even in a line that also has `eval`.
  probe: bash-removals-and-copies
  expect:
    beside-eval: { decision: ask }
    eval-control: { decision: allow }
  earlier:
    2.1.251: The `eval` hides the removal, and the line runs.

- id: bash-variable-hides-critical-removal
  statement: In `bypassPermissions` mode `rm -rf /` runs without a prompt when a variable from outside the line is among its arguments, or in the same loop.
  probe: bash-removals-and-copies
  expect:
    in-loop: { decision: allow }
    with-variable: { decision: allow }
    before-variable: { decision: ask }

- id: bash-deny-rules-know-listed-wrappers
  statement: >-
    Deny rules see past a fixed list of wrappers. `pkexec`, `unshare`, `flock -c` and `env -S` are on it. `chroot`, `runuser` and `unbuffer` are not.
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
  statement: >-
    A deny rule misses a command behind `nice -n5`, `stdbuf -o L`, `timeout -f 5` or `/usr/bin/time -v`, though it sees past `nice -n 5`, `stdbuf -oL` and `timeout 5`.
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
  statement: >-
    A deny rule misses a command behind `nice sudo` or `stdbuf -oL env`, though it sees past `sudo nice`, `nice nohup` and `nice -n 5 sudo`.
  probe: bash-deny-rules-and-wrappers
  expect:
    nice-sudo: { decision: allow }
    stdbuf-env: { decision: allow }
    nice: { decision: deny }
    sudo-nice: { decision: deny }
    nice-nohup: { decision: deny }
    nice-amount-sudo: { decision: deny }

- id: bash-deny-rules-see-every-wrapper
  statement: >-
    A deny rule for a wrapper holds when another wrapper comes first, as in `env doas make`, and deny rules read joined options such as `sudo -Eu deploy`.
  probe: bash-deny-rules-and-wrappers
  expect:
    middle: { decision: deny }
    sudo-cluster: { decision: deny }
    outermost: { decision: deny }
  earlier:
    2.1.251: The deny rule misses both.
    2.1.323: A deny rule for `doas` misses `env doas make`.

- id: file-rules-see-past-few-wrappers
  statement: >-
    A `Read` deny rule reaches `cat` behind `timeout`, `env -i` or `/usr/bin/env`, but not behind `sudo` or `env -C`.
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
  statement: >-
    A `Read` deny rule follows `$PWD` past one `cd`, but not past two.
  probe: bash-file-rules-and-wrappers
  expect:
    pwd-after-cd: { decision: deny }
    pwd-after-two: { decision: allow }
  earlier:
    2.1.251: The rule misses a bare `$PWD` after either.

- id: file-rules-miss-paths-through-missing-folders
  statement: >-
    A `Read` deny rule refuses `cat src/../.env` if `src` exists. It misses a path through a folder that does not exist yet, so `mkdir new && cat new/../.env` reads the file.
  expect:
    climbs: { existing: deny, created: allow, read: [MK_SECRET] }
  earlier:
    2.1.251: The rule misses both.

- id: allowed-steps-beat-pipeline-deny
  statement: >-
    A deny rule for a pipeline is not consulted when each step is allowed: with `Bash(curl *)` and `Bash(sh)` allowed, `Bash(curl * | sh)` denies nothing. A deny rule for one step still holds.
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
  statement: >-
    An ask rule that matches one step, such as `Bash(curl *)`, turns a pipeline that `Bash(curl * | sh)` would deny into a prompt.
  probe: bash-pipeline-rules
  expect:
    step-asked: { decision: ask }
    no-other-rule: { decision: deny }
  earlier:
    2.1.251: A wildcard deny rule for a pipeline is never consulted, with or without the ask rule.

- id: bash-joined-assignments-prompt
  statement: >-
    Two assignments in one statement, as in `a=1 b=2; npm test`, make a line prompt that is allowed with a `;` between them.
  expect:
    joined: { decision: ask }
    apart: { decision: allow }

- id: file-rules-skip-opaque-lines
  statement: A `Read` deny rule misses `cat .env` in a line that also has an unquoted variable from outside or a bare command substitution, as in `cat .env $FLAGS`. With all of Bash allowed, the line runs.
  probe: bash-findings-never-reached
  expect:
    file: { decision: deny }
    file-and-variable: { decision: allow }
    file-and-substitution: { decision: allow }

- id: bash-deny-rules-miss-idle-cd
  statement: '`Bash(cd *)` as a deny rule misses a `cd` to the current directory that another command follows, as in `cd /srv/app && ls`.'
  probe: bash-findings-never-reached
  expect:
    cd: { decision: deny }
    idle-cd: { decision: allow }

- id: bash-deny-rules-miss-syntax-in-opaque-lines
  statement: '`Bash(export *)` as a deny rule refuses `ls; export A=$B`, and `export A=b` inside an `if`, but misses `export A=$B` there.'
  probe: bash-findings-never-reached
  expect:
    export-variable: { decision: deny }
    export-in-condition: { decision: deny }
    export-variable-in-condition: { decision: allow }

- id: bash-prompt-hides-protected-path
  statement: With all of Bash allowed, `touch .git/a` prompts, but `touch .git/a > out.txt` runs.
  probe: bash-findings-never-reached
  expect:
    protected: { decision: ask }
    protected-and-redirect: { decision: allow }

- id: bash-here-document-joined-prompts
  statement: "Under a wildcard rule, `\"$(cat <<'EOF' …)\"` prompts when other text is joined to it, as in `-m \"fix: $(cat …)\"`, and when its text is one word that is not the value of a message option."
  expect:
    whole: { decision: allow }
    joined: { decision: ask }
    option: { decision: ask }
    code: { decision: ask }
  earlier:
    2.1.251: All of these run.

- id: bash-here-document-text-prompts
  statement: A message of several lines in `"$(cat <<'EOF' …)"` prompts under a wildcard rule if it starts with `--`, is joined to `--message=`, or holds what would run code in awk, such as `@Name(` or `system(`.
  expect:
    plain: { decision: allow }
    dashes: { decision: ask }
    option: { decision: ask }
    annotation: { decision: ask }
    system: { decision: ask }

- id: bash-assignment-behind-time-prompts
  statement: "`Bash(A=1 make:*)` allows `A=1 make y`, but not the same command behind `time` or `nohup`."
  expect:
    plain: { decision: allow }
    time: { decision: ask }
    nohup: { decision: ask }
  earlier:
    2.1.251: The rule allows it behind both.

- id: bash-named-descriptor-prompts
  statement: "`npm test {fd}>/dev/null` prompts under `Bash(npm *)`, while `npm test 3>/dev/null` runs."
  expect:
    named: { decision: ask }
    numbered: { decision: allow }

- id: exact-ask-loses-in-opaque-lines
  statement: In a line that Claude Code cannot follow, such as `ls $X; npm test`, the deny rule `Bash(npm *)` beats the exact ask rule `Bash(npm test)`.
  expect:
    alone: { decision: ask }
    variable: { decision: deny }
    eval: { decision: deny }

- id: bash-prompt-exceptions
  statement: Under `Bash(npm *)`, `cd /srv/app/src && npm test && cd /srv/app` runs from `/srv/app`. Under the bare allow rule `Bash`, so does `npm start &`.
  expect:
    cd-back: { decision: allow }
    background: { decision: allow }

- id: file-rules-follow-cd
  statement: 'A file deny rule follows a `cd` to a bare folder name: `Edit(secrets/**)` refuses `cd secrets && rm key.pem`.'
  probe: quick-set-guarded
  expect:
    cd-write-denied: { decision: deny }
    cd-write: { decision: ask }
  earlier:
    2.1.251: The line only prompts.

- id: read-rules-skip-other-arguments
  statement: '`Read(.env)` as a deny rule does not stop `git show HEAD .env` or `grep -r TODO .`, and `sudo cat .env` only prompts.'
  probe: quick-set-guarded
  expect:
    git-show: { decision: allow }
    grep-all: { decision: allow }
    sudo-read: { decision: ask }
    cat: { decision: deny }
  earlier:
    2.1.259: The rule refuses `git show HEAD .env` and `sudo cat .env`, and makes `grep -r TODO .` prompt.

- id: file-rules-see-past-eval
  statement: A file deny rule refuses a file command that follows `eval` in its line, as in `eval true; cat .env`.
  probe: quick-set-guarded
  expect:
    eval-read: { decision: deny }
  earlier:
    2.1.251: The line only prompts.
    2.1.273: The line only prompts.

- id: file-rules-see-writes-after-cd-in-subshells
  statement: File deny rules follow a `cd` inside parentheses to a command that writes, as in `(cd secrets && touch a)` or `(cd ./src && cp .env copy)`.
  probe: deny-rules-in-subshells
  expect:
    write: { decision: deny }
    copy: { decision: deny }
    control: { decision: ask }
  earlier:
    2.1.251: Both lines only prompt.

- id: bash-deny-rules-miss-syntax-in-subshells
  statement: Inside parentheses, deny rules miss `[`, `unset`, and an `export` that is not the first command. The line prompts in `acceptEdits` mode.
  probe: deny-rules-in-subshells
  expect:
    test: { decision: ask }
    unset: { decision: ask }
    later-export: { decision: ask }
    opening-export: { decision: deny }
  earlier:
    2.1.251: They miss an `export` that comes first, too.

- id: bash-denied-removal-in-inner-shell-asks
  statement: Inside `bash -c`, removing a file that an `Edit` deny rule covers prompts, even in `bypassPermissions` mode. `touch` on the same file runs.
  expect:
    denied: { decision: ask }
    other: { decision: allow }
    touch: { decision: allow }
  earlier:
    2.1.251: The removal runs.

- id: bash-leading-wildcard-sees-leading-redirect
  statement: '`Bash(npm *)` does not allow `2>/dev/null npm test`, but a rule that starts with a wildcard matches such a line with its redirect.'
  expect:
    wildcard: { decision: allow }
    prefix: { decision: ask }
