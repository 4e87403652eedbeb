- id: sandbox-enabled-but-not-running
  symptom: The sandbox is enabled, yet commands write outside the project.
  cause: bubblewrap and socat are not installed, so commands run without it.
  fix: Install both, and set `sandbox.failIfUnavailable` to `true`.
  claims: [sandbox-missing-fails-open]
  see: /reference/sandbox/#what-it-leaves-open
- id: sandbox-deny-read-ignored
  symptom: Claude reads a file that is listed in the sandbox's `denyRead`.
  cause: The sandbox confines Bash, and not the Read tool.
  fix: Add a `Read(…)` deny rule, which covers both.
  claims: [sandbox-covers-only-bash, sandbox-enforces-read-rules]
  see: /reference/sandbox/#what-it-leaves-open
