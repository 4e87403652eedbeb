- id: one-comma-drops-deny-rules
  base:
    kind: permission
    call: { tool: Bash, input: { command: cat .env } }
  runs:
    clean:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)"] } }' }
    comma:
      settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }

- id: broken-settings-warn-headless
  base:
    settings: { project: '{ "permissions": { "deny": ["Read(.env)",] } }' }
    look:
      warns: { in: stderr, contains: .claude/settings.json }
      printed: { in: stdout, contains: .claude/settings.json }
      exitCode: { in: exitCode, index: 0 }
  runs:
    headless: { steps: [{ cli: ['-p', Go.] }] }
    app: {}
    control: { steps: [{ cli: ['-p', Go.] }], settings: { project: {} } }
