- id: root-launch-skips-package-settings
  statement: Started at the repository root, Claude Code does not use a package's own deny rules, hooks, subagents or `.mcp.json`, even after it reads a file there.
  asked: [per-package settings are ignored, nested .claude folder not loaded, hook in a subproject never fires, subfolder mcp server missing, different permissions for each package, submodule's hooks ignored, frontend and backend each with own config, child project agents not discovered, nearest settings.json for the edited file]
  probe: monorepo-launches
  expect:
    root:
      rootRule: deny
      localRule: deny
      rootHook: true
      atLaunch: { $includes: [MK_ROOT_MD, MK_ROOT_RULE, MK_ROOT_SKILL, MK_ROOT_AGENT] }
      apiRule: allow
      apiHook: false
      servers: [top]
      later: { $includes: MK_API_MD, $excludes: MK_API_AGENT }
    package: { apiRule: deny, apiHook: true, servers: { $includes: api }, atLaunch: { $includes: MK_API_AGENT } }

- id: root-launch-loads-package-on-read
  statement: Started at the repository root, Claude gets the root's `CLAUDE.md`, skills and rules without `paths` at launch. Those of a package that git does not ignore join when it opens a file in that package with the Read tool.
  asked: [CLAUDE.md for each package in a monorepo, package instructions missing at startup, how to structure claude config in a monorepo, lazy loading of nested instructions, per-service conventions, apps/web skills appear only later]
  probe: monorepo-launches
  expect:
    root:
      atLaunch: { $includes: [MK_ROOT_MD, MK_ROOT_RULE, MK_ROOT_SKILL], $excludes: [MK_API_MD, MK_API_RULE, MK_API_SKILL] }
      later: { $includes: [MK_API_MD, MK_API_RULE, MK_API_SKILL] }
  docs: &large { url: https://code.claude.com/docs/en/large-codebases, date: 2026-08-22 }

- id: package-launch-replaces-root-settings
  statement: "Started in a package of a git monorepo, Claude Code uses the deny rules and hooks in that package's `.claude/settings.json`, and not those in the root's. The root's `.claude/settings.local.json` still applies."
  asked: [root hooks do not run from a subdirectory, monorepo settings not inherited, shared deny rules missing in a workspace package, should I start claude at the repo root, turborepo or nx setup, do nested settings files merge, pnpm or yarn workspaces config, /hooks shows 0 hooks inside apps/api, hierarchical settings cascade]
  probe: monorepo-launches
  expect:
    package: { apiRule: deny, apiHook: true, rootRule: allow, rootHook: false, localRule: deny }
    root: { rootRule: deny, rootHook: true }
  docs: *large

- id: package-launch-inherits-the-rest
  statement: Started in a package of a monorepo, Claude Code loads the `CLAUDE.md`, rules without `paths`, skills, subagents and `.mcp.json` servers of both the package and the repository root.
  asked: [is the root mcp config found from a subfolder, what is inherited from parent directories, share skills across packages, does the top-level CLAUDE.md apply in a subproject, are ancestor CLAUDE.md files read, common agents for all services, upward discovery of .mcp.json]
  probe: monorepo-launches
  expect:
    package:
      servers: [top, api]
      atLaunch: { $includes: [MK_ROOT_MD, MK_ROOT_RULE, MK_ROOT_SKILL, MK_ROOT_AGENT, MK_API_MD, MK_API_RULE, MK_API_SKILL, MK_API_AGENT] }

- id: package-launch-asks-for-siblings
  statement: Started in one package of a monorepo, Claude needs permission to open a file in another with the Read tool.
  asked: [prompted to read a sibling package, access the shared library from a subproject, rest of the repo is outside the working directory, ../ paths need approval, cross-package imports trigger prompts, frontend session cannot look at the backend]
  probe: monorepo-launches
  expect:
    package: { reads: [allow, ask] }
  docs: *large

- id: settings-flag-brings-root-settings
  statement: Started in a package with `--settings` and the path of the root's `.claude/settings.json`, Claude Code uses the deny rules and hooks of both files.
  asked: [load the root settings from a subfolder, extend a parent settings file, share one config between packages, extends or include for settings, alias to always use the top-level config, avoid duplicating hooks in each app]
  probe: monorepo-launches
  expect:
    package-with-root-settings: { rootRule: deny, rootHook: true, apiRule: deny, apiHook: true }
    package: { rootRule: allow, rootHook: false }

- id: project-dir-is-launch-folder
  statement: In a hook, `CLAUDE_PROJECT_DIR` is the package or worktree where the session started, even when the hook is in the root's `.claude/settings.local.json`.
  asked: [hook script not found from a subfolder, CLAUDE_PROJECT_DIR is not the git root, hook path wrong in a worktree, git rev-parse --show-toplevel in a hook, variable for the monorepo root, project dir points at the subpackage]
  probe: monorepo-launches
  expect:
    root: { projectDir: /srv/app }
    package: { projectDir: /srv/app/packages/api }
    worktree-beside: { projectDir: /srv/w }

- id: rule-file-paths-start-at-own-folder
  statement: The `paths` of a file in `.claude/rules/` start at the folder that holds its `.claude/`, whether you start at the root or in the package. For one file, the root's rule says `packages/api/src/*.ts` and the package's says `src/*.ts`.
  asked: [what are rule globs relative to, path-scoped rule not loading in a monorepo, paths frontmatter in a nested rules folder, base directory of rule patterns, prefix globs with the package name, scope instructions to one workspace]
  probe: monorepo-launches
  expect:
    root: &paths
      later: { $includes: [MK_ROOT_LONG_PATH, MK_API_SHORT_PATH], $excludes: [MK_ROOT_SHORT_PATH, MK_API_LONG_PATH] }
    package: *paths

- id: path-rules-move-with-launch-folder
  statement: "In `.claude/settings.local.json` at a git repository's root, deny rules such as `Read(.env)` and `Read(/keys/**)` start where the session started: from a package they cover its files, and no longer the root's. `Read(//**/*.pem)` covers both."
  asked: [root .env readable from a subfolder, protect secrets wherever claude is started, relative deny rule in a monorepo, deny a file in the parent directory, deny pattern depends on cwd, block pem files everywhere, top-level secrets exposed from an app folder]
  probe: monorepo-path-rules
  # In order: .env, secrets/a, keys/a and a.pem at the root, then the same in the package.
  expect:
    root: { decisions: [deny, deny, deny, deny, deny, allow, allow, deny] }
    package: { decisions: [allow, allow, allow, deny, deny, deny, deny, deny] }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: settings-flag-moves-slash-rules
  statement: When the root's `.claude/settings.json` is passed with `--settings` from a package, its `Read(/keys/**)` covers neither the root's `keys/` nor the package's. Its `Read(//**/*.pem)` still works.
  asked: [path rule stops matching with --settings, leading slash in a settings file passed by flag]
  probe: monorepo-path-rules
  expect:
    settings-flag: { decisions: [allow, allow, allow, deny, deny, deny, allow, deny] }
    root: { decisions: [deny, deny, deny, deny, deny, allow, allow, deny] }

- id: worktree-uses-its-own-copies
  statement: Started inside the folder of a git worktree that has its own `.claude/settings.json`, `CLAUDE.md`, rules, skills and subagents, Claude Code uses those, and not the main checkout's. It loads the worktree's `.mcp.json` too.
  asked: [my new hook is missing in the worktree, which config does a worktree use, edited CLAUDE.md not seen in a parallel session, skills differ between worktrees, uncommitted skills absent in worktree, stale instructions on another branch, untracked .mcp.json not in the new checkout]
  probe: monorepo-launches
  expect:
    worktree-beside:
      inMainCheckout: MK_MAIN_AGENT,MK_MAIN_MD,MK_MAIN_RULE,MK_MAIN_SKILL,hook-main,ls main
      rootRule: deny
      mainRule: allow
      rootHook: true
      mainHook: false
      atLaunch: { $includes: [MK_ROOT_MD, MK_ROOT_RULE, MK_ROOT_SKILL, MK_ROOT_AGENT], $excludes: [MK_MAIN_MD, MK_MAIN_RULE, MK_MAIN_SKILL, MK_MAIN_AGENT] }
      servers: { $includes: top }
    root: { rootRule: deny, rootHook: true }

- id: worktree-flag-mixes-both-folders
  statement: "Run from a package, `claude --worktree` starts at the top of the new worktree, with the hooks and `Bash` deny rules of that folder, and not the package's hooks. It keeps the `.mcp.json` servers and `Bash` deny rules that the package had. The package's deny rules stop applying if you edit `~/.claude/settings.json` during the session."
  asked: [claude -w from a subdirectory, which settings apply with the worktree flag, package hook stops running in a new worktree]
  probe: monorepo-launches
  expect:
    worktree-flag: { folder: /srv/app/.claude/worktrees/w, rootHook: true, mainHook: false, apiHook: false, servers: [main, api], rootRule: deny, apiRule: deny }
    worktree-flag-after-settings-edit: { before: deny, apiRule: allow, rootRule: deny }
  earlier:
    2.1.251: The worktree's deny rules are not added, although its hooks run.

- id: trust-covers-repository
  statement: Trusting a repository's root lets a headless run use the allow rules of its packages and worktrees too. A separate git repository nested inside it needs trust of its own.
  asked: [must I trust every worktree, allow rules ignored in a nested repo, is trust inherited by subfolders, submodule asks for trust again, trust once for the whole monorepo, vendored clone untrusted]
  expect:
    trusted: { package: allow, worktree: allow, nestedRepository: ask }
  docs: { url: https://code.claude.com/docs/en/permissions, date: 2026-08-22 }

- id: approvals-saved-at-repository-root
  statement: "Choosing \"don't ask again\" for a command in a package or a worktree saves the rule at the top of the main checkout, in `.claude/settings.local.json`. If the checkout is the home folder itself, a session started in a package saves it in that package."
  asked: [are approvals shared between worktrees, always allow saved in the wrong folder, no local settings file in my package, approval leaks to other checkouts, do grants outlive a deleted worktree, where did my saved permission go in a monorepo]
  expect:
    saved: { fromPackage: true, fromWorktree: true }
    home-checkout: { top: /home/dev, atTop: false, inPackage: true }
  docs: { url: https://code.claude.com/docs/en/settings, date: 2026-08-22 }
