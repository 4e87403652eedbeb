- id: settings-scope
  term: Settings scope
  definition: "Which settings file a value comes from: managed, local, project or user."
  see: /reference/settings/#where-the-files-are

- id: workspace-trust
  term: Workspace trust
  definition: Your consent, recorded for each folder, to the permissions that its project settings grant.
  see: /reference/settings/#workspace-trust
