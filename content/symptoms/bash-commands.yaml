- id: read-only-command-prompts
  symptom: '`ls`, `echo` or `tail` prompts in some lines and not in others.'
  asked: [safe commands ask for permission in the SDK, canUseTool called for ls, more prompts after an upgrade, multi-line command needs approval, comment in a command triggers a prompt, read-only command not auto approved]
  cause: Where an app answers the prompts, a read-only command needs a rule if its line has a comment, a line break between commands, `$HOME`, a prefix such as `CI=1`, or a loop.
  fix: Add allow rules for the read-only commands that you use, such as `Bash(tail *)`.
  claims: [bash-read-only-needs-plain-line]
  shown:
    text: The command runs. The prompt comes where an app, such as one built on the Agent SDK, answers.
    claims: [bash-plain-line-needs-host-app]
  see: /reference/bash-commands/#the-line-must-be-plain

- id: colon-star-rule-never-matches
  symptom: '`Bash(make docs-:*)` does not allow `make docs-build`.'
  asked: [npm script with a colon still asks, prefix permission not matching, colon star wildcard does not work, allow every test script, make target with a dash keeps prompting, test:e2e not covered by test:*, partial word before :*, hyphenated task names need approval]
  cause: 'A final `:*` matches whole words, so the text before it must end where a word ends.'
  fix: Write `Bash(make docs-*)`.
  claims: [bash-colon-star-is-a-prefix, bash-wildcard-word-boundary]
  shown:
    text: No warning.
    claims: [rule-mistakes-are-silent]
  see: /reference/bash-commands/#write-a-bash-rule

- id: denied-file-read-through-shell
  symptom: The model read a file that a `Read` deny rule covers.
  asked: [claude still reads my .env, secrets exposed despite deny, my deny rule is ignored, bash bypasses file permissions, grep shows a blocked file, how do I keep credentials from claude, it worked around the block with the terminal, API key printed in the conversation, used python to open a forbidden file]
  cause: A shell command such as `cat .e*`, `grep -r KEY .` or an allowed script gets past `Read(.env)`.
  fix: Turn on the sandbox, or keep the file outside the project.
  claims: [file-rules-miss-indirect-reads]
  see: /reference/bash-commands/#a-denied-file
