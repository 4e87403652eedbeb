- id: 1a52061da05b
  why: A skill in a folder given to `--add-dir` has the name of a project skill. The CLI also lists it under a second name, `lib:review-pr`, and the core drops it.
- id: 8e3be4c251d2
  why: In a worktree, a skill in a folder given to `--add-dir` has the name of a project skill. The CLI also lists it as `lib:fix-issue`, and the core drops it.
