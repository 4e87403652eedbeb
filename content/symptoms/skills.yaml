- id: skill-stops-being-used
  symptom: Claude has stopped using a skill, or never picks one that is installed.
  cause: The listing is over its budget and has only the skill's name. With a 200,000-token window, the built-in skills can fill the budget alone.
  fix: Raise `skillListingBudgetFraction`, or set skills that you do not need to `name-only` in `skillOverrides`.
  claims: [skill-listing-drops-whole-descriptions, built-in-skills-fill-small-budget]
  see: /reference/skills/#the-listings-budget

- id: skill-never-triggers
  symptom: A skill is listed, but Claude never chooses it.
  cause: Its description names a topic and no occasion, or the occasion comes after the cut at 1,536 characters or after a ` #`.
  fix: Start the description with when to use it, in the words that people type, and put it in quotes.
  claims: [skill-description-decides-use, skill-listing-cap, frontmatter-hash-starts-comment]
  see: /reference/skills/#what-claude-sees-of-a-skill

- id: manual-skill-run-by-claude
  symptom: Claude runs a skill that has `disable-model-invocation`.
  cause: The frontmatter does not parse, so every field is lost. Or another skill of that name lacks the field, and Claude got that one.
  fix: Run `touchstone check`, or paste the files into the skills playground.
  claims: [frontmatter-invalid-drops-every-field, skill-hidden-winner-falls-through]
  shown:
    text: No warning.
    claims: [skill-mistakes-are-silent]
  see: /reference/skills/#when-the-frontmatter-is-malformed

- id: project-skill-ignored
  symptom: Edits to a project skill have no effect on one person's machine.
  cause: A personal skill of the same name wins over the project's.
  fix: Rename or remove the one in `~/.claude/skills/`.
  claims: [skill-precedence]
  shown:
    text: No warning.
    claims: [skill-mistakes-are-silent]
  see: /reference/skills/#where-skills-load-and-which-one-wins

- id: skill-missing
  symptom: A skill is not among the `/` commands.
  cause: Its file is not at `skills/NAME/SKILL.md`, or it has `paths` and Claude has not read a matching file yet.
  fix: Move the file, or remove `paths` from a skill that you type.
  claims: [skill-file-layout, skill-paths-gate]
  shown:
    text: No warning. `/skills` lists those that were found.
    claims: [skill-mistakes-are-silent, skills-command-lists-skills]
  see: /reference/skills/#where-skills-load-and-which-one-wins

- id: subagent-missing
  symptom: Claude does not know about a subagent.
  cause: The file has no `name` or `description`, its frontmatter does not parse, or a `PreToolUse` hook in it is malformed.
  fix: Run `touchstone check`, which gives the line.
  claims: [subagent-required-fields, subagent-broken-hooks]
  shown:
    text: No warning of a missing `description`.
    claims: [skill-mistakes-are-silent]
  see: /reference/subagents/#write-one

- id: read-only-subagent-writes
  symptom: A subagent that was meant to be read-only changes files.
  cause: It uses `allowed-tools`, which is ignored; or `Bash(git diff *)`, which gives all of Bash; or `memory`, which adds Write and Edit.
  fix: 'Write `tools: Read, Grep, Glob`, and leave out `memory`.'
  claims: [subagent-allowed-tools-ignored, subagent-tool-patterns-ignored, subagent-memory-adds-tools]
  shown:
    text: No warning of `allowed-tools`.
    claims: [skill-mistakes-are-silent]
  see: /reference/subagents/#which-tools-it-gets

- id: subagent-guard-hook-skipped
  symptom: A hook in a subagent's frontmatter does not run in CI.
  cause: A project subagent's hooks need a trusted project, and a plugin subagent's never run.
  fix: Move the hook to `.claude/settings.json`.
  claims: [subagent-hooks-need-trust, subagent-plugin-ignored-fields]
  see: /reference/subagents/#frontmatter-fields
