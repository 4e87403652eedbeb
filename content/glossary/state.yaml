- id: transcript
  term: Transcript
  definition: The file in which Claude Code records one session, with every prompt, answer, tool call and result.
  see: /reference/state/#transcripts
