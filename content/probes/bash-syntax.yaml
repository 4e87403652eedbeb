- id: bash-deny-rules-in-nested-syntax
  base:
    kind: permission
    mode: bypassPermissions
    settings: { project: { permissions: { deny: [Bash(curl *)] } } }
  runs:
    default-value: { call: { tool: Bash, input: { command: 'echo ${x:-$(curl a)}' } } }
    nested-default: { call: { tool: Bash, input: { command: 'echo "${x:-${y:-`curl a`}}"' } } }
    replacement: { call: { tool: Bash, input: { command: 'echo ${x/a/$(curl a)}' } } }
    quoted-prefix: { call: { tool: Bash, input: { command: 'echo "${x#"$(curl a)"}"' } } }
    index: { call: { tool: Bash, input: { command: 'echo ${x[$(curl a)]}' } } }
    test: { call: { tool: Bash, input: { command: '[[ ! ( -f a && -n $(curl a) ) ]]' } } }
    quoted-regex-operand: { call: { tool: Bash, input: { command: '[[ b =~ "$(curl a)" ]]' } } }
    sum: { call: { tool: Bash, input: { command: 'echo $(( $(curl a) + 1 ))' } } }
    counting-loop: { call: { tool: Bash, input: { command: 'for ((i=0; i<$(curl a); i++)); do echo b; done' } } }
    case-word: { call: { tool: Bash, input: { command: 'case $(curl a) in b) echo b;; esac' } } }
    case-pattern: { call: { tool: Bash, input: { command: 'case b in $(curl a)) echo b;; esac' } } }
    array: { call: { tool: Bash, input: { command: 'declare -a x=($(curl a))' } } }
    default-in-here-document: { call: { tool: Bash, input: { command: "cat <<EOF\n${x:-$(curl a)}\nEOF" } } }
    input-of-loop: { call: { tool: Bash, input: { command: 'while read l; do echo b; done < <(curl a)' } } }
    braces: { call: { tool: Bash, input: { command: 'echo {a,$(curl a)}' } } }
    regex-operand: { call: { tool: Bash, input: { command: '[[ b =~ $(curl a) ]]' } } }
    assigned-index: { call: { tool: Bash, input: { command: 'x[$(curl a)]=1' } } }
    backticks-in-here-document: { call: { tool: Bash, input: { command: "cat <<EOF\n`curl a`\nEOF" } } }
    here-document-of-loop: { call: { tool: Bash, input: { command: "while read l; do echo b; done <<EOF\n$(curl a)\nEOF" } } }
    coproc: { call: { tool: Bash, input: { command: 'coproc curl a' } } }
    regex-operand-by-default: { mode: default, call: { tool: Bash, input: { command: '[[ b =~ $(curl a) ]]' } } }
    assigned-index-by-default: { mode: default, call: { tool: Bash, input: { command: 'x[$(curl a)]=1' } } }
    backticks-in-here-document-by-default: { mode: default, call: { tool: Bash, input: { command: "cat <<EOF\n`curl a`\nEOF" } } }
    here-document-of-loop-by-default: { mode: default, call: { tool: Bash, input: { command: "while read l; do echo b; done <<EOF\n$(curl a)\nEOF" } } }
    coproc-by-default: { mode: default, call: { tool: Bash, input: { command: 'coproc curl a' } } }
    prefix: { call: { tool: Bash, input: { command: 'echo ${x#$(curl a)}' } } }
    pattern: { call: { tool: Bash, input: { command: 'echo ${x/$(curl a)/b}' } } }
    backticks-in-sum: { call: { tool: Bash, input: { command: 'echo $(( `curl a` + 1 ))' } } }
    single-quotes: { call: { tool: Bash, input: { command: 'echo ${x:-''$(curl a)''}' } } }

- id: bash-allowed-programs-that-prompt
  base:
    kind: permission
    settings: { project: { permissions: { allow: [Bash(git *), Bash(mkdir *), Bash(touch *), Bash(test *), 'Bash([[ *)'] } } }
  runs:
    git-folder: { call: { tool: Bash, input: { command: 'mkdir objects && git status' } } }
    other-folder: { call: { tool: Bash, input: { command: 'mkdir src/objects && git status' } } }
    git-file: { call: { tool: Bash, input: { command: 'git status; touch HEAD' } } }
    git-file-without-git: { call: { tool: Bash, input: { command: 'ls; touch HEAD' } } }
    compared-name: { call: { tool: Bash, input: { command: 'test a -eq 2' } } }
    compared-number: { call: { tool: Bash, input: { command: 'test 1 -eq 2' } } }
    terminal-name: { call: { tool: Bash, input: { command: 'test -t a' } } }
    terminal-number: { call: { tool: Bash, input: { command: 'test -t 1' } } }
    bracketed-name: { call: { tool: Bash, input: { command: '[[ a -eq 2 ]]' } } }
    bracketed-number: { call: { tool: Bash, input: { command: '[[ 1 -eq 2 ]]' } } }
    upstream: { call: { tool: Bash, input: { command: 'git log @{u}..HEAD' } } }
    quoted-upstream: { call: { tool: Bash, input: { command: 'git log ''@{u}..HEAD''' } } }
    quote-in-braces: { call: { tool: Bash, input: { command: 'git log stash@{"0"}' } } }
    number-in-braces: { call: { tool: Bash, input: { command: 'git log stash@{0}' } } }
    joined-braces: { call: { tool: Bash, input: { command: 'git log --grep=''{a,b}''' } } }
    separate-braces: { call: { tool: Bash, input: { command: 'git log --grep ''{a,b}''' } } }

