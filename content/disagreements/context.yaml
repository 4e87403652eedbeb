- id: 23d71603979f
  why: A nested `CLAUDE.md` is a link out of the worktree, to a file that `claudeMdExcludes` matches. The CLI loaded it, and the core does not.
