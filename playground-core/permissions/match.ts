import type { Call } from '../base/call.ts';
import type { Directories } from '../base/paths.ts';
import { readBash } from '../bash/read.ts';
import { behaviourOf } from '../versions/table.ts';
import { ruleFinding } from './bash/checks/rules.ts';
import { allowSpellings, denySpellings } from './bash/spellings.ts';
import { checkCall } from './check-call.ts';
import type { Policy } from './policy.ts';
import type { Rule } from './rule.ts';
import { RuleIndex } from './rule-index.ts';
import { wholeToolFinding } from './tool-rules.ts';

/** A session with this one rule, and no working directory in which a call could do without it. */
function policyOf(rule: Rule, directories: Directories, version: string): Policy {
  return {
    ...{ directories, behaviour: behaviourOf(version), workingDirectories: [], caveats: [], hostApp: false },
    ...{ rules: [rule], index: new RuleIndex([rule]), mode: 'default', disabledModes: {} },
    ...{ ignoredFiles: [], setAside: [], skipped: [], diagnostics: [] },
  };
}

/** Whether a rule, read as its list reads it, matches a call or any one command of it. */
export function ruleMatches(rule: Rule, call: Call, directories: Directories, version: string): boolean {
  if (rule.problem) return false;
  const policy = policyOf(rule, directories, version);
  if (wholeToolFinding(policy, rule.list, call)) return true;
  const { finding, parts = [] } = checkCall(policy, call);
  if ([finding, ...parts].some((verdict) => verdict.rule)) return true;
  // A built-in check can decide a command before its rule is reached.
  const spellingsOf = rule.list === 'allow' ? allowSpellings : denySpellings;
  const commands = call.tool === 'Bash' ? readBash(String(call.input.command)).written().commands : [];
  return commands.some((command) => ruleFinding(policy, rule.list, spellingsOf(command, policy.behaviour)));
}
