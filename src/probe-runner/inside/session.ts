import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import fs from 'node:fs';
import readline from 'node:readline';
import type { Scenario } from '../scenario.ts';
import { REFUSAL, type CliEvent, type ProcessRecord, type Transcript } from '../transcript.ts';
import { flatten, PORT, type Content } from './messages.ts';
import type { StandIn } from './stand-in.ts';
import { DEBUG_LOG, FLAG_SETTINGS, MCP_CONFIG, resolvePath, STUBS } from './workspace.ts';

export function environment(scenario: Scenario): Record<string, string> {
  const server = `http://127.0.0.1:${PORT}`;
  const variables = {
    HOME: scenario.home,
    USER: 'dev',
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    PATH: `${STUBS}:/opt/cli:/opt/node/bin:/usr/bin:/bin`,
    ANTHROPIC_BASE_URL: server,
    ANTHROPIC_API_KEY: 'placeholder',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    ENABLE_TOOL_SEARCH: 'false',
    HTTP_PROXY: server,
    HTTPS_PROXY: server,
    NO_PROXY: '127.0.0.1',
    ...scenario.env,
  };
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== null));
}

function surfaceArguments(scenario: Scenario): string[] {
  if (scenario.surface === 'terminal') return [];
  return [
    ...['-p', '--verbose', '--input-format', 'stream-json', '--output-format', 'stream-json'],
    ...(scenario.surface === 'headless' || scenario.prompts === 'none'
      ? []
      : ['--permission-prompt-tool', 'stdio']),
  ];
}

export function sessionArguments(scenario: Scenario): string[] {
  return [
    ...surfaceArguments(scenario),
    ...(fs.existsSync(FLAG_SETTINGS) ? ['--settings', FLAG_SETTINGS] : []),
    ...(scenario.mode ? ['--permission-mode', scenario.mode] : []),
    ...(scenario.debug ? ['--debug-file', DEBUG_LOG] : []),
    ...(Object.keys(scenario.mcp).length > 0 ? ['--mcp-config', MCP_CONFIG] : []),
    ...scenario.args,
  ];
}

/** One headless CLI process, whose output is written into the transcript. */
export class Session {
  readonly child: ChildProcessWithoutNullStreams;
  #closed = false;
  #wake: (() => void) | undefined;
  readonly #scenario: Scenario;
  readonly #transcript: Transcript;

  constructor(
    scenario: Scenario,
    transcript: Transcript,
    standIn: StandIn,
    args: string[],
    cwd = scenario.cwd,
  ) {
    this.#scenario = scenario;
    this.#transcript = transcript;
    const record: ProcessRecord = { step: standIn.step, stdout: '', stderr: '', exitCode: null };
    transcript.processes.push(record);
    this.child = spawn('/opt/cli/claude', args, {
      cwd: resolvePath(scenario, cwd ?? '.'),
      env: environment(scenario),
    });
    // A CLI that refuses its arguments exits without reading; its exit code and stderr tell the story.
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.on('data', (chunk) => (record.stderr += String(chunk)));
    readline.createInterface({ input: this.child.stdout }).on('line', (line) => {
      record.stdout += `${line}\n`;
      const event = parseEvent(line);
      if (event) this.#receive({ ...event, step: standIn.step, at: Date.now() });
    });
    this.child.on('close', (code) => {
      record.exitCode = code;
      this.#closed = true;
      this.#wake?.();
    });
  }

  /** Waits until the condition holds after an event, or the process ends. */
  async until(condition: () => boolean = () => false): Promise<void> {
    while (!this.#closed && !condition()) await new Promise<void>((resolve) => (this.#wake = resolve));
  }

  async end(): Promise<void> {
    this.child.stdin.end();
    await this.until();
  }

  send(message: object): void {
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  #receive(event: CliEvent): void {
    this.#transcript.events.push(event);
    this.#wake?.();
    if (event.type === 'control_request') this.#answer(event);
    for (const denial of (event.permission_denials ?? []) as { tool_use_id: string }[]) {
      this.#update(denial.tool_use_id, { denied: true });
    }
    const content = event.type === 'user' ? (event.message as { content: Content }).content : '';
    for (const block of typeof content === 'string' ? [] : content) {
      this.#update(block.tool_use_id, { result: flatten(block.content), isError: block.is_error ?? false });
    }
  }

  #update(id: unknown, change: Partial<Transcript['calls'][number]>): void {
    const call = this.#transcript.calls.find((candidate) => candidate.id === id);
    if (call) Object.assign(call, change);
  }

  #answer(event: CliEvent): void {
    const request = event.request as Record<string, unknown>;
    const isPrompt = request.subtype === 'can_use_tool';
    if (isPrompt) this.#update(request.tool_use_id, { prompt: request });
    const response = isPrompt
      ? promptAnswer(this.#scenario.prompts, request)
      : { action: 'accept', content: {} };
    setTimeout(() => {
      this.send({
        type: 'control_response',
        response: { subtype: 'success', request_id: event.request_id, response },
      });
    }, this.#scenario.promptDelayMs);
  }
}

function promptAnswer(policy: Scenario['prompts'], request: Record<string, unknown>): object {
  if (typeof policy === 'object') return policy;
  if (policy === 'deny' || policy === 'none') return { behavior: 'deny', message: REFUSAL };
  const updatedPermissions = policy === 'allow-always' ? request.permission_suggestions : undefined;
  return { behavior: 'allow', updatedInput: request.input, updatedPermissions };
}

function parseEvent(line: string): { type: string } | undefined {
  try {
    const value = JSON.parse(line) as { type?: unknown } | null;
    return typeof value?.type === 'string' ? (value as { type: string }) : undefined;
  } catch {
    return undefined;
  }
}
