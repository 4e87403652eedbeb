import { unlessRefused, type Call } from '../../base/index.ts';
import { decide, withRules, type Policy, type Rule } from '../../permissions/index.ts';

export const bashCall = (command: string): Call => ({ tool: 'Bash', input: { command } });

/** The text that every command matched by a Bash rule begins with, when the rule matches whatever follows it. */
export function openStemOf({ command }: Rule): string | undefined {
  return command?.alternatives.find((pieces) => pieces.length === 2 && pieces[1] === '')?.[0];
}

/** A command that a Bash rule is written to match. */
export function sampleCommandOf({ command }: Rule): string | undefined {
  return command?.alternatives[0]?.join('x');
}

/** The answer for a command made up from a rule. A rule can be longer or deeper than any command may be. */
export function tryCommand(
  policy: Policy,
  command: string,
  rules?: Rule[],
): ReturnType<typeof decide> | undefined {
  return unlessRefused(() =>
    rules
      ? decide(withRules(policy, rules), bashCall(command), { mode: 'default' })
      : decide(policy, bashCall(command)),
  );
}

/** A call that a rule is written for, where its text shows one. */
export function sampleCallOf(rule: Rule): Call | undefined {
  const { tool, content, resolvedPath } = rule;
  const command = sampleCommandOf(rule);
  if (command !== undefined) return bashCall(command);
  if (content === undefined) return undefined;
  const filled = (text: string) => text.replace(/\*\*\//g, '').replace(/\*+/g, 'x');
  if (tool === 'WebFetch')
    return { tool, input: { url: `https://${filled(content).replace(/^(domain:)?(\w+:\/\/)?/, '')}` } };
  if (!/^(Read|Edit|Write)$/.test(tool)) return undefined;
  return { tool, input: { file_path: filled(resolvedPath ?? content.replace(/^\/(?=\/)/, '')) } };
}
