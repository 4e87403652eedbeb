// A stdio MCP server whose tools are named by its arguments: `name`, or `name=description`.
// A tool called `elicit` asks the user for input before it answers.
import readline from 'node:readline';

interface Message {
  id?: number | string;
  method?: string;
  params?: { name?: string; protocolVersion?: string };
}

const tools = process.argv.slice(2).map((argument) => {
  const [name, description = 'A stand-in tool'] = argument.split('=');
  return { name, description, inputSchema: { type: 'object' } };
});
const send = (message: object) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const finishCall = (id: Message['id'], text: string) =>
  send({ id, result: { content: [{ type: 'text', text }] } });
let elicitingCall: Message['id'];

for await (const line of readline.createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line) as Message;
  if (id === undefined) continue;
  if (method === undefined) finishCall(elicitingCall, line);
  else if (method === 'initialize') {
    const serverInfo = { name: 'stand-in', version: '1' };
    send({
      id,
      result: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    });
  } else if (method === 'tools/list') send({ id, result: { tools } });
  else if (method !== 'tools/call') send({ id, error: { code: -32601, message: 'Method not found' } });
  else if (params?.name === 'elicit') {
    elicitingCall = id;
    const requestedSchema = { type: 'object', properties: { answer: { type: 'string' } } };
    send({
      id: 'elicitation',
      method: 'elicitation/create',
      params: { message: 'Answer?', requestedSchema },
    });
  } else finishCall(id, 'done');
}
