- id: settings-scope
  term: Settings scope
  definition: "Where a setting comes from: managed settings, the `--settings` flag, or the local, project or user file."
  see: /reference/settings/#where-the-files-are

- id: workspace-trust
  term: Workspace trust
  definition: Your consent, recorded for a repository or folder, to the allow rules and extra directories in its project settings.
  see: /reference/settings/#workspace-trust
