- id: mcp-server
  term: MCP server
  definition: A program or web service that gives the model more tools, through the Model Context Protocol.
  see: /reference/mcp/

- id: tool-search
  term: Tool search
  definition: Sending the model only the names of some tools, and letting it load a definition when it needs one.
  see: /reference/mcp/#what-the-model-sees
