- id: skill-stops-being-used
  symptom: Claude has stopped using a skill, or never picks one that is installed.
  asked: [skill no longer triggers, too many skills installed, skill descriptions dropped, claude sees only the skill name, skills broke after adding a plugin, skill worked yesterday and not today, skills unreliable with a large collection, auto-activation regressed]
  cause: The listing is over its budget and has only the skill's name. On Opus 5 with a 200,000-token window, the built-in skills fill the budget alone.
  fix: Raise `skillListingBudgetFraction`, or set skills that you do not need to `name-only` in `skillOverrides`.
  claims: [skill-listing-drops-whole-descriptions, built-in-skills-fill-small-budget]
  see: /reference/skills/#the-listings-budget

- id: skill-never-triggers
  symptom: A skill is listed, but Claude never chooses it.
  asked: [skill does not trigger automatically, claude ignores my skill, skill only works when I type it, auto-invocation not working, make claude use a skill, have to remind claude about the skill every time, skill is installed but never fires, relevant skill overlooked]
  cause: 'Its description lacks the words that people use for the task, or they come after the cut at 1,536 characters or an unquoted ` #`.'
  fix: Start the description with when to use it, in the words that people type, and put it in quotes.
  claims: [skill-description-decides-use, skill-listing-cap, frontmatter-hash-starts-comment]
  see: /reference/skills/#what-claude-sees-of-a-skill

- id: manual-skill-run-by-claude
  symptom: Claude runs a skill that has `disable-model-invocation`.
  asked: [manual-only skill ran by itself, disable-model-invocation not working, claude triggered my deploy skill, stop a skill from auto-running, model invokes a hidden skill]
  cause: Your message mentioned it as `/name`. Or the frontmatter does not parse, so every field is lost. Or another skill of that name lacks the field, and Claude got that one.
  fix: Add the deny rule `Skill(name)`, and run `touchstone check` on the files.
  claims: [skill-mention-lets-claude-call, frontmatter-invalid-drops-every-field, skill-hidden-winner-falls-through]
  shown:
    text: No warning at launch.
    claims: [skill-mistakes-are-silent]
  see: /reference/skills/#when-the-frontmatter-is-malformed

- id: project-skill-ignored
  symptom: Edits to a project skill have no effect on one person's machine.
  asked: [old version of a skill runs, skill changes not picked up, project skill is overridden, skill behaves differently for a colleague, global skill shadows the repo's]
  cause: A personal skill of the same name wins over the project's.
  fix: Rename or remove the one in `~/.claude/skills/`.
  claims: [skill-precedence]
  shown:
    text: No warning at launch.
    claims: [skill-mistakes-are-silent]
  see: /reference/skills/#where-skills-load-and-which-one-wins

- id: skill-missing
  symptom: A skill is not among the `/` commands.
  asked: [skill not showing up, Unknown skill, custom slash command not found, skills not discovered, SKILL.md not loaded, skill missing from autocomplete, Unknown command for my own skill, copied a skill and nothing appears, No skills found, slash menu lacks my command]
  cause: Its file is not at `skills/NAME/SKILL.md`, or it has `paths` and Claude has not read or written a matching file yet.
  fix: Move the file, or remove `paths` from a skill that you type.
  claims: [skill-file-layout, skill-paths-gate]
  shown:
    text: No warning at launch. `/skills` lists the project skills that have loaded.
    claims: [skill-mistakes-are-silent, skills-command-lists-skills]
  see: /reference/skills/#where-skills-load-and-which-one-wins

- id: subagent-missing
  symptom: Claude does not know about a subagent.
  asked: [custom agent not showing up, Agent type not found, subagent not detected, .claude/agents ignored, agent missing from the list, No agents found, created an agent but cannot invoke it, falls back to general-purpose instead of mine]
  cause: The file has no `name` or `description`, its frontmatter does not parse, or a `PreToolUse` hook in it has the wrong shape.
  fix: Run `touchstone check`, which gives the line.
  claims: [subagent-required-fields, subagent-broken-hooks]
  shown:
    text: No warning at launch of a missing `description`.
    claims: [skill-mistakes-are-silent]
  see: /reference/subagents/#write-one

- id: read-only-subagent-writes
  symptom: A subagent that was meant to be read-only changes files.
  asked: [agent ignores its tool restrictions, reviewer agent edits code, subagent has all tools, how do I make an agent read-only, tools field not enforced, audit agent modified my repository, research agent made commits, sub-agent exceeds its permissions]
  cause: It uses `allowed-tools`, which is ignored; or `Bash(git diff *)`, which gives all of Bash; or `memory`, which adds Write and Edit.
  fix: 'Write `tools: Read, Grep, Glob`, and leave out `memory`.'
  claims: [subagent-allowed-tools-ignored, subagent-tool-patterns-ignored, subagent-memory-adds-tools]
  shown:
    text: No warning at launch of `allowed-tools`.
    claims: [skill-mistakes-are-silent]
  see: /reference/subagents/#which-tools-it-gets

- id: subagent-guard-hook-skipped
  symptom: A hook in a subagent's frontmatter does not run in CI.
  asked: [agent hooks not firing, subagent PreToolUse hook ignored, plugin agent hooks do nothing, frontmatter hook works locally only, subagent guard skipped in headless mode]
  cause: A project subagent's hooks need a trusted project, and a plugin subagent's never run.
  fix: Move the hook to `.claude/settings.json`.
  claims: [subagent-hooks-need-trust, subagent-plugin-ignored-fields]
  see: /reference/subagents/#frontmatter-fields
