import { absolutePath, code, type Call, type ClaimId } from '../../base/index.ts';
import { readBash } from '../../bash/index.ts';
import { subjectOf, TOOLS, unwrap } from '../../catalog/index.ts';
import {
  checkCall,
  decide,
  makeRule,
  splitAddress,
  wholeToolFinding,
  withRules,
  type Policy,
  type Rule,
} from '../../permissions/index.ts';
import { matchesPattern, ruleText } from '../../settings/index.ts';
import { replacementIn, writingProblem } from './diagnostics.ts';
import type { Setup } from './rule-edits.ts';
import { openStemOf } from './samples.ts';

export interface Miss {
  rule: Rule;
  /** Why it misses the call. Completes a sentence that begins with the rule. */
  says: string;
  claim: ClaimId;
  /** The rules that would match in its place. It is the first of them itself where no one rule can do both jobs. */
  inPlace?: string[];
  /** Whether the rule is miswritten, so that the replacement is what its writer meant all along. */
  miswritten?: true;
}
type Reason = Omit<Miss, 'rule'>;

const MOST_MISSES = 6;
/** Every rule is compared with every command, so a long line is judged by its start. */
const MOST_WORDS = 200;
const MOST_COMMANDS = 20;

function commandReason(rule: Rule, words: string[]): Reason | undefined {
  const stem = (rule.command?.form === 'exact' ? rule.content : openStemOf(rule))?.trim();
  if (!stem || rule.command?.program?.toLowerCase() !== words[0]?.toLowerCase()) return undefined;
  const text = words.join(' ');
  if (text.startsWith(`${stem} `)) {
    if (rule.command?.form !== 'exact') return undefined;
    return {
      says: 'has no wildcard, so it matches that command only with no further arguments',
      claim: 'bash-exact-rule',
      inPlace: [ruleText('Bash', `${stem} *`)],
    };
  }
  if (text !== stem && text.startsWith(stem)) {
    const says = `needs ${code(stem)} to end at a space, and here it goes on with ${code(text.slice(stem.length), 20)}`;
    return { says, claim: 'bash-wildcard-word-boundary', inPlace: [ruleText('Bash', `${stem}*`)] };
  }
  if (text !== stem && `${text} `.toLowerCase().startsWith(`${stem} `.toLowerCase())) {
    return {
      says: 'differs from the command in upper and lower case',
      claim: 'bash-rules-are-case-sensitive',
    };
  }
  const wanted = stem.split(' ');
  const parting = wanted.findIndex((word, index) => word !== words[index]);
  if (parting < 1 || !wanted.every((word) => words.includes(word))) return undefined;
  const spread = `${wanted.slice(0, parting).join(' ')} * ${wanted.slice(parting).join(' ')}`;
  return {
    says: `matches its words only side by side, and here ${code(words[parting] ?? '', 30)} comes before ${code(wanted[parting] ?? '', 30)}`,
    claim: 'bash-deny-rules-match-text',
    // In an allow rule, a wildcard in the middle would let any subcommand through.
    inPlace:
      rule.list === 'allow'
        ? undefined
        : [rule.text, ruleText('Bash', spread), ruleText('Bash', `${spread} *`)],
  };
}

function pathReason(
  { tool, content = '', path, resolvedPath = '' }: Rule,
  target: string,
): Reason | undefined {
  const tail = content.replace(/^(\/\/|~\/|\.\/|\/)/, '');
  // Without a name in it, the pattern would fit every path.
  if (!path || path.negated || !/[^*/]/.test(tail)) return undefined;
  const replacement = ruleText(
    tool,
    /(^|\/)\*$|\/\*\.\w+$/.test(tail) ? content.replace(/\*(\.\w+)?$/, '**/$&') : `**/${tail}`,
  );
  return {
    says: `stands for ${code(resolvedPath)}, which does not cover ${code(target)}`,
    claim: path.claim,
    inPlace: [replacement],
  };
}

function domainReason({ text, content = '' }: Rule, host: string): Reason | undefined {
  const domain = content.replace(/^domain:/, '').toLowerCase();
  const inPlace = [text, `WebFetch(domain:${host})`];
  if (host.endsWith(`.${domain}`))
    return {
      says: 'matches that host alone, and none of its subdomains',
      claim: 'webfetch-domain-rules',
      inPlace,
    };
  return domain === `*.${host}`
    ? { says: 'matches subdomains, and not the domain itself', claim: 'webfetch-domain-wildcards', inPlace }
    : undefined;
}

function nameReason(rule: Rule, tool: string): Reason | undefined {
  const loosely = (name: string) => `${name.toLowerCase().replace(/[-._]+/g, '_')}_`;
  if (!rule.tool.startsWith('mcp_') || !loosely(tool).startsWith(loosely(rule.tool))) return undefined;
  return {
    says: `is not the name of this tool or of its server, letter for letter`,
    claim: 'mcp-tool-rule',
    inPlace: [tool],
  };
}

/** Makes the guess at why a well-written rule, which looks meant for this call, might miss it. */
function reasonFinder(
  call: Call,
  commands: string[][],
  { directories }: Policy,
): (rule: Rule) => Reason | undefined {
  const subject = subjectOf(call) ?? '';
  const pathTool = TOOLS.get(call.tool)?.pathRules;
  if (call.tool === 'Bash') {
    return (rule) => commands.map((words) => commandReason(rule, words)).find(Boolean);
  }
  if (pathTool)
    return (rule) =>
      rule.tool === pathTool ? pathReason(rule, absolutePath(subject, directories)) : undefined;
  if (call.tool === 'WebFetch')
    return (rule) => (rule.tool === call.tool ? domainReason(rule, splitAddress(subject).host) : undefined);
  return (rule) => nameReason(rule, call.tool);
}

/** Whether a rule matches in a session that has no other, and no working directory in which a call could do without it. */
function matchesAlone(rule: Rule, call: Call, policy: Policy): boolean {
  const alone: Policy = { ...withRules(policy, [rule]), workingDirectories: [], mode: 'default' };
  const { finding, parts = [] } = checkCall(alone, call);
  return [wholeToolFinding(alone, rule.list, call), finding, ...parts].some((verdict) => verdict?.rule);
}

export function nearMissesOf({ policy, idleRules }: Setup, call: Call): Miss[] {
  const line = call.tool === 'Bash' ? subjectOf(call) : undefined;
  const commands = readBash(line ?? '')
    .written()
    .commands.slice(0, MOST_COMMANDS)
    .map(({ words }) => unwrap(words).slice(0, MOST_WORDS));
  // The engine would parse the line again for each rule.
  const matches = (rule: Rule) =>
    line === undefined
      ? matchesAlone(rule, call, policy)
      : rule.tool === 'Bash' &&
        commands.some((words) => !rule.command || matchesPattern(rule.command, words.join(' ')));
  const wouldMatch = (text: string, { list, scope }: Rule) =>
    matches(makeRule(text, list, scope, policy.directories));
  const reasonFor = reasonFinder(call, commands, policy);

  function missOf(rule: Rule): Reason | undefined {
    const problem = writingProblem(rule, policy);
    const meant = replacementIn(problem, rule);
    const reason: Reason | undefined =
      meant && problem?.claim
        ? { says: problem.message, claim: problem.claim, inPlace: [meant], miswritten: true }
        : reasonFor(rule);
    const [first = rule.text] = reason?.inPlace ?? [];
    if (!reason || (first !== rule.text && !wouldMatch(first, rule))) return undefined;
    return matches(rule) ? undefined : reason;
  }

  const misses: Miss[] = policy.setAside.flatMap(({ rules, because, claim }) => {
    const { rule } = decide(withRules(policy, rules), call, { mode: 'default' });
    const idle = rule && rules.find(({ text, list }) => text === rule.text && list === rule.list);
    return idle ? { rule: idle, says: `would match, but it is not in force, because ${because}`, claim } : [];
  });
  for (const rule of [...idleRules, ...policy.rules]) {
    const reason = missOf(rule);
    if (reason && misses.push({ ...reason, rule }) >= MOST_MISSES) break;
  }
  return misses;
}
