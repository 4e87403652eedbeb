- id: sandbox-enabled-but-not-running
  symptom: The sandbox is enabled, yet commands write outside the project.
  asked: [sandbox has no effect, sandboxing not working on Linux, Sandbox disabled dependencies are missing, Commands will run WITHOUT sandboxing, bwrap not installed, isolation is on but nothing is restricted, how to verify the sandbox is active, files created in my home despite sandboxing]
  cause: If bubblewrap and socat are not installed, commands run without it.
  fix: Install both, and set `sandbox.failIfUnavailable` to `true`.
  claims: [sandbox-missing-fails-open]
  see: /reference/sandbox/#what-it-leaves-open
- id: sandbox-deny-read-ignored
  symptom: Claude reads a file that is listed in the sandbox's `denyRead`.
  asked: [denyRead not working, sandbox does not hide my secrets, claude read a file despite the sandbox, file tools bypass the sandbox, block a file from every tool, cat is blocked but Read succeeds, hidden path still opened, sandbox read restriction only half works]
  cause: The sandbox does not confine the Read tool.
  fix: Add a deny rule such as `Read(~/private/**)` or `Read(**/.env)`, which covers both.
  claims: [sandbox-covers-only-bash, sandbox-enforces-read-rules]
  see: /reference/sandbox/#what-it-leaves-open
