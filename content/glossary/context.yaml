- id: instruction-file
  term: Instruction file
  definition: A `CLAUDE.md`, `CLAUDE.local.md`, `AGENTS.md` or rule file, or a file that one of them imports. Its text is sent to the model when it loads.
  see: /reference/context/#what-loads-at-launch
- id: import
  term: Import
  definition: An `@path` in an instruction file, which loads the named file along with it.
  see: /reference/context/#imports
- id: rule-file
  term: Rule file
  definition: Instructions in a Markdown file under `.claude/rules/`, which `paths` can tie to certain files. It is not a permission rule.
  see: /reference/context/#rules
- id: auto-memory
  term: Auto memory
  definition: Notes that Claude writes for itself about a repository. Their index, `MEMORY.md`, loads in later sessions.
  see: /reference/context/#auto-memory
- id: compaction
  term: Compaction
  definition: Replacing the conversation so far with a summary, to free space in the context window.
  see: /reference/context/#what-survives-compaction
