import { code, type Caveat } from '../base/index.ts';
import { refuseOversizedCommand } from '../bash/index.ts';
import { matchesCommand } from '../settings/index.ts';
import { byRule, noRule, strictest, type Checked, type PartFinding } from './finding.ts';
import type { Policy } from './policy.ts';
import { contentRule } from './tool-rules.ts';

const ALIASES = new Map(
  Object.entries({
    'get-childitem': 'gci ls dir',
    'get-content': 'gc cat type',
    'get-location': 'gl pwd',
    'set-location': 'sl cd chdir',
    'remove-item': 'ri rm rmdir del erase rd',
    'copy-item': 'cpi cp copy',
    'move-item': 'mi mv move',
    'new-item': 'ni',
    'write-output': 'echo write',
    'select-string': 'sls',
    'invoke-webrequest': 'iwr',
    'invoke-restmethod': 'irm',
    'invoke-expression': 'iex',
  }).flatMap(([cmdlet, aliases]) => aliases.split(' ').map((alias) => [alias, cmdlet] as const)),
);

const canonical = (text: string) =>
  text.toLowerCase().replace(/^[^\s:]+/, (name) => ALIASES.get(name) ?? name);

const UNMEASURED: Caveat = {
  text: 'PowerShell is unmeasured. This follows the official docs on rules, and leaves out its built-in checks and anything nested in braces or parentheses.',
  claim: 'powershell-rules',
};

export function checkPowerShell(policy: Policy, line: string): Checked {
  refuseOversizedCommand(line);
  const statements = line.matchAll(/(?:'[^']*'?|"[^"]*"?|`.|[^;|&\n]|(?<!&)&(?!&))+/gs);
  const parts = [...statements].flatMap(({ 0: written, index }): PartFinding[] => {
    const text = written.trim();
    if (text === '') return [];
    const rule = contentRule(policy, 'PowerShell', (content) =>
      matchesCommand(canonical(content), canonical(text)),
    );
    const verdict = rule
      ? byRule(rule, code(text), 'powershell-rules')
      : noRule(`No rule matches ${code(text)}.`);
    const start = index + written.indexOf(text);
    return [{ ...verdict, text, start, end: start + text.length }];
  });
  const findings = parts.map(({ text, start, end, ...verdict }) => verdict);
  return { finding: strictest(findings) ?? noRule('The command is empty.'), parts, caveats: [UNMEASURED] };
}
