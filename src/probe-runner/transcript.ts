/** What the runner says when it refuses a prompt. */
export const REFUSAL = 'Refused at the prompt.';

/** Everything one sandboxed run showed. It holds the CLI's prompts, so it is reduced and never stored. */
export interface Transcript {
  requests: ModelRequest[];
  calls: CallRecord[];
  /** The stream-json messages that the CLI printed. */
  events: CliEvent[];
  /** One entry for each start of the CLI. */
  processes: ProcessRecord[];
  /** The inputs that each named hook received. */
  hooks: Record<string, Record<string, unknown>[]>;
  /** Collected paths: a file's text or a directory's recursive listing. Missing paths are left out. */
  files: Record<string, string | string[]>;
  /** Hosts that the CLI, or a command it ran, tried to reach through the proxy. */
  hosts: string[];
  /** The standard output of each `shell` step. */
  shell: string[];
  /** The terminal's text at the end of each step, and at each prompt that is answered late. */
  screens: { step: number; text: string }[];
  /** The text with a background colour on the last screen. */
  highlights: { text: string; background: number }[];
  debug: string;
  /** What the `tryKeys` steps found, by trial. */
  keys?: Record<string, KeyOutcome[]>;
}

export interface KeyOutcome {
  key: string;
  outcome: string;
}

export interface ModelRequest {
  /** `main`, a name from the scenario's `threads`, or `other`. */
  thread: string;
  step: number;
  at: number;
  model: string;
  system: string;
  /** `fields` are the names of a tool's input fields. */
  tools: { name: string; description?: string; fields?: string[] }[];
  /** Each message flattened to its text, tool results included. */
  messages: { role: string; text: string }[];
}

export interface CallRecord {
  id: string;
  thread: string;
  step: number;
  tool: string;
  input: Record<string, unknown>;
  at: number;
  /** Whether the request that this call answered listed the tool. */
  offered: boolean;
  /** Set when the CLI asked. Under an app, it is the `can_use_tool` request. */
  prompt?: Record<string, unknown>;
  /** Whether the turn's `permission_denials` named the call or, in the terminal, it failed without having run. */
  denied: boolean;
  result?: string;
  isError?: boolean;
}

export type CliEvent = { type: string; step: number; at: number } & Record<string, unknown>;

export interface ProcessRecord {
  step: number;
  stdout: string;
  stderr: string;
  exitCode: number | null;
}

/** `error` is a call that failed with no permission decision: invalid input, or a command that ran and failed. */
export function decisionOf(call: CallRecord): 'allow' | 'ask' | 'deny' | 'error' {
  if (call.prompt) return 'ask';
  if (call.denied || (!call.offered && call.isError)) return 'deny';
  if (call.result === undefined) return 'error';
  if (!call.result.includes('<tool_use_error>')) return 'allow';
  return /denied|deny rule/i.test(call.result) ? 'deny' : 'error';
}

export function requestText(request: ModelRequest): string {
  return [request.system, ...request.messages.map((message) => message.text)].join('\n');
}

/** The distinct `MK_…` words of a text, in order of appearance. */
export function markersIn(text: string): string[] {
  return [...new Set(text.match(/MK_[A-Z0-9_]+/g))];
}
