- id: skill-file-layout
  statement: A skill loads from `skills/NAME/SKILL.md` only. `skills/NAME.md`, a lower-case `skill.md` on Linux, and a skill one folder deeper are ignored.
  expect:
    places: { listed: [MK_RIGHT] }
  docs: &docs { url: https://code.claude.com/docs/en/skills, date: 2026-08-22 }

- id: skill-symlink
  statement: A skill's folder can be a symlink to a folder elsewhere. Two links to one folder load the skill once.
  probe: skill-file-layout
  expect:
    symlink: { listed: [MK_LINKED], times: 1 }
  docs: *docs

- id: skill-parent-and-added-folders
  statement: Skills load from parent folders up to the repository's root, and from a folder given with `--add-dir`. They do not load from above the root or from `permissions.additionalDirectories`.
  probe: skill-file-layout
  expect:
    parents: { listed: [MK_ROOT, MK_ADDED] }
  docs: *docs

- id: skill-nested-on-demand
  statement: A skill in a subfolder's `.claude/skills/` is not listed at launch. It is listed once Claude reads a file in that subfolder.
  probe: skill-on-demand
  expect:
    read: { afterOtherFile: { $excludes: MK_NESTED }, afterNestedFile: [MK_NESTED] }
  docs: *docs

- id: skill-precedence
  statement: Of skills with one name, a managed skill wins over a personal one, and a personal one over the project's.
  expect:
    same-names: { allThree: [MK_MANAGED], personalAndProject: [MK_PERSONAL] }
  docs: *docs

- id: skill-beats-command
  statement: A skill wins over a file of the same name in `commands/`, even a project skill over a personal command.
  probe: skill-precedence
  expect:
    same-names: { commandAndSkill: [MK_PROJECT_SKILL] }
  docs: *docs

- id: command-files-are-skills
  statement: A file in `.claude/commands/` is listed and typed like a skill. A subfolder becomes a prefix, so `team/lint.md` is `/team:lint`.
  probe: skill-precedence
  expect:
    same-names: { commandListed: true, typeable: { $includes: 'team:lint' } }

- id: skill-replaces-built-in
  statement: A skill with the name of a bundled skill, such as `loop`, replaces it.
  probe: skill-precedence
  expect:
    same-names: { builtInName: [MK_MY_LOOP], loopLines: 1 }
  docs: *docs

- id: skill-plugin-namespace
  statement: A plugin's skill is named `plugin:skill`, so it loads beside a personal or project skill of the same name.
  probe: skill-precedence
  expect:
    same-names: { plugin: [MK_PLUGIN], pluginListed: true, personalAndProject: [MK_PERSONAL] }
  docs: *docs

- id: plugin-skill-needs-description
  statement: A plugin's skill without frontmatter can be typed, but is left out of the listing.
  probe: skill-precedence
  expect:
    same-names: { barePluginListed: false, pluginListed: true, typeable: { $includes: 'tools:bare' } }

- id: skill-hidden-winner-falls-through
  statement: When the winning skill sets `disable-model-invocation`, you get that skill by typing its name, but Claude is offered the next one of that name, even a bundled one.
  expect:
    personal-hidden: { listed: Project, claudeGets: [MK_PROJECT], userGets: [MK_PERSONAL], builtInListed: 1 }

- id: skill-name-from-folder
  statement: A personal or project skill is named after its folder. Its `name` field is a second name that can also be typed.
  expect:
    renamed: { line: { $includes: '- folder' }, byFolder: { $includes: MK_BODY }, byField: { $includes: MK_BODY } }
  docs: *docs
  docsSay: In a personal or project skill, `name` sets only the label, and the command comes from the folder.

- id: skill-listing-shows-name-field
  statement: The listing prints a `name` field that differs from the folder's name in parentheses after it.
  probe: skill-name-from-folder
  expect:
    renamed: { line: '- folder (field): Text' }
  earlier:
    2.1.251: The listing prints only the folder's name.

- id: skill-both-can-invoke
  statement: By default you can type a skill as `/name`, and Claude can call it with the Skill tool.
  probe: skill-invocation
  expect:
    flags: { typedPlain: [MK_PLAIN_BODY], called: { $includes: MK_PLAIN_BODY } }
  docs: *docs

- id: skill-disable-model-invocation
  statement: 'With `disable-model-invocation: true`, neither the skill''s name nor its description is listed, and a call from Claude fails. You can still type it.'
  probe: skill-invocation
  expect:
    flags:
      typedManual: { $includes: [MK_MANUAL_BODY, MK_PLAIN], $excludes: MK_MANUAL }
      manualNamed: false
      called: { $excludes: MK_MANUAL_BODY }
      failed: [null, true, null]
  docs: *docs

- id: skill-user-invocable-false
  statement: 'With `user-invocable: false`, typing the skill does not run it. It stays in the listing, and Claude can call it.'
  probe: skill-invocation
  expect:
    flags: { typedUnseen: 0, typedManual: { $includes: MK_UNSEEN }, called: { $includes: MK_UNSEEN_BODY } }
  docs: *docs

- id: skill-boolean-values
  statement: '`yes`, `on` and `1` count as true in a skill''s invocation fields. A misspelt or empty value counts as false, so it hides a `user-invocable` skill and leaves a `disable-model-invocation` skill open to Claude.'
  probe: skill-invocation
  expect:
    booleans: { listed: [MK_TYPO], typeable: ['yes'] }

- id: skill-overrides
  statement: '`skillOverrides` lists a skill by name alone (`name-only`), hides it from Claude (`user-invocable-only`) or hides it from both of you (`off`). It has no effect on a plugin''s skill.'
  expect:
    states: { listing: ['- a: Text', '- b', '- tools:e: Text'], commands: [a, b, c, 'tools:e'] }
  docs: *docs

- id: skill-paths-gate
  statement: A skill with `paths` is not listed, offered as a command or callable by Claude until Claude reads a matching file. Then its description joins the listing; its body does not load.
  probe: skill-on-demand
  expect:
    read:
      afterOtherFile: { $excludes: MK_GATED }
      earlyCall: [error]
      typeable: { $excludes: styles }
      afterMatchingFile: [MK_GATED]
  docs: *docs
  belief: A skill with `paths` loads its instructions whenever Claude works on a matching file.

- id: plugin-skill-ignores-paths
  statement: A plugin's skill is listed at launch even when it has `paths`.
  probe: skill-on-demand
  expect:
    read: { atLaunch: [MK_PLUGIN] }

- id: skill-listing-has-descriptions
  statement: At launch the model gets each skill's name, `description` and `when_to_use`, and none of its body.
  probe: skill-listing-text
  expect:
    default: { joined: What - When, bodies: [] }
  docs: *docs

- id: skill-description-decides-use
  statement: Claude chooses a skill from its description, so one that lacks the words people use for the task may never be chosen.
  docs: *docs
  whyUnprobed: Choosing a skill is the model's judgement, and the probes use a scripted model.

- id: skill-description-fallback
  statement: A skill with no `description`, or with a list for one, is listed with the first line of its body, cut to 100 characters.
  probe: skill-listing-text
  expect:
    default: { heading: Heading, list: First line, firstLine: 100 }
  docs: *docs
  docsSay: The first paragraph of the body is used.

- id: skill-listing-cap
  statement: A skill's `description` and `when_to_use` together are cut to 1,536 characters, the last of them an ellipsis. `skillListingMaxDescChars` changes the cap.
  probe: skill-listing-text
  expect:
    default: { atCap: 1536, overCap: 1536, ending: yy… }
    raised: { overCap: 1537, ending: yyy }
  docs: *docs

- id: skill-listing-escapes
  statement: The listing turns a description's line breaks into spaces, and `<` and `>` into `&lt;` and `&gt;`.
  probe: skill-listing-text
  expect:
    default: { markup: Use &lt;b&gt; tags }
  earlier:
    2.1.251: A description is listed as it was written.

- id: skill-listing-budget
  statement: The listing's budget is 1% of the context window, at 3 characters to a token on Opus 5 and 4 on Sonnet 4.6. That is 6,000 or 8,000 characters for 200,000 tokens, and 30,000 or 40,000 for a million.
  expect:
    opus-5: { budget: '6000' }
    opus-5-1m: { budget: '30000' }
    sonnet-4-6: { budget: '8000' }
    sonnet-4-6-1m: { budget: '40000' }
  docs: *docs

- id: skill-listing-budget-settings
  statement: '`skillListingBudgetFraction` changes the listing''s share of the window. `SLASH_COMMAND_TOOL_CHAR_BUDGET` sets the budget in characters, and wins over it.'
  probe: skill-listing-budget
  expect:
    fraction: { budget: '12000' }
    variable: { budget: '9000' }
  docs: *docs

- id: skill-listing-overflow-logged
  statement: When the listing is over its budget, the debug log says so and gives the budget.
  probe: skill-listing-budget
  expect:
    opus-5: { budget: '6000' }
  docs: *docs

- id: skill-listing-fallback-budget
  statement: Where Claude Code cannot scale the budget to a context window, it uses 8,000 characters.
  docs: { url: https://code.claude.com/docs/en/env-vars, date: 2026-08-22 }
  whyUnprobed: The page does not say when the fallback applies, and the figure equals the ordinary budget of a 200,000-token window.

- id: built-in-skill-sizes
  statement: The built-in skills of a headless session take about 6,400 characters of the listing, and all but `init` and `security-review` keep their descriptions however small the budget is.
  expect:
    default:
      listing:
        - '- dataviz: [1436 characters]'
        - '- update-config: [690 characters]'
        - '- keybindings-help: [228 characters]'
        - '- code-review: [1060 characters]'
        - '- simplify: [176 characters]'
        - '- fewer-permission-prompts: [163 characters]'
        - '- loop: [336 characters]'
        - '- claude-api: [1172 characters]'
        - '- workflow-authoring: [230 characters]'
        - '- run: [361 characters]'
        - '- plugin-authoring: [255 characters]'
        - '- init: [59 characters]'
        - '- security-review: [71 characters]'
    no-room:
      listing: { $includes: ['- mine', '- dataviz: [1436 characters]', '- init', '- security-review'] }
  earlier:
    2.1.251: Their descriptions come to 5,257 characters.
    2.1.274: Their descriptions come to 5,304 characters.
    2.1.286: Their descriptions come to 5,533 characters.
    2.1.288: Their descriptions come to 5,682 characters.
    2.1.290: Their descriptions come to 5,674 characters.
    2.1.295: Their descriptions come to 5,693 characters.
    2.1.304: Their descriptions come to 5,691 characters.
    2.1.311: Their descriptions come to 5,889 characters.
    2.1.321: Their descriptions come to 5,978 characters.
    2.1.324: Their descriptions come to 5,987 characters.
    2.1.328: Their descriptions come to 5,997 characters.
    2.1.335: Their descriptions come to 6,010 characters.
    2.1.345: Their descriptions come to 6,006 characters.
    2.1.352: Their descriptions come to 6,309 characters.

- id: built-in-skills-fill-small-budget
  statement: On Opus 5 with a 200,000-token window, the built-in skills alone are over the listing's budget, so none of your skills keeps its description.
  probe: built-in-skill-sizes
  expect:
    small-window: { listing: { $includes: '- mine' } }
  earlier:
    2.1.251: They leave room for a short description of your own.

- id: disable-bundled-skills
  statement: '`disableBundledSkills` takes every built-in skill out of the listing except `plugin-authoring`.'
  probe: built-in-skill-sizes
  expect:
    disabled: { listing: ['- plugin-authoring: [255 characters]'] }
  earlier:
    2.1.251: It takes all of them out; there is no `plugin-authoring`.
    2.1.286: The same, but that description has 229 characters.
    2.1.295: The same, but that description has 248 characters.
    2.1.304: The same, but that description has 246 characters.

- id: skill-listing-drops-whole-descriptions
  statement: Over budget, every skill keeps its name, and each description is kept whole or dropped whole. A short one can be kept after a longer one was dropped.
  probe: skill-listing-overflow
  expect:
    fits: { listing: ['- a: Ten chars.', '- b: Ten chars.', '- c: Five.'] }
    unused: { listing: ['- a: Ten chars.', '- b', '- c: Five.'] }
  docs: *docs

- id: skill-listing-usage-order
  statement: Over budget, the most used skills keep their descriptions first. A skill's count of uses halves for each week since its last use, down to a tenth. Among unused skills, personal ones go before the project's, each in alphabetical order.
  probe: skill-listing-overflow
  expect:
    unused: { listing: { $includes: ['- a: Ten chars.', '- b'] } }
    used: { listing: { $includes: ['- a', '- b: Ten chars.'] } }
    faded: { listing: { $includes: ['- a', '- b: Ten chars.'] } }
    not-yet-faded: { listing: { $includes: ['- a: Ten chars.', '- b'] } }
    floor: { listing: { $includes: ['- a', '- b: Ten chars.'] } }
    personal: { listing: { $includes: ['- z: Ten chars.', '- a'] } }
  docs: *docs

- id: skill-listing-counts-width
  statement: Japanese characters take more of the listing's budget than the same number of Latin ones.
  probe: skill-listing-overflow
  expect:
    fits: { listing: { $includes: '- b: Ten chars.' } }
    wide: { listing: { $includes: '- b' } }

- id: doctor-estimates-skill-listing
  statement: '`/doctor` estimates what the skill listing costs, and names its largest entries.'
  docs: *docs
  whyUnprobed: It is a bundled skill, so the model writes the estimate.

- id: frontmatter-bom-crlf-tabs
  statement: Frontmatter is read despite a UTF-8 byte-order mark, CRLF line endings or indentation with tabs.
  probe: frontmatter-forms
  expect:
    saved: { bom: read, crlf: read, tabs: read }

- id: frontmatter-utf-16
  statement: A skill saved as UTF-16 is listed, but its frontmatter is not read.
  probe: frontmatter-forms
  expect:
    saved: { utf16Listed: true, markers: [MK_UTF8] }

- id: frontmatter-fence-first-line
  statement: Frontmatter is read only when `---` is the file's first line and a closing `---` follows. Otherwise a skill is listed with `---` as its description.
  probe: frontmatter-forms
  expect:
    fences: { control: read, late: '---', unclosed: '---' }

- id: frontmatter-closes-at-any-hyphens
  statement: The first three hyphens after the opening line close the frontmatter, even in the middle of a value. The fields after them are not read.
  probe: frontmatter-forms
  expect:
    fences: { early: before }

- id: frontmatter-second-attempt
  statement: 'When frontmatter is not valid YAML, Claude Code tries again with its one-line values in quotes. That rescues `description: Use when: asked`, but not an unquoted list item such as `- **/*.ts`, a colon on a wrapped line, or a file that also has a `>` block.'
  probe: frontmatter-forms
  expect:
    values: { colon: 'Use when: asked', star: '*.ts files', item: body, wrapped: body, block: body }

- id: frontmatter-crlf-second-attempt
  statement: In a file with CRLF line endings, an unquoted colon in a value is rescued too, unless another value is followed by a comment.
  probe: frontmatter-forms
  expect:
    values: { crlf: 'Use when: asked', crlfWithComment: body }
  earlier:
    2.1.251: With CRLF line endings, an unquoted colon loses every field.

- id: frontmatter-invalid-drops-every-field
  statement: A skill whose frontmatter cannot be read loses every field, `disable-model-invocation` included. It is listed with the first line of its body, and both you and Claude can invoke it.
  expect:
    broken: { listedAs: First line, withoutSpace: First line, claudeRan: [MK_BROKEN], userRan: [MK_TYPED] }
  docs: *docs
  docsSay: The skill loads with empty metadata, so Claude has no description to match against.
  belief: Malformed frontmatter stops Claude from invoking a skill on its own.

- id: frontmatter-last-duplicate-wins
  statement: When a frontmatter key is set twice, the last value counts.
  probe: frontmatter-forms
  expect:
    values: { twice: last }

- id: frontmatter-hash-starts-comment
  statement: 'In an unquoted frontmatter value, a `#` after a space starts a comment, so `Fixes issue #12` is read as `Fixes issue`.'
  probe: frontmatter-forms
  expect:
    values: { hash: Fixes issue }

- id: frontmatter-unknown-keys-ignored
  statement: A frontmatter key that Claude Code does not know is ignored, even a near miss such as `when-to-use` or `disableModelInvocation`.
  probe: frontmatter-forms
  expect:
    values: { keys: read }

- id: skill-body-stays-in-context
  statement: Once a skill is invoked, its body is sent to the model again on later turns.
  probe: skill-invocation
  expect:
    flags: { later: { $includes: [MK_MANUAL_BODY, MK_PLAIN_BODY, MK_UNSEEN_BODY] } }
  docs: *docs

- id: skill-bodies-after-compact
  statement: After `/compact`, invoked skills come back newest first, each cut to about 20,000 characters (5,000 tokens). Of six that long, the oldest is left out.
  probe: skills-after-compact
  expect:
    small: { after: { $includes: MK_USED_BODY, $excludes: MK_HISTORY } }
    large:
      before: { $includes: [MK_A, MK_F_END] }
      after: [MK_SUMMARY, MK_F, MK_E, MK_D, MK_C, MK_B]
      keptOfLast: { $min: 19500, $max: 20000 }
  docs: *docs

- id: skill-listing-after-compact
  statement: The skill listing is sent again after `/compact`, unused skills included.
  probe: skills-after-compact
  expect:
    small: { after: { $includes: [MK_UNUSED_LINE, MK_USED_LINE], $excludes: MK_HISTORY } }
  docs: { url: https://code.claude.com/docs/en/context-window, date: 2026-08-22 }
  earlier:
    2.1.251: The listing is not sent again, so Claude knows only the skills that it has used.
  docsSay: The listing is not sent again after `/compact`.
  belief: After `/compact`, Claude can invoke only the skills that it has already used.

- id: unused-skill-callable-after-compact
  statement: After `/compact`, a call from Claude to a skill that it has not used before still works.
  probe: skills-after-compact
  expect:
    small: { calledAfter: { $includes: MK_UNUSED_BODY } }

- id: skill-arguments
  statement: In a skill's body, `$ARGUMENTS` is everything typed after the name, `$0` and `$1` are its words, and names from `arguments` follow the same order. Without a placeholder, the text is added at the end.
  probe: skill-substitutions
  expect:
    variables: { args: '"a b" c;a b;c;c', appended: true }
  docs: *docs

- id: skill-variables
  statement: '`${CLAUDE_SKILL_DIR}`, `${CLAUDE_PROJECT_DIR}` and `${CLAUDE_SESSION_ID}` are replaced in a skill''s body. `${CLAUDE_PLUGIN_ROOT}` is replaced only in a plugin''s skill.'
  probe: skill-substitutions
  expect:
    variables:
      own: /srv/app/.claude/skills/own;/srv/app;${CLAUDE_PLUGIN_ROOT}
      sessionIdLength: 36
      plugin: /plugins/tools/skills/shipped;/plugins/tools
  docs: *docs

- id: skill-variables-not-in-bash
  statement: '`CLAUDE_SKILL_DIR` and `CLAUDE_PLUGIN_ROOT` are not set in the environment of the Bash commands that Claude runs.'
  probe: skill-substitutions
  expect:
    variables: { environment: /home/dev; }

- id: skill-shell-injection
  statement: A shell command that a skill's body marks with `!` runs first, and its output takes its place. If the command fails or would need approval, none of the skill reaches the model.
  expect:
    default: { seen: [MK_GOOD, MK_RAN] }
  docs: *docs

- id: skill-allowed-tools
  statement: A skill's `allowed-tools` skips the prompt for those calls until your next message, even in a project that is not trusted. It does not take other tools away.
  expect:
    typed: { decisions: [allow, ask, allow, ask] }
  docs: *docs

- id: skill-context-fork
  statement: 'A skill with `context: fork` runs as the task of the subagent that `agent` names, without the conversation. Only its result comes back.'
  expect:
    forked: { fork: [MK_AGENT_PROMPT, MK_BODY], main: [MK_HISTORY, MK_RESULT] }
  docs: *docs

- id: skill-hooks
  statement: A skill's `hooks` start when it is invoked and stay on for later turns. A handler that is not inside a `hooks` list never runs.
  expect:
    shapes: { before: [], after: [MK_GOOD] }
  docs: *docs

- id: skill-count-is-not-capped
  statement: >-
    A project with 1,000 skills has all 1,000 in the listing.
  expect:
    thousand: { listed: 1000 }

- id: skills-command-lists-skills
  statement: "`/skills` opens a list of your skills, each with an estimate of its tokens, which you can sort."
  expect:
    opened: { listed: { $min: 1 }, sorts: true }
  docs: { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: skill-context-needs-fork
  statement: 'A skill with `context: forked` or `context: Fork` runs in the main conversation. The value must be `fork`.'
  expect:
    forked: { main: [MK_BODY] }
    capital: { main: [MK_BODY] }
    fork: { main: [MK_RESULT] }

- id: skill-allowed-tools-unknown-name
  statement: An entry of a skill's `allowed-tools` whose tool is misspelt or mis-cased allows nothing. The other entries still count.
  expect:
    typed: { decisions: [ask, ask, allow] }

- id: skill-overrides-merge
  statement: '`skillOverrides` in project and local settings merge by skill name, and the local file wins for a name that both have.'
  expect:
    scopes: { listing: ['- b', '- c: Some …'], commands: [b, c] }
