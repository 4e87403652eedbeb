import { absolutePath, code, Refusal, type Call } from '../base/index.ts';
import { isMcp, TOOLS } from '../catalog/index.ts';
import { checkBash } from './bash/index.ts';
import { checkEdit, checkRead, pathRuleFinding, refusedWrite } from './files.ts';
import { builtIn, byRule, noRule, type Checked, type Finding } from './finding.ts';
import { planDoubts } from './own-files.ts';
import type { Policy } from './policy.ts';
import { checkPowerShell } from './powershell.ts';
import { contentRule } from './tool-rules.ts';
import { checkWebFetch } from './web-fetch.ts';

function textField({ tool, input }: Call, name: string, fallback?: string): string {
  const value = input[name] ?? fallback;
  if (typeof value === 'string') return value;
  throw new Refusal(`A ${tool} call needs \`${name}\` in its input, as text.`, ['call', 'input', name]);
}

/** As a flag, a bare `Read` only takes the tool away. */
function readToolDenial({ index }: Policy): Finding | undefined {
  const rule = index.naming('deny', 'Read').find(({ scope }) => scope !== 'cli');
  return (
    rule && byRule(rule, 'every file, and what cannot be read cannot be edited', 'read-deny-blocks-edits')
  );
}

function checkEditTool(policy: Policy, tool: string, path: string): Checked {
  const unreadable =
    tool === 'NotebookEdit'
      ? undefined
      : (pathRuleFinding(policy, 'deny', 'Read', path, 'read-deny-blocks-edits') ?? readToolDenial(policy));
  const edit = checkEdit(policy, path);
  const finding = edit.decision === 'deny' ? edit : (unreadable ?? refusedWrite(policy, path) ?? edit);
  return { finding, doubts: planDoubts(policy, path, finding) };
}

function checkAgent(policy: Policy, type: string): Checked {
  const rule = contentRule(policy, 'Agent', (content) => content === type, ['deny']);
  const finding = rule
    ? byRule(rule, `the subagent ${code(type)}`, 'agent-rules')
    : builtIn('allow', 'Starting a subagent needs no rule.', 'tools-that-never-ask');
  return { finding };
}

function checkSkill(policy: Policy, written: string): Checked {
  const withoutSlash = (text: string) => text.trim().replace(/^\//, '');
  const name = withoutSlash(written);
  const rule = contentRule(
    policy,
    'Skill',
    (content) =>
      /[ :]\*$/.test(content)
        ? name.startsWith(withoutSlash(content.slice(0, -2)))
        : name === withoutSlash(content),
    ['deny', 'allow'],
  );
  if (rule) return { finding: byRule(rule, `the skill ${code(name)}`, 'skill-rules') };
  const claim = 'skill-calls-without-rule';
  const granting = noRule(`The skill ${code(name)} sets tools or hooks, and no rule allows it.`, claim);
  const grants = policy.grantsTools?.(name);
  const text =
    'A skill whose frontmatter has `allowed-tools`, `disallowed-tools` or `hooks` prompts instead.';
  return {
    finding: grants
      ? granting
      : builtIn('allow', 'A skill that sets no tools or hooks needs no rule.', claim),
    doubts:
      grants === undefined
        ? [{ kind: 'skill', name: `the skill ${code(name, 40)}`, text, claim, instead: granting }]
        : [],
  };
}

const QUESTION: Finding = {
  ...builtIn(
    'ask',
    'A question waits for an answer, which no rule or mode gives.',
    'questions-always-prompt',
    'question',
  ),
  needsPerson: true,
};

/** Whether what a tool does when no rule names it is known. */
export function isMeasured(tool: string): boolean {
  const { field, unprompted } = TOOLS.get(tool) ?? {};
  return Boolean(field ?? unprompted) || tool === 'Skill' || tool === 'WebSearch' || isMcp(tool);
}

function checkOtherTool({ tool }: Call): Checked {
  if (TOOLS.get(tool)?.unprompted) {
    return { finding: builtIn('allow', `${code(tool)} needs no rule.`, 'tools-that-never-ask') };
  }
  return {
    finding: noRule(`No rule matches ${code(tool)}.`),
    caveats: isMeasured(tool)
      ? []
      : [{ text: `Only rules were checked: what ${code(tool)} does by itself was not measured.` }],
  };
}

/** What the tool's own kind of rule, and its built-in checks, say of a call. `autoAllows` is for the sandbox. */
export function checkTool(policy: Policy, call: Call, autoAllows: boolean): Checked {
  const { tool } = call;
  const main = (fallback?: string) => textField(call, TOOLS.get(tool)?.field ?? '', fallback);
  const path = (fallback?: string) => absolutePath(main(fallback).trim(), policy.directories);
  if (TOOLS.get(tool)?.pathRules === 'Edit') return checkEditTool(policy, tool, path());
  switch (tool) {
    case 'Bash':
      return checkBash(policy, main(), autoAllows);
    case 'PowerShell':
      return checkPowerShell(policy, main());
    case 'Read':
      return { finding: checkRead(policy, path()) };
    case 'Grep':
    case 'Glob':
      return { finding: checkRead(policy, path('.')) };
    case 'WebFetch':
      return checkWebFetch(policy, main());
    case 'Agent':
      return checkAgent(policy, textField(call, 'subagent_type', 'general-purpose'));
    case 'Skill':
      return checkSkill(policy, textField(call, 'skill'));
    case 'AskUserQuestion':
      return { finding: QUESTION };
    default:
      return checkOtherTool(call);
  }
}
