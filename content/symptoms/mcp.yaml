- id: mcp-server-never-appears
  symptom: An MCP server that you configured has no tools in the session.
  asked: [mcp server not working, no MCP servers configured, server not listed in /mcp, claude cannot see my MCP tools, mcp config not loading, added a server but nothing happens, integration silently ignored after restart, MCP not detected or recognized, followed the README and have no tools]
  cause: It is in a `settings.json`, its `url` has no `type`, or `.mcp.json` has a comment.
  fix: Put it in `.mcp.json` at the project root, as strict JSON, with a `type` beside any `url`.
  claims: [mcp-servers-key-in-settings-ignored, mcp-url-needs-type, mcp-json-must-be-strict]
  shown:
    text: No warning of the wrong file, or of the comment.
    claims: [mcp-mistakes-are-silent]
  see: /reference/mcp/#write-the-entry

- id: unapproved-mcp-server-runs
  symptom: A server that nobody approved starts in CI.
  asked: [mcp server runs without approval, no trust prompt with claude -p, repository starts its own server, disable project servers in a pipeline, is .mcp.json a security risk, unknown process launched by my pipeline, MCP auto-starts from a checkout, never consented to this server]
  cause: A headless run starts the servers in `.mcp.json` without asking.
  fix: Pass `--strict-mcp-config`, or list the server in `disabledMcpjsonServers`.
  claims: [mcp-project-servers-load-headless, mcp-strict-config, mcp-disabled-project-server]
  shown:
    text: A dialog asks before the server is used.
    claims: [mcp-approval-prompt]
  see: /reference/mcp/#approve-a-projects-servers
