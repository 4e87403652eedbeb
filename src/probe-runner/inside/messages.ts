// The wire format of the Messages API, as far as the stand-in needs it.
import type { ServerResponse } from 'node:http';

/** Where the stand-in listens, on the sandbox's own loopback. */
export const PORT = 8787;

export interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: unknown;
  tool_use_id?: string;
  is_error?: boolean;
  content?: Content;
}
export type Content = string | Block[];

export interface RequestBody {
  model: string;
  stream?: boolean;
  system?: Content;
  tools?: { name: string; description?: string; input_schema?: { properties?: object } }[];
  messages: { role: string; content: Content }[];
}

export function flatten(content: Content | undefined): string {
  if (content === undefined || typeof content === 'string') return content ?? '';
  return content.map((block) => block.text ?? flatten(block.content)).join('\n');
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

let messageCount = 0;

export function sendMessage(
  response: ServerResponse,
  request: RequestBody,
  content: Block[],
  { stopReason, inputTokens = 10 }: { stopReason?: string; inputTokens?: number },
): void {
  const stop_reason =
    stopReason ?? (content.some((block) => block.type === 'tool_use') ? 'tool_use' : 'end_turn');
  const usage = { input_tokens: inputTokens, output_tokens: 1 };
  const message = {
    id: `msg_${++messageCount}`,
    type: 'message',
    role: 'assistant',
    model: request.model,
    usage,
  };
  if (!request.stream) return sendJson(response, 200, { ...message, content, stop_reason });

  const events = [
    { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
    ...content.flatMap((block, index) => {
      const isText = block.type === 'text';
      const delta = isText
        ? { type: 'text_delta', text: block.text }
        : { type: 'input_json_delta', partial_json: JSON.stringify(block.input) };
      return [
        {
          type: 'content_block_start',
          index,
          content_block: { ...block, ...(isText ? { text: '' } : { input: {} }) },
        },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ];
    }),
    { type: 'message_delta', delta: { stop_reason }, usage },
    { type: 'message_stop' },
  ];
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''));
}
