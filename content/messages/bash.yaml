- id: bash-variable
  text: A variable in this command can't be checked before it runs
  formerly: Contains simple_expansion
  cause: The command uses a variable whose value is not on the line, as in `npm test $FILE`.
  fix: Have Claude write the value out, or put the line in a script and allow the script.
  claim: message-bash-variable
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test $FILE } }
    settings: { project: { permissions: { allow: [Bash(npm *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-nested-command
  text: A nested command in this command can't be checked before it runs
  formerly: Contains command_substitution
  cause: An argument comes from `$(…)`, as in `npm test $(ls src)`.
  fix: Have Claude run the inner command first, and then use its output.
  claim: message-bash-nested-command
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test $(ls src) } }
    settings: { project: { permissions: { allow: [Bash(npm *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-quoted-text
  text: Quoted text in this command can't be checked before it runs
  formerly: Contains shell syntax (string) that cannot be statically analyzed
  cause: A quoted argument comes from `$(…)`, as in `npm test "$(ls src)"`.
  fix: Have Claude run the inner command first, and then use its output.
  claim: message-bash-quoted-text
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test "$(ls src)" } }
    settings: { project: { permissions: { allow: [Bash(npm *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-cd-then-git
  text: This command changes directory before running a version-control command, which can pick up untrusted hooks or repository configuration from the target directory
  formerly: This command changes directory before running git, which can execute untrusted hooks from the target directory
  cause: The line changes folder and then runs git, as in `cd src && git status`.
  fix: Tell Claude in `CLAUDE.md` to run `cd` and `git` as separate calls.
  claim: message-bash-cd-then-git
  see: /reference/bash-commands/#changing-directory
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: cd src && git status } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-cd-then-redirect
  text: Commands that change directories and write via output redirection require explicit approval
  cause: The line changes folder and then writes a file with `>`, as in `cd src && npm test > out.txt`.
  fix: Have Claude leave out the `cd`, and allow the file with an `Edit` rule.
  claim: message-bash-cd-then-redirect
  see: /reference/bash-commands/#changing-directory
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: cd src && npm test > out.txt } }
    settings: { project: { permissions: { allow: [Bash(npm *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-backslash
  text: A backslash before a space or line break in this command can't be checked before it runs
  formerly: Contains backslash-escaped whitespace
  cause: A space is escaped with a backslash, as in `npm test my\ file.ts`.
  fix: Have Claude put such paths in quotes.
  claim: message-bash-backslash
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: npm test my\ file.ts } }
    settings: { project: { permissions: { allow: [Bash(npm *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-comment-in-quotes
  text: "A line starting with # inside quotes can hide which files this command uses"
  formerly: "Newline followed by # inside a quoted argument can hide arguments from path validation"
  cause: A quoted script, such as that of `python3 -c`, has a later line that starts with `#`.
  fix: Have Claude save the script to a file and run that.
  claim: message-bash-comment-in-quotes
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: "python3 -c 'a = 1\n# Show it\nprint(a)'" } }
    settings: { project: { permissions: { allow: [Bash(python3 *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-brace-and-quote
  text: A quote after an opening brace in this command can't be checked before it runs
  formerly: Contains brace with quote character (expansion obfuscation)
  cause: A here-document holds `{"`, as JSON or a Python dictionary does.
  fix: Have Claude save the text to a file with the Write tool, and run or read that.
  claim: message-bash-brace-and-quote
  see: /reference/bash-commands/#lines-that-cannot-be-checked
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: "python3 - <<EOF\nprint({\"a\": 1})\nEOF" } }
    settings: { project: { permissions: { allow: [Bash(python3 *)] } } }
  answer: { decision: ask, decidedBy: built-in }

- id: bash-dangerous-rm
  text: "Dangerous rm operation detected: '<path>'"
  cause: The command would remove a critical path, such as the project folder. `Bash(rm *)` does not approve that.
  fix: Read the path before you answer. Have Claude name the files or subfolders to remove.
  claim: message-bash-dangerous-rm
  see: /reference/permission-modes/#critical-paths
  playground: permissions
  question:
    kind: permission
    call: { tool: Bash, input: { command: rm -rf /srv/app } }
    settings: { project: { permissions: { allow: [Bash(rm *)] } } }
  answer: { decision: ask, decidedBy: built-in }
