- id: sandbox
  term: Sandbox
  definition: Limits that the operating system puts on the files and hosts that Claude's Bash commands can use.
  see: /reference/sandbox/
