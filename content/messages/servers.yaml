- id: mcp-no-type
  text: MCP server "<name>" has a "url" but no "type"
  cause: An entry in `.mcp.json` gives an address and no `type`. `claude mcp list` reports it.
  fix: 'Add `"type": "http"` beside the `url`.'
  claim: message-mcp-no-type
  see: /reference/mcp/#write-the-entry
  playground: project
  question:
    kind: project
    files: { .mcp.json: { mcpServers: { tracker: { url: https://tracker.example/mcp } } } }
    symlinks: {}
  answer: { codes: { $includes: invalid-mcp-server } }

- id: mcp-invalid-json
  text: MCP config is not a valid JSON
  cause: "`.mcp.json` is not strict JSON, as with a trailing comma. `claude mcp list` reports it."
  fix: Correct the file.
  claim: message-mcp-invalid-json
  see: /reference/mcp/#write-the-entry
  playground: project
  question:
    kind: project
    files: { .mcp.json: "{ \"mcpServers\": {}, }\n" }
    symlinks: {}
  answer: { codes: { $includes: invalid-mcp-file } }

- id: plugin-invalid-manifest
  text: Plugin <name> has an invalid manifest file
  cause: A field of `plugin.json` has a value that is refused, such as a folder in `agents`. `claude plugin list` names the field after "Validation errors".
  fix: Correct that field. For `agents`, list the Markdown files, or leave the field out.
  claim: message-plugin-invalid-manifest
  see: /reference/plugins/#the-manifest
  playground: project
  question:
    kind: project
    files: { .claude-plugin/plugin.json: { name: kit, agents: ./agents } }
    symlinks: {}
  answer: { codes: { $includes: invalid-plugin } }
