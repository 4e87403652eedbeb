- id: read-only-command-prompts
  symptom: '`ls`, `echo` or `tail` prompts in some lines and not in others.'
  cause: Where an app answers the prompts, a read-only command runs without a rule only in a plain line. A comment, line break, variable, leading assignment or loop anywhere in the line ends that.
  fix: Add allow rules for the read-only commands that you use, such as `Bash(tail *)`.
  claims: [bash-read-only-needs-plain-line]
  shown:
    text: The command runs. Only an app, such as one built on the Agent SDK, gets this prompt.
    claims: [bash-plain-line-needs-host-app]
  see: /reference/bash-commands/#the-line-must-be-plain

- id: colon-star-rule-never-matches
  symptom: '`Bash(make docs-:*)` does not allow `make docs-build`.'
  cause: '`:*` matches whole words, so the text before it must end where a word ends.'
  fix: Write `Bash(make docs-*)`.
  claims: [bash-colon-star-is-a-prefix]
  shown:
    text: No warning.
    claims: [rule-mistakes-are-silent]
  see: /reference/bash-commands/#write-a-bash-rule

- id: denied-file-read-through-shell
  symptom: The model read a file that a `Read` deny rule covers.
  cause: In a shell command the rule stops only known file commands that name the file. A glob, a recursive `grep` or a script gets past it.
  fix: Turn on the sandbox, or keep the file outside the project.
  claims: [file-rules-miss-indirect-reads]
  see: /reference/bash-commands/#what-a-deny-rule-stops
