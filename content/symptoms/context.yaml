- id: agents-md-ignored
  symptom: Claude ignores `AGENTS.md`.
  asked: [AGENTS.md not loaded, does claude code read AGENTS.md, AGENTS.md stopped working, use AGENTS.md instead of CLAUDE.md, share instructions with codex, AGENTS.md skipped after running /init, codex follows the file but claude does not, adding a local memory file hid AGENTS.md]
  cause: A `CLAUDE.md` or `CLAUDE.local.md` in the working directory or above it takes its place.
  fix: Put `@AGENTS.md` in `CLAUDE.md`.
  claims: [agents-md-is-a-fallback, agents-md-can-be-imported]
  shown:
    text: No warning at launch.
    claims: [instruction-mistakes-are-silent]
  see: /reference/context/#agentsmd
- id: import-not-loaded
  symptom: A file that `CLAUDE.md` imports never reaches Claude.
  asked: ["@ import not working", referenced file is not read, include in CLAUDE.md ignored, import from home directory fails, claude does not see my imported docs, "@path is not expanded", linked guidelines never make it into context, imports stay as literal text]
  cause: It is outside the working directory and not approved, over four hops away or of a type that is not imported, or the `@` is in code or after a bracket.
  fix: Write `@path` on a line of its own, for a `.md` file inside the working directory.
  claims: [outside-imports-need-approval, imports-stop-at-four-hops, imports-need-known-extension, import-syntax, missing-import-is-silent]
  shown:
    text: A dialog asks about a file outside the working directory. A missing file gets no warning at launch.
    claims: [instruction-mistakes-are-silent]
  see: /reference/context/#imports
- id: path-rule-never-loads
  symptom: A rule with `paths` never loads.
  asked: [path-scoped rule not applied, rules glob does not match, conditional rule ignored, claude ignores .claude/rules, paths frontmatter not working, file-specific conventions are not followed, rule does not activate on matching files, scoped guidelines never kick in]
  cause: Its pattern starts with `./` or is a full path, or Claude saw the file only through a pipe or `grep -r`.
  fix: Write the pattern from the project's root, as in `src/**/*.ts`.
  claims: [rule-paths-are-gitignore-patterns, other-bash-commands-load-nothing]
  shown:
    text: No warning at launch of a pattern that starts with `./`.
    claims: [instruction-mistakes-are-silent]
  see: /reference/context/#rules
- id: path-rule-always-loads
  symptom: A rule with `paths` loads in every session.
  asked: [scoped rule always in context, rules load globally, paths frontmatter is ignored, rules use too many tokens, globs key does nothing, all rules are injected up front, unrelated rules bloat startup, rule scoping has no effect]
  cause: A list item that starts with `*` is not quoted, or the key is `globs`.
  fix: Use `paths`, and quote every pattern.
  claims: [broken-rule-frontmatter-loads-always]
  shown:
    text: No warning at launch of `globs`.
    claims: [instruction-mistakes-are-silent]
  see: /reference/context/#rules
- id: instructions-lost-after-compact
  symptom: Claude forgets an instruction after `/compact`.
  asked: [instructions lost after compaction, claude forgets rules in a long session, context lost after compact, keep instructions through compaction, claude stops following what I told it, have to repeat myself after auto-compact, behaviour drifts once the chat is summarised, agreed constraints vanish]
  cause: It was given in the chat, by a hook, or in a file that had loaded on demand.
  fix: Move it to the project's `CLAUDE.md`, or to a rule without `paths`.
  claims: [compact-drops-chat-and-hook-text, compact-restores-five-files, compact-reloads-launch-files]
  see: /reference/context/#what-survives-compaction
- id: claude-md-edit-has-no-effect
  symptom: An edit to `CLAUDE.md` changes nothing in a headless session.
  asked: [CLAUDE.md changes not picked up, reload CLAUDE.md, stale instructions in the SDK, restart after editing CLAUDE.md, old CLAUDE.md is cached]
  cause: The running session still has the text that it read at launch.
  fix: Run `/compact`, or start a new session.
  claims: [compact-reloads-launch-files]
  shown:
    text: The model is told of the edit with your next message.
    claims: [compact-reloads-launch-files]
  see: /reference/context/#what-survives-compaction
