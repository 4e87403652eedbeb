import { code, wordsOf, type ClaimId, type Problem, type Severity } from '../../../base/index.ts';
import type { Rule } from '../../../permissions/index.ts';
import { ruleProblem } from '../codes.ts';
import { openStemOf } from '../samples.ts';

/** Programs whose arguments are another program. */
const RUNNERS = new Set([
  ...wordsOf('bash sh zsh env sudo xargs python python3 node deno bun ruby perl php npx bunx uvx'),
  'bash -c',
  'sh -c',
  'python -c',
  'python3 -c',
  'node -e',
  'uv run',
  'poetry run',
  'pipx run',
  'bun x',
  'bundle exec',
  'yarn dlx',
  'npm exec',
  'pnpm exec',
  'pnpm dlx',
  'docker run',
  'docker exec',
]);

/** Tools that have such a subcommand, which a rule for the whole tool covers. */
const SUBCOMMANDS = new Map(
  [...RUNNERS]
    .filter((one) => / \w/.test(one))
    .toReversed()
    .map((one) => [one.split(' ')[0], one]),
);

const broad = (says: string, claim: ClaimId, severity: Severity = 'info'): Problem<string[]> =>
  ruleProblem({ code: 'over-broad-rule', severity, message: says, claim });

/** An allow rule that lets through far more than it names. That may be meant, so most are only noted. */
export function broadProblem(rule: Rule): Problem<string[]> | undefined {
  const { list, tool, content, command, problem } = rule;
  if (list !== 'allow' || problem) return undefined;
  if (content === undefined) {
    const isShell = tool === 'Bash' || tool === 'PowerShell';
    return isShell
      ? broad('lets almost any command run without a prompt', 'bare-tool-rule-matches-all', 'warning')
      : undefined;
  }
  if (rule.path && /^(\/\/|~\/)\*\*(\/\*)?$/.test(content)) {
    return broad(
      `covers ${content.startsWith('~') ? 'the whole home directory' : 'every file on the machine'}, keys and credentials included`,
      'path-rule-wildcards',
    );
  }
  if (!command) return undefined;
  const stem = openStemOf(rule)?.trim();
  if (stem !== undefined && RUNNERS.has(stem))
    return broad(
      `allows any program, because ${code(stem)} runs what it is given`,
      'interpreter-rule-allows-any-program',
    );
  const runner = stem === undefined ? undefined : SUBCOMMANDS.get(stem);
  if (runner)
    return broad(
      `allows any program, because it covers ${code(runner)}`,
      'open-ended-rule-covers-subcommands',
    );
  if (command.form !== 'wildcard') return undefined;
  if (content.startsWith('*'))
    return broad('matches any program, because it begins with a wildcard', 'bash-wildcard-rule', 'warning');
  return /^git \* \S/.test(content)
    ? broad(
        'matches any git subcommand and option, because its wildcard spans words',
        'bash-wildcard-rule',
        'warning',
      )
    : undefined;
}
