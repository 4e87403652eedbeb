import { once } from 'node:events';
import type http from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply, Scenario } from '../scenario.ts';
import { requestText, type ModelRequest, type Transcript } from '../transcript.ts';
import { flatten, PORT, sendJson, sendMessage, type Block, type RequestBody } from './messages.ts';
import { Person, type HookPost } from './person.ts';

/** The scripted model, and the proxy at which every other connection ends. */
export class StandIn {
  step = 0;
  /** What the main conversation is told next. When these run out, the model says "Done." */
  replies: Reply[] = [];
  readonly #scenario: Scenario;
  readonly #transcript: Transcript;
  readonly #person: Person;

  constructor(scenario: Scenario, transcript: Transcript, atPrompt: () => void) {
    this.#scenario = scenario;
    this.#transcript = transcript;
    this.#person = new Person(scenario, transcript.calls, atPrompt);
  }

  async listen(): Promise<void> {
    // Importing `node:http` would also load Node's HTTP client, which doubles the driver's start-up time.
    const server = process.getBuiltinModule('node:http').createServer((request, response) => {
      // A CLI that is stopped mid-request breaks the connection, which is no fault of the probe.
      readText(request).then(
        (body) => this.#handle(request, body, response),
        () => response.destroy(),
      );
    });
    server.on('connect', (request, socket) => {
      this.#transcript.hosts.push(request.url ?? '');
      socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    await once(server.listen(PORT, '127.0.0.1'), 'listening');
  }

  async #handle(incoming: http.IncomingMessage, text: string, response: http.ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? '/', 'http://127.0.0.1');
    if (url.hostname !== '127.0.0.1') this.#transcript.hosts.push(url.host);
    if (url.pathname === '/hook')
      return sendJson(response, 200, await this.#person.answer(JSON.parse(text) as HookPost, this.step));
    if (url.pathname !== '/v1/messages') return sendJson(response, 404, {});

    const body = JSON.parse(text) as RequestBody;
    if (this.#scenario.surface === 'terminal') this.#person.read(body);
    const request = this.#record(body, incoming.headers);
    const queue = request.thread === 'main' ? this.replies : this.#scenario.threads[request.thread]?.replies;
    const reply = queue?.shift() ?? { text: 'Done.' };
    if (reply.delayMs) await sleep(reply.delayMs);
    if ('tool' in reply) return sendMessage(response, body, [this.#call(request, reply)], {});
    if (reply.error) return sendJson(response, reply.error.status, { type: 'error', error: reply.error });
    const calls = (reply.calls ?? []).map((call) => this.#call(request, call));
    const said =
      reply.text !== undefined || calls.length === 0 ? [{ type: 'text', text: reply.text ?? 'Done.' }] : [];
    sendMessage(response, body, [...said, ...calls], reply);
  }

  #record(body: RequestBody, headers: http.IncomingHttpHeaders): ModelRequest {
    const request: ModelRequest = {
      thread: 'other',
      step: this.step,
      at: Date.now(),
      model: body.model,
      system: flatten(body.system),
      tools: (body.tools ?? []).map(({ name, description, input_schema }) => ({
        name,
        description,
        fields: Object.keys(input_schema?.properties ?? {}),
      })),
      messages: body.messages.map(({ role, content }) => ({ role, text: flatten(content) })),
    };
    const isMain = Boolean(body.stream) && request.tools.length > 0 && !headers['x-claude-code-agent-id'];
    const opening = `${request.system}\n${request.messages[0]?.text}`;
    const named = Object.entries(this.#scenario.threads).find(([, thread]) =>
      (thread.in === 'opening' ? opening : latestText(request)).includes(thread.when),
    );
    request.thread = named?.[0] ?? (isMain ? 'main' : 'other');
    if (this.#scenario.keepRequests || request.thread !== 'main') this.#transcript.requests.push(request);
    return request;
  }

  #call(
    request: ModelRequest,
    call: { tool: string; input: Record<string, unknown>; capture?: string },
  ): Block {
    const { calls } = this.#transcript;
    const id = `toolu_${String(calls.length).padStart(6, '0')}`;
    let { input } = call;
    if (call.capture) {
      const found = [...requestText(request).matchAll(new RegExp(call.capture, 'g'))].at(-1)?.[1] ?? '';
      input = JSON.parse(JSON.stringify(input).replaceAll('$1', found)) as typeof input;
    }
    const offered = request.tools.some((tool) => tool.name === call.tool);
    calls.push({
      id,
      thread: request.thread,
      step: this.step,
      tool: call.tool,
      input,
      at: Date.now(),
      offered,
      denied: false,
    });
    return { type: 'tool_use', id, name: call.tool, input };
  }
}

/** What a request adds to the conversation: everything after the model's last message. */
export function latestText({ messages }: ModelRequest): string {
  const start = messages.findLastIndex((message) => message.role === 'assistant') + 1;
  return messages
    .slice(start)
    .map((message) => message.text)
    .join('\n');
}
