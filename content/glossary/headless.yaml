- id: headless-run
  term: Headless run
  definition: A run of `claude -p`, as from a script or CI, with nobody there to answer a prompt.
  see: /reference/headless/
