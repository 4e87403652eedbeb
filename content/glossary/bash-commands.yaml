- id: read-only-command
  term: Read-only command
  definition: One of a built-in set of shell commands, such as `ls` and `git status`, that needs no permission rule for ordinary use inside the project.
  see: /reference/bash-commands/#read-only-commands

- id: wrapper
  term: Wrapper
  definition: A program that runs the command after it, such as `timeout` or `sudo`. Rules see past some and not others.
  see: /reference/bash-commands/#prefixes-and-wrappers
