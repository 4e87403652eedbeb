- id: skill-file-layout
  statement: A project skill goes in `.claude/skills/NAME/SKILL.md`. `skills/NAME.md`, a lower-case `skill.md` on Linux, and a skill one folder deeper are ignored.
  asked: [skill not found, my skill does not show up, Unknown skill, where do I put SKILL.md, skills in nested directories not discovered, group skills in category folders, custom slash command missing, how do I create my first skill, manually install a downloaded skill, skill directory structure, flat markdown file in skills is not recognised]
  expect:
    places: { listed: [MK_RIGHT] }
  docs: &docs { url: https://code.claude.com/docs/en/skills, date: 2026-08-22 }

- id: skill-symlink
  statement: A skill's folder can be a symlink to a folder elsewhere. Two links to one folder load the skill once.
  asked: [symlinked skills, share skills from dotfiles, link a skill from another repository, link ~/.agents/skills into claude, npx skills add symlinks, "one copy of skills for Codex, Cursor and claude", ln -s a skill]
  probe: skill-file-layout
  expect:
    symlink: { listed: [MK_LINKED], times: 1 }
  docs: *docs

- id: skill-parent-and-added-folders
  statement: "In a git repository that is not a linked worktree, skills load from parent folders up to its root, and from a folder given with `--add-dir`. `/srv` gives none to a repository at `/srv/app`, nor does a folder in `permissions.additionalDirectories`."
  asked: [skills missing when started in a subdirectory, skills from a second repository, share skills from a workspace parent folder, central skills library for many projects, custom skills search path, are root skills inherited by packages]
  probe: skill-file-layout
  expect:
    parents: { listed: [MK_ROOT, MK_ADDED] }
  docs: *docs

- id: skill-nested-on-demand
  statement: A skill in a subfolder's `.claude/skills/` is not listed at launch. It is listed once Claude reads a file in that subfolder, unless git ignores the folder.
  asked: [monorepo package skills not discovered, skills in a subdirectory missing at startup, skill in a gitignored folder, per-package slash commands appear late, frontend folder's skills unavailable from the repo root, lazy skill discovery]
  probe: skill-on-demand
  expect:
    read: { afterOtherFile: { $excludes: MK_NESTED }, afterNestedFile: [MK_NESTED] }
    other-ways: { beforeWrite: { $includes: MK_NESTED, $excludes: MK_IGNORED } }
  docs: *docs

- id: skill-precedence
  statement: "When several skills have the same folder name and you type it, a managed skill wins over a personal one, and a personal one over the project's."
  asked: [project skill is overridden, wrong version of my skill runs, global vs project skill priority, duplicate skill names, edits to a skill have no effect, user-level skill shadows the repo version, same skill in home and project, skill resolution order]
  expect:
    same-names: { allThree: [MK_MANAGED], personalAndProject: [MK_PERSONAL] }
  docs: *docs

- id: skill-beats-command
  statement: "A skill in the project root's `.claude/skills/` wins over a personal command with the name of its folder. `/deploy` runs `.claude/skills/deploy/SKILL.md`, not `~/.claude/commands/deploy.md`."
  asked: [my slash command runs a skill instead, command and skill name conflict, command file is shadowed]
  probe: skill-precedence
  expect:
    same-names: { commandAndSkill: [MK_PROJECT_SKILL] }
  docs: *docs

- id: command-files-are-skills
  statement: "A command file such as `.claude/commands/team/lint.md` is listed and typed like a skill. Its subfolder becomes a prefix, so that one is `/team:lint`."
  asked: [commands vs skills, create a custom slash command, do .claude/commands still work, namespace commands in subdirectories, save a reusable prompt as a shortcut, should I migrate commands to skills, are custom commands deprecated or merged, prompt templates]
  probe: skill-precedence
  expect:
    same-names: { commandListed: true, typeable: { $includes: 'team:lint' } }

- id: skill-replaces-built-in
  statement: "A skill with the name of a bundled skill, such as `loop`, runs in its place when you type that name. By default the listing has that name once."
  asked: [override a built-in skill, customise a bundled slash command, name collision with a bundled skill, my own /simplify instead of the stock one, custom skill clashes with a default command, shadow a shipped skill]
  probe: skill-precedence
  expect:
    same-names: { builtInName: [MK_MY_LOOP], loopLines: 1 }
  docs: *docs

- id: skill-plugin-namespace
  statement: A plugin's skill is named `plugin:skill`, so it loads beside a personal or project skill of the same name.
  asked: [how do I call a plugin skill, skill appears twice, override a plugin's skill]
  probe: skill-precedence
  expect:
    same-names: { plugin: [MK_PLUGIN], pluginListed: true, personalAndProject: [MK_PERSONAL] }
  docs: *docs

- id: plugin-skill-needs-description
  statement: A plugin's skill without frontmatter can be typed, but is left out of the listing.
  asked: [claude cannot see my plugin skill, plugin skill never auto-triggers]
  probe: skill-precedence
  expect:
    same-names: { barePluginListed: false, pluginListed: true, typeable: { $includes: 'tools:bare' } }

- id: skill-hidden-winner-falls-through
  statement: When the winning skill sets `disable-model-invocation`, you get that skill by typing its name, but Claude is offered the next one of that name, even a bundled one.
  asked: [claude runs a different skill from the one I type, cannot hide a bundled skill by overriding it, manual-only skill still listed]
  expect:
    personal-hidden: { listed: Project, claudeGets: [MK_PROJECT], userGets: [MK_PERSONAL], builtInListed: 1 }

- id: skill-name-from-folder
  statement: "A project skill is named after its folder. A `name` field, such as `ship` in the folder `release`, can give it a second name, and you can type either."
  asked: [rename a skill, name in frontmatter vs directory name, what decides the slash command's name, slash command has an unexpected name, alias for a skill, must the name equal the folder]
  expect:
    renamed: { line: { $includes: '- folder' }, byFolder: { $includes: MK_BODY }, byField: { $includes: MK_BODY } }
  docs: *docs
  docsSay: Outside a plugin, `name` is just a caption, so you would have to type the folder's name.

- id: skill-listing-shows-name-field
  statement: >-
    When a skill's `name` field gives it a second name, such as `ship` in the folder `release`, the listing prints `release (ship)`.
  asked: [skill shown with two names, name does not match directory]
  probe: skill-name-from-folder
  expect:
    renamed: { line: '- folder (field): Text' }
  earlier:
    2.1.251: The listing prints only the folder's name.

- id: skill-both-can-invoke
  statement: By default you can type a skill as `/name`, and Claude can call it with the Skill tool.
  asked: [how do I run a skill, are skills invoked automatically, use a skill as a slash command, trigger a skill by hand, explicitly call a skill, is user-invocable true required]
  probe: skill-invocation
  expect:
    flags: { typedPlain: [MK_PLAIN_BODY], called: { $includes: MK_PLAIN_BODY } }
  docs: *docs

- id: skill-disable-model-invocation
  statement: 'With `disable-model-invocation: true`, a skill is left out of the listing, and you can still type it. A call from Claude fails, but can go through when your latest message has `/name` as a word of its own, as in "Do not run /deploy".'
  asked: [stop claude from running a skill automatically, manual-only skill, cannot be used with Skill tool due to disable-model-invocation, hide a skill from the model, claude ran my deploy skill on its own, claude says my skill does not exist, run only when I explicitly ask, prevent auto-triggering of a skill with side effects, no skill named that in this session's list, one skill cannot chain to another]
  probe: skill-invocation
  expect:
    flags:
      typedManual: { $includes: [MK_MANUAL_BODY, MK_PLAIN], $excludes: MK_MANUAL }
      manualNamed: false
      called: { $excludes: MK_MANUAL_BODY }
      failed: [null, true, null]
    mentioned: { withoutSlash: [], withSlash: { $includes: MK_DEPLOY }, nextMessage: [] }
    message-ends: { calls: [ allow, allow ], atEnd: [ MK_DEPLOY ] }
  docs: *docs

- id: skill-mention-lets-claude-call
  statement: >-
    Writing `/deploy` between spaces in a plain message, even in "Do not run /deploy yet", lets Claude call that skill until your next message, despite `disable-model-invocation` or `user-invocable-only`. A `Skill` deny rule still stops the call, and you can still type the skill.
  asked: [claude ran a manual-only skill after I mentioned it, slash command in the middle of a prompt, make sure claude can never run a skill, naming a skill mid-sentence, inline slash reference unlocks a skill, told claude not to use a command and it did]
  probe: skill-invocation
  expect:
    mentioned: { withoutSlash: [], withSlash: [MK_DEPLOY, MK_RELEASE], nextMessage: [], typed: [MK_WIPE] }

- id: skill-user-invocable-false
  statement: 'With `user-invocable: false`, typing the skill does not run it. It stays in the listing, and Claude can call it.'
  asked: [hide a skill from the slash menu, background knowledge skill, skill for claude only, "This skill can only be invoked by Claude, not directly by users", declutter slash autocomplete, internal helper skill]
  probe: skill-invocation
  expect:
    flags: { typedUnseen: 0, typedManual: { $includes: MK_UNSEEN }, called: { $includes: MK_UNSEEN_BODY } }
  docs: *docs

- id: skill-boolean-values
  statement: >-
    `yes`, `on` and `1` count as true for `user-invocable` and `disable-model-invocation`. A misspelt or empty value counts as false: the first field then stops you typing the skill, and the second leaves it in Claude's listing.
  asked: [true or yes in skill frontmatter, typo in a boolean field, empty user-invocable hides my skill]
  probe: skill-invocation
  expect:
    booleans: { listed: [MK_TYPO, MK_EMPTY], typeable: ['yes', 'on', one] }

- id: skill-overrides
  statement: >-
    `skillOverrides` lists a skill by name alone (`name-only`), takes it out of the listing (`user-invocable-only`) or out of your commands as well (`off`). It has no effect on a plugin's skill.
  asked: [disable a skill without deleting it, turn off one skill in settings, cannot disable a plugin skill, reduce the tokens that skills use, toggle individual skills per project, mute a noisy skill, change skill visibility without editing SKILL.md]
  expect:
    states: { listing: ['- a: Text', '- b', '- tools:e: Text'], commands: [a, b, c, 'tools:e'] }
  docs: *docs

- id: skill-paths-gate
  statement: "A skill in the project's top `.claude/skills/` whose `paths` picks out certain files, such as `**/*.css`, is not listed, typeable or callable at launch. When Claude reads or writes a matching file under the folder where you launched, its description joins the listing but its body does not load; `cat` does not count."
  asked: [skill with paths does not appear, activate a skill for certain file types, conditional skill not triggered, unknown command after adding paths, scope a skill to a directory or glob, skill appears only after opening a file, file-triggered skill]
  probe: skill-on-demand
  expect:
    read:
      afterOtherFile: { $excludes: MK_GATED }
      earlyCall: [error]
      typeable: { $excludes: styles }
      afterMatchingFile: [MK_GATED]
    other-ways: { beforeWrite: { $excludes: [MK_GATED, MK_BODY] }, afterWrite: [MK_GATED], typedAfter: [MK_BODY] }
    from-subfolder: { outside: [ MK_SITE ], inside: [ MK_GATED ] }
  docs: *docs
  belief: A skill with `paths` loads its instructions whenever Claude works on a matching file.

- id: plugin-skill-ignores-paths
  statement: A plugin's skill is listed at launch even when it has `paths`.
  asked: [paths has no effect in a plugin, plugin skill always visible]
  probe: skill-on-demand
  expect:
    read: { atLaunch: [MK_PLUGIN] }

- id: skill-listing-has-descriptions
  statement: At launch the model gets a listing with a skill's name, `description` and `when_to_use`, as far as there is room. The skill's body is not sent.
  asked: [do unused skills cost tokens, are skills fully loaded at startup, progressive disclosure, what does claude know about a skill, are skills lazy loaded, overhead of idle installed skills, when is the full SKILL.md read, skill vs CLAUDE.md for context cost]
  probe: skill-listing-text
  expect:
    default: { joined: What - When, bodies: [] }
  docs: *docs

- id: skill-description-decides-use
  statement: Claude chooses a skill from its description, so one that lacks the words people use for the task may never be chosen.
  asked: [claude never uses my skill, skill does not trigger automatically, how to write a skill description, skill is ignored unless I name it, make a skill activate reliably, improve skill activation rate, trigger phrases and keywords, how does claude pick a skill, claude does the job by hand instead of using the skill]
  docs: *docs
  whyUnprobed: Choosing a skill is the model's judgement, and the probes use a scripted model.

- id: skill-description-fallback
  statement: A project skill with no `description`, or with a list for one, is listed with the first line of its body, cut to 100 characters.
  asked: [is description required in SKILL.md, skill shows its heading as description, wrong description shown]
  probe: skill-listing-text
  expect:
    default: { heading: Heading, list: First line, firstLine: 100 }
  docs: *docs
  docsSay: The first paragraph of the body is used.

- id: skill-listing-cap
  statement: A skill's `description` and `when_to_use` together are cut to 1,536 characters, the last of them an ellipsis. `skillListingMaxDescChars` changes the cap.
  asked: [maximum length of a skill description, description is truncated, trigger words at the end are lost, description too long, 1024 or 250 character description limit, long description ends in dots]
  probe: skill-listing-text
  expect:
    default: { atCap: 1536, overCap: 1536, ending: yy… }
    raised: { overCap: 1537, ending: yyy }
  docs: *docs

- id: skill-listing-escapes
  statement: The listing turns a description's line breaks into spaces, and `<` and `>` into `&lt;` and `&gt;`.
  asked: [angle brackets in a description, multi-line skill description]
  probe: skill-listing-text
  expect:
    default: { markup: Use &lt;b&gt; tags }
  earlier:
    2.1.251: A description is listed as it was written.

- id: skill-listing-budget
  statement: The listing's budget is 1% of the context window, at 3 characters to a token on Opus 5 and 4 on Sonnet 4.6. That is 6,000 or 8,000 characters for 200,000 tokens, and 30,000 or 40,000 for a million.
  asked: [how much context do skills get, too many skills, skill descriptions dropped, character budget for slash commands, skills truncated due to token limits, total size allowed for all descriptions, skill metadata share of the window]
  expect:
    opus-5: { budget: '6000' }
    opus-5-1m: { budget: '30000' }
    sonnet-4-6: { budget: '8000' }
    sonnet-4-6-1m: { budget: '40000' }
  docs: *docs

- id: skill-listing-budget-settings
  statement: '`skillListingBudgetFraction` changes the listing''s share of the window. `SLASH_COMMAND_TOOL_CHAR_BUDGET` sets the budget in characters, and wins over it.'
  asked: [increase the skill budget, make room for more skill descriptions, raise the slash command character limit, stop descriptions from being dropped, fit a large skill library, bigger allowance for the skills list]
  probe: skill-listing-budget
  expect:
    fraction: { budget: '12000' }
    variable: { budget: '9000' }
  docs: *docs

- id: skill-listing-overflow-logged
  statement: When the listing is over its budget, the debug log says so and gives the budget.
  asked: [check whether skills exceed the limit, skill listing over budget warning]
  probe: skill-listing-budget
  expect:
    opus-5: { budget: '6000' }
  docs: *docs

- id: skill-listing-fallback-budget
  statement: Where Claude Code cannot scale the budget to a context window, it uses 8,000 characters.
  asked: [default skill character budget, skill budget with an unknown context window]
  docs: { url: https://code.claude.com/docs/en/env-vars, date: 2026-08-22 }
  whyUnprobed: The page does not say when the fallback applies, and the figure equals the ordinary budget of a 200,000-token window.

- id: built-in-skill-sizes
  statement: The descriptions of a headless session's built-in skills come to 6,237 characters. All but `init` and `security-review` keep theirs even with a budget of 100.
  asked: [how many tokens do bundled skills use, built-in skills crowd out mine, list of bundled skills]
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
      listing:
        - '- mine'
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
        - '- init'
        - '- security-review'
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
  asked: [all my skills lost their descriptions, skills stopped triggering on a 200k model, claude sees only skill names]
  probe: built-in-skill-sizes
  expect:
    small-window: { listing: { $includes: '- mine' } }
  earlier:
    2.1.251: They leave room for a short description of your own.

- id: disable-bundled-skills
  statement: '`disableBundledSkills` takes every built-in skill out of the listing except `plugin-authoring`.'
  asked: [remove the built-in skills, hide default skills to save context, get rid of stock skills that I never use, opt out of preinstalled skills, show only my own skills]
  probe: built-in-skill-sizes
  expect:
    disabled: { listing: ['- plugin-authoring: [255 characters]'] }
  earlier:
    2.1.251: It takes all of them out; there is no `plugin-authoring`.
    2.1.286: The same, but that description has 229 characters.
    2.1.295: The same, but that description has 248 characters.
    2.1.304: The same, but that description has 246 characters.

- id: skill-listing-drops-whole-descriptions
  statement: 'When the listing is over its budget, the skills keep their names, and descriptions are dropped whole instead of being shortened to fit. A short one can be kept after a longer one was dropped.'
  asked: [claude stopped using a skill after I added more, skill listed without a description, some skills never trigger, what happens with too many skills, bare skill names after installing a big pack, skill list overflow, skills compete for space]
  probe: skill-listing-overflow
  expect:
    fits: { listing: ['- a: Ten chars.', '- b: Ten chars.', '- c: Five.'] }
    unused: { listing: ['- a: Ten chars.', '- b', '- c: Five.'] }
  docs: *docs

- id: skill-listing-usage-order
  statement: "When the listing is over its budget, your most used skills keep their descriptions first; a count of uses halves with each idle week, but a tenth of it stays. Among unused skills, those in `~/.claude/skills/` come before the project's, and within one folder the alphabet decides."
  asked: [which skills lose their descriptions, new skill is not picked up, skill works for me but not for a colleague]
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
  statement: "Full-width Japanese characters take more of the listing's budget than the same number of Latin ones."
  asked: [CJK skill descriptions, non-English descriptions dropped sooner]
  probe: skill-listing-overflow
  expect:
    fits: { listing: { $includes: '- b: Ten chars.' } }
    wide: { listing: { $includes: '- b' } }

- id: doctor-estimates-skill-listing
  statement: '`/doctor` estimates what the skill listing costs, and names its largest entries.'
  asked: [which skills use the most context, measure the cost of skills]
  docs: *docs
  whyUnprobed: It is a bundled skill, so the model writes the estimate.

- id: frontmatter-bom-crlf-tabs
  statement: "A skill's otherwise valid YAML frontmatter is read despite a UTF-8 byte-order mark, CRLF line endings, or one tab as the indent of the only key under `metadata`."
  asked: [SKILL.md saved on Windows, BOM in a skill file, tabs in YAML header]
  probe: frontmatter-forms
  expect:
    saved: { bom: read, crlf: read, tabs: read }
    invalid-as-well: { lf: "Use when: asked", crlf: body, mixed: body }

- id: frontmatter-utf-16
  statement: A skill saved as UTF-16 is listed, but its frontmatter is not read.
  asked: [skill description is garbled, SKILL.md written by PowerShell]
  probe: frontmatter-forms
  expect:
    saved: { utf16Listed: true, markers: [MK_UTF8] }

- id: frontmatter-fence-first-line
  statement: "A skill's frontmatter is not read if a blank line comes before the opening `---`, or the file has no second `---` to close it. The skill is then listed with `---` as its description."
  asked: [skill description shows as three dashes, frontmatter not parsed, blank line before the YAML header, heading or comment above the frontmatter, missing closing delimiter in SKILL.md, YAML header treated as body text]
  probe: frontmatter-forms
  expect:
    fences: { control: read, late: '---', unclosed: '---' }

- id: frontmatter-closes-at-any-hyphens
  statement: Three hyphens in the middle of a value close a skill's frontmatter, even inside quotes. The fields after them are not read.
  asked: [dashes in a description cut it short, fields after the description ignored]
  probe: frontmatter-forms
  expect:
    fences: { early: before, quoted: 'after"' }

- id: frontmatter-second-attempt
  statement: "Claude Code reads a skill's `description: Use when: asked` or `argument-hint: [a] [b]`, though neither is valid YAML. It does not if the frontmatter also has a `>` block. Nor does it rescue a colon on an unquoted wrapped line, or an unquoted list item such as `- **/*.ts`."
  asked: [colon in a description breaks YAML, mapping values are not allowed here, failed to parse frontmatter, do I need to quote the description, argument-hint brackets cause a YAML error, prettier wrapped my description and broke the skill, special characters in skill metadata]
  probe: frontmatter-forms
  expect:
    values: { colon: 'Use when: asked', star: '*.ts files', item: body, wrapped: body, block: body }
    apart: { block: read, hint: read }
    beside-block: { colon: body, control: read }

- id: frontmatter-crlf-second-attempt
  statement: "In a skill with CRLF line endings, `description: Use when: asked` is read despite its colon. It is not if the frontmatter also has a line such as `model: inherit # same`."
  asked: [skill breaks only on a Windows checkout, autocrlf breaks frontmatter]
  probe: frontmatter-forms
  expect:
    values: { crlf: 'Use when: asked', crlfWithComment: body }
  earlier:
    2.1.251: With CRLF line endings, an unquoted colon loses every field.

- id: frontmatter-invalid-drops-every-field
  statement: A skill whose frontmatter cannot be read loses every field, `disable-model-invocation` included. It is listed with the first line of its body, and both you and Claude can invoke it.
  asked: [disable-model-invocation is ignored, invalid YAML in SKILL.md, skill settings have no effect, skill has the wrong description, syntax error in the skill header, malformed metadata silently discarded, all skill options stop working at once, skill loads with empty metadata]
  expect:
    broken: { listedAs: First line, withoutSpace: First line, claudeRan: [MK_BROKEN], userRan: [MK_TYPED] }
  docs: *docs
  docsSay: The skill loads with empty metadata, so Claude has no description to match against.
  belief: Malformed frontmatter stops Claude from invoking a skill on its own.

- id: frontmatter-last-duplicate-wins
  statement: When a key such as `description` is set twice in a skill's frontmatter, the last value counts.
  asked: [duplicate key in SKILL.md, two description lines]
  probe: frontmatter-forms
  expect:
    values: { twice: last }

- id: frontmatter-hash-starts-comment
  statement: >-
    In frontmatter that is valid YAML, a `#` after a space starts a comment in an unquoted one-line value. So `description: Fixes issue #12` is read as `Fixes issue`.
  asked: [description cut off at a hash, number sign in a description]
  probe: frontmatter-forms
  expect:
    values: { hash: Fixes issue }

- id: frontmatter-unknown-keys-ignored
  statement: A key that Claude Code does not know is ignored in a skill's frontmatter, even a near miss such as `when-to-use` or `disableModelInvocation`.
  asked: [custom fields in SKILL.md, misspelt skill field, camelCase or kebab-case in a skill header, "version, author or tags in a skill header", does a triggers field do anything, unsupported skill attribute]
  probe: frontmatter-forms
  expect:
    values: { keys: read }

- id: skill-body-stays-in-context
  statement: "Once a skill without `context: fork` has run in the main conversation, its body is sent to the model again on later turns."
  asked: [unload a skill, does a skill keep using tokens, how long does a skill stay active, deactivate a skill when finished, skill instructions linger and affect later tasks, must I invoke a skill again each message]
  probe: skill-invocation
  expect:
    flags: { later: { $includes: [MK_MANUAL_BODY, MK_PLAIN_BODY, MK_UNSEEN_BODY] } }
  docs: *docs

- id: skill-bodies-after-compact
  statement: 'After `/compact`, skills that ran in the main conversation come back newest first, each cut to about 20,000 characters (5,000 tokens). Of six that long, the oldest is left out. If you resume with `--continue` and then compact for the first time, skills that ran before you resumed do not come back.'
  asked: [claude forgets a skill after compaction, long skill truncated after compact, end of my skill is lost, workflow steps skipped after auto-compact, are active skills re-injected after summarising, how long can SKILL.md be and survive]
  probe: skills-after-compact
  expect:
    small: { after: { $includes: MK_USED_BODY, $excludes: MK_HISTORY } }
    large:
      before: { $includes: [MK_A, MK_F_END] }
      after: [MK_SUMMARY, MK_F, MK_E, MK_D, MK_C, MK_B]
      keptOfLast: { $min: 19500, $max: 20000 }
    resumed: { before: [ MK_TYPED_BODY, MK_CALLED_BODY, MK_FRESH_BODY ], after: [ MK_SUMMARY, MK_FRESH_BODY ] }
  docs: *docs

- id: skill-listing-after-compact
  statement: The skill listing is sent again after `/compact`, unused skills included.
  asked: [skills disappear after compaction, claude does not know its skills after compact]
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
  asked: [can skills be invoked after compaction, Skill tool after compact]
  probe: skills-after-compact
  expect:
    small:
      after: { $includes: MK_SUMMARY, $excludes: [MK_HISTORY, MK_UNUSED_BODY] }
      calledAfter: { $includes: MK_UNUSED_BODY }

- id: skill-arguments
  statement: In a skill's body, `$ARGUMENTS` is everything typed after the name, `$0` and `$1` are its words, and names from `arguments` follow the same order. Without a placeholder, the text is added at the end.
  asked: [pass parameters to a slash command, $1 is the second argument, positional arguments off by one, named arguments in a skill, give a custom command an issue number or filename, accept user input in a skill, zero-indexed placeholders, slash command args]
  probe: skill-substitutions
  expect:
    variables: { args: '"a b" c;a b;c;c', appended: true }
  docs: *docs

- id: skill-variables
  statement: >-
    `${CLAUDE_SKILL_DIR}`, `${CLAUDE_PROJECT_DIR}` and `${CLAUDE_SESSION_ID}` are replaced in a skill's body. `${CLAUDE_PLUGIN_ROOT}` is replaced in a plugin's skill, and stays as written in a project's.
  asked: [path to a script bundled with a skill, reference files next to SKILL.md, variable not substituted in a skill, portable path to skill assets and templates, avoid hardcoding the skill's location, get the session id inside a slash command]
  probe: skill-substitutions
  expect:
    variables:
      own: /srv/app/.claude/skills/own;/srv/app;${CLAUDE_PLUGIN_ROOT}
      sessionIdLength: 36
      plugin: /plugins/tools/skills/shipped;/plugins/tools
  docs: *docs

- id: skill-variables-not-in-bash
  statement: '`CLAUDE_SKILL_DIR` and `CLAUDE_PLUGIN_ROOT` are not set in the environment of the Bash commands that Claude runs.'
  asked: [CLAUDE_PLUGIN_ROOT is empty in my script, skill script cannot find its directory, variable unset in the shell, CLAUDE_SKILL_DIR environment variable not set, echo $CLAUDE_PLUGIN_ROOT prints nothing, skill script path expands to /scripts]
  probe: skill-substitutions
  expect:
    variables: { environment: /home/dev; }

- id: skill-shell-injection
  statement: >-
    A shell command in a skill's ordinary text, in backticks after a space and `!`, runs first, and its output takes its place. If it would need approval, or fails as `ls` of a missing file does, the skill's text does not reach the model.
  asked: [Shell command permission check failed for pattern, Shell command failed for pattern, run a command inside a slash command, dynamic context with backticks, skill aborts before it starts, Bash command permission check failed for pattern, embed git diff or git status output in a command, exclamation mark in a skill is executed, bang syntax preprocessing]
  expect:
    default: { seen: [MK_GOOD, MK_RAN] }
  docs: *docs

- id: skill-allowed-tools
  statement: 'When you type a skill with `allowed-tools: Bash(npm test)`, that command runs without a prompt for the rest of that turn, in an untrusted project too. It asks again after your next message, or when a finished background command starts a new turn. Deny and ask rules still apply, and commands that the skill does not list are not taken away.'
  asked: [allowed-tools does not restrict tools, skill still asks for permission, pre-approve commands for a skill, can a skill bypass my deny rule, is a third-party skill safe to run, auto-approve a skill's scripts, skill permissions expire after I reply, grant Bash access in slash command frontmatter]
  expect:
    typed: { decisions: [allow, ask, allow, ask] }
    rules: { decisions: [allow, ask, deny] }
    woken: { decisions: [ allow, allow, ask ] }
  docs: *docs

- id: skill-context-fork
  statement: 'A skill with `context: fork` runs as the task of the subagent that `agent` names, without the conversation. Only its result comes back.'
  asked: [run a skill in a subagent, keep a skill out of the main context, forked skill cannot see the chat, isolated context for a slash command, delegate a noisy skill to a separate agent, skill in its own fresh window]
  expect:
    forked: { fork: [MK_AGENT_PROMPT, MK_BODY], main: [MK_HISTORY, MK_RESULT] }
  docs: *docs

- id: skill-hooks
  statement: "A skill's valid `hooks`, such as a `PostToolUse` hook, are off until the skill runs. After you type a skill without `context: fork` they are on in later turns, but off again once you exit and resume with `--continue`. A handler written straight under the event, outside a `hooks` list, does not run."
  asked: [hooks in skill frontmatter not firing, skill hook keeps running afterwards, scope a hook to a skill, attach a validator to a skill, lifetime of skill-defined hooks, format of hooks in SKILL.md]
  expect:
    shapes: { before: [], after: [MK_GOOD] }
    resumed: { after: [ MK_GOOD ], resumed: [], sameConversation: true, decisions: [ allow, allow ] }
  docs: *docs

- id: skill-count-is-not-capped
  statement: >-
    A project with 1,000 skills has all 1,000 in the listing.
  asked: [maximum number of skills, how many skills can I install]
  expect:
    thousand: { listed: 1000 }

- id: skills-command-lists-skills
  statement: "`/skills` opens a list that shows the project's loaded skills, with an estimate of their tokens, and offers to sort it."
  asked: [see which skills are installed, check that my skill loaded, token cost per skill, browse available skills, what skills do I have, find the heaviest skills]
  expect:
    opened: { listed: { $min: 1 }, sorts: true }
  docs: { url: https://code.claude.com/docs/en/commands, date: 2026-08-22 }

- id: skill-context-needs-fork
  statement: 'A skill with `context: forked` or `context: Fork` runs in the main conversation. The value must be `fork`.'
  asked: [skill does not fork, context field ignored]
  expect:
    forked: { main: [MK_BODY] }
    capital: { main: [MK_BODY] }
    fork: { main: [MK_RESULT] }

- id: skill-allowed-tools-unknown-name
  statement: An entry of a skill's `allowed-tools` whose tool is misspelt or mis-cased allows nothing. The other entries still count.
  asked: [lowercase bash in allowed-tools, typo in allowed-tools still prompts]
  expect:
    typed: { decisions: [ask, ask, allow] }

- id: skill-overrides-merge
  statement: '`skillOverrides` in project and local settings merge by skill name, and the local file wins for a name that both have.'
  asked: [re-enable a skill that the project turned off, personal skill overrides]
  expect:
    scopes: { listing: ['- b', '- c: Some …'], commands: [b, c] }
