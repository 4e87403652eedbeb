// In the terminal, hooks that post to the stand-in take the person's place at each prompt, and tell which calls ran.
import { isDeepStrictEqual } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Scenario } from '../scenario.ts';
import { REFUSAL, type CallRecord } from '../transcript.ts';
import { flatten, PORT, type RequestBody } from './messages.ts';

export interface HookPost {
  hook_event_name: string;
  tool_name: string;
  tool_input: unknown;
  tool_use_id?: string;
  permission_suggestions?: unknown;
}

/** An HTTP hook would go through the proxy of Claude Code's own sandbox, so a command does the posting. */
export const PERSON_HOOK = {
  file: '/probe/hooks/person.sh',
  script: `#!/bin/sh\nexec /usr/bin/curl -s --noproxy '*' --data-binary @- http://127.0.0.1:${PORT}/hook`,
};

/** For `--settings`. With `prompts: none` a prompt stays on the screen, for the probe to answer by key. */
export function personSettings({ prompts }: Scenario): Record<string, unknown> {
  const events = ['PostToolUseFailure', ...(prompts === 'none' ? [] : ['PermissionRequest'])];
  const groups = () => [{ hooks: [{ type: 'command', command: PERSON_HOOK.file }] }];
  return { hooks: Object.fromEntries(events.map((event) => [event, groups()])) };
}

export class Person {
  readonly #failed = new Set<string | undefined>();
  readonly #scenario: Scenario;
  readonly #calls: CallRecord[];

  readonly #atPrompt: () => void;

  constructor(scenario: Scenario, calls: CallRecord[], atPrompt: () => void) {
    this.#atPrompt = atPrompt;
    this.#scenario = scenario;
    this.#calls = calls;
  }

  async answer(post: HookPost, step: number): Promise<object> {
    if (post.hook_event_name === 'PostToolUseFailure') {
      this.#failed.add(post.tool_use_id);
      return {};
    }
    const { promptDelayMs, steps } = this.#scenario;
    const { prompts = this.#scenario.prompts } = { ...steps?.[step] } as { prompts?: Scenario['prompts'] };
    await sleep(promptDelayMs);
    if (promptDelayMs > 0) this.#atPrompt();
    const decided = (decision: object) => ({
      hookSpecificOutput: { hookEventName: 'PermissionRequest', decision },
    });
    // A refusal shows in the call's result. An approval does not, and the hook is not told the call's id.
    if (prompts === 'deny') return decided({ behavior: 'deny', message: REFUSAL });
    // A call from a turn that was halted never gets a result, so the latest step's calls come first.
    const open = this.#calls
      .filter((call) => call.tool === post.tool_name && !call.prompt && call.result === undefined)
      .sort((a, b) => b.step - a.step);
    const call = open.find(({ input }) => isDeepStrictEqual(input, post.tool_input)) ?? open[0];
    if (call) call.prompt = { input: post.tool_input };
    const updatedPermissions = prompts === 'allow-always' ? post.permission_suggestions : undefined;
    return decided(typeof prompts === 'object' ? prompts : { behavior: 'allow', updatedPermissions });
  }

  /** Takes the results of calls from the request that carries them to the model. */
  read({ messages }: RequestBody): void {
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    const results = new Map(blocks.map((block) => [block.tool_use_id, block]));
    for (const call of this.#calls) {
      const block = call.result === undefined && results.get(call.id);
      if (!block) continue;
      call.result = flatten(block.content);
      call.isError = block.is_error ?? false;
      if (call.result.includes(REFUSAL)) call.prompt = {};
      call.denied = call.isError && !this.#failed.has(call.id) && !call.result.includes('<tool_use_error>');
    }
  }
}
