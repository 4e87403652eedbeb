- id: one-comma-drops-deny-rules
  base:
    kind: permission
    call: { tool: Bash, input: { command: cat .env } }
  runs:
    clean:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)"] } }' }
    comma:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }
