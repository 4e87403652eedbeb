- id: transcript
  term: Transcript
  definition: The file in which Claude Code records one session, with its prompts, answers, tool calls and results.
  see: /reference/state/#transcripts