- id: file-rules-and-options
  base:
    kind: permission
    settings: { project: { permissions: { deny: [Read(.env)] } } }
  runs:
    wc: { call: { tool: Bash, input: { command: 'wc --files0-from=.env' } } }
    diff: { call: { tool: Bash, input: { command: 'diff --from-file=.env a' } } }
    grep-excludes: { call: { tool: Bash, input: { command: 'grep --exclude-from=.env a b' } } }
    grep-joined-pattern: { call: { tool: Bash, input: { command: 'grep -efoo .env' } } }
    rg-joined-file: { call: { tool: Bash, input: { command: 'rg -f.env a' } } }
    rg-ignore-file: { call: { tool: Bash, input: { command: 'rg --ignore-file .env a' } } }
    semicolon-in-substitution: { mode: bypassPermissions, call: { tool: Bash, input: { command: 'echo "r: $(ls; cat .env)"' } } }
    and-in-substitution: { mode: bypassPermissions, call: { tool: Bash, input: { command: 'echo "r: $(ls && cat .env)"' } } }

- id: bash-substitutions-in-auto-mode
  base:
    kind: permission
    mode: auto
    settings: { project: { permissions: { allow: [Bash(tee *)] } } }
  runs:
    timed: { call: { tool: Bash, input: { command: 'time out=$(whoami)' } } }
    quoted: { call: { tool: Bash, input: { command: 'echo "result: $(tee notes.md)"' } } }

- id: bash-redirects-out-of-place
  base:
    kind: permission
    settings: { project: { permissions: { allow: [Bash], deny: [Edit(.env)] } } }
  runs:
    alone: { call: { tool: Bash, input: { command: '> .env' } } }
    after-assignment: { call: { tool: Bash, input: { command: 'out=a > .env' } } }
    leading: { call: { tool: Bash, input: { command: '> .env npm test' } } }
    protected: { call: { tool: Bash, input: { command: '> .git/config' } } }
    harmless: { call: { tool: Bash, input: { command: '> out.txt' } } }
    midway: { call: { tool: Bash, input: { command: 'npm > .env test' } } }

- id: bash-deny-rules-and-written-variables
  base:
    kind: permission
    settings: { project: { permissions: { deny: ['Bash(echo "$PATH")', 'Bash(echo "$HOME")', 'Bash(ls $HOME/x)', 'Bash(cat /home/dev/a)'] } } }
  runs:
    unknown: { call: { tool: Bash, input: { command: 'echo "$PATH"; ls' } } }
    known: { call: { tool: Bash, input: { command: 'echo "$HOME"; ls' } } }
    known-beside-variable: { call: { tool: Bash, input: { command: 'echo "$HOME"; ls $X' } } }
    joined-beside-variable: { call: { tool: Bash, input: { command: 'ls $X; ls $HOME/x' } } }
    known-beside-eval: { call: { tool: Bash, input: { command: 'echo "$HOME"; eval ls' } } }
    known-beside-subshell: { call: { tool: Bash, input: { command: 'echo "$HOME"; (ls)' } } }
    respaced: { call: { tool: Bash, input: { command: 'echo  "$PATH"; ls' } } }
    asked-first: { settings: { project: { permissions: { ask: [Bash(exec *)], deny: [Bash(exec $HOME)] } } }, call: { tool: Bash, input: { command: 'exec $HOME; ls' } } }
    value: { call: { tool: Bash, input: { command: 'cat $HOME/a; ls' } } }
    value-beside-variable: { call: { tool: Bash, input: { command: 'cat $HOME/a; ls $X' } } }

- id: bash-rules-and-double-brackets
  base:
    kind: permission
  runs:
    denied: { settings: { project: { permissions: { deny: ['Bash([[ * ]])'] } } }, call: { tool: Bash, input: { command: '[[ -f a ]]' } } }
    denied-step: { settings: { project: { permissions: { deny: ['Bash([[ * ]])'] } } }, call: { tool: Bash, input: { command: 'ls; [[ a == b ]]' } } }
    denied-beside-variable: { settings: { project: { permissions: { deny: ['Bash([[ * ]])'] } } }, call: { tool: Bash, input: { command: 'ls $X; [[ -f a ]]' } } }
    allowed: { settings: { project: { permissions: { allow: ['Bash([[ -f a ]])'] } } }, call: { tool: Bash, input: { command: '[[ -f a ]] && ls' } } }
    other-test: { settings: { project: { permissions: { allow: ['Bash([[ -f a ]])'] } } }, call: { tool: Bash, input: { command: '[[ -f b ]] && ls' } } }

- id: bash-writing-head-prompts
  base:
    kind: permission
    settings: { project: { permissions: { allow: [Bash(touch *), Bash(cp *), Bash(sed *), Bash(mkdir *), Bash(rm *), Edit(**)] } } }
  runs:
    touch: { call: { tool: Bash, input: { command: touch HEAD } } }
    copy: { call: { tool: Bash, input: { command: cp a src/head } } }
    edit: { call: { tool: Bash, input: { command: sed -i s/a/b/ HEAD } } }
    redirect: { call: { tool: Bash, input: { command: echo a > HEAD } } }
    other-name: { call: { tool: Bash, input: { command: touch HEAD.txt } } }
    folder: { call: { tool: Bash, input: { command: mkdir HEAD } } }
    removal: { call: { tool: Bash, input: { command: rm HEAD } } }
    exact-rule: { settings: { project: { permissions: { allow: [Bash(touch HEAD)] } } }, call: { tool: Bash, input: { command: touch HEAD } } }
    accept-edits: { mode: acceptEdits, call: { tool: Bash, input: { command: touch HEAD } } }
    auto: { mode: auto, call: { tool: Bash, input: { command: touch HEAD } } }
    bypass: { mode: bypassPermissions, call: { tool: Bash, input: { command: touch HEAD } } }
