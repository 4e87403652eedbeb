// Well-formed rules whose parentheses do not say what they seem to.
import { code, firstProblemOf, isWithin, type ClaimId, type Problem } from '../../../base/index.ts';
import { TOOLS } from '../../../catalog/index.ts';
import { asciiHost, type Policy, type Rule } from '../../../permissions/index.ts';
import { matchesCommand, ruleText } from '../../../settings/index.ts';
import { replacedBy, ruleProblem } from '../codes.ts';

type Check = (content: string, rule: Rule, policy: Policy) => Problem<string[]> | undefined;

const dead = (says: string, claim: ClaimId, replacement?: string): Problem<string[]> =>
  ruleProblem({ code: 'dead-rule', message: says, claim, repair: replacedBy(replacement) });
const isParameterRule = (content: string, { list }: Rule) =>
  list !== 'allow' && /^\w+:(?!\/\/)/.test(content);

const mainFieldNamed: Check = (content, { tool }) => {
  const field = TOOLS.get(tool)?.field;
  const value = field && content.startsWith(`${field}:`) ? content.slice(field.length + 1).trim() : '*';
  if (value === '*') return undefined;
  return dead(
    `has no effect: a rule cannot name the ${code(field ?? '')} field`,
    'parameter-rules-skip-main-field',
    ruleText(tool, value),
  );
};

const GOVERNING_TOOLS = new Map([
  ['Write', 'Edit'],
  ['MultiEdit', 'Edit'],
  ['NotebookEdit', 'Edit'],
  ['Glob', 'Read'],
]);

const pathOnWrongTool: Check = (content, rule) => {
  const governing = GOVERNING_TOOLS.get(rule.tool);
  if (!governing || isParameterRule(content, rule)) return undefined;
  const says = `has no effect: paths for ${code(rule.tool)} are checked only against ${code(`${governing}(…)`)} rules`;
  return ruleProblem({
    code: 'write-path-rule',
    message: says,
    repair: replacedBy(ruleText(governing, content)),
  });
};

const ROOT_FOLDERS = /^\/(home|Users|etc|tmp|var|usr|opt|root|mnt|proc|Volumes)(\/|$)/;
const CONFIGURATION = /^\/(\.|\*|settings|CLAUDE|skills|agents|commands|hooks|rules|plans|plugins|projects)/;

const slashMeantAsAbsolute: Check = (content, { tool, scope, path, resolvedPath = '' }, { directories }) => {
  if (!path || !/^\/(?!\/)/.test(content)) return undefined;
  const says = `means ${code(resolvedPath)}: one leading slash starts at`;
  const inKnownFolder = [directories.home, directories.projectRoot].some(
    (folder) => folder !== '/' && isWithin(content, folder),
  );
  const claim = scope === 'user' ? 'path-rule-slash-anchor-by-scope' : 'path-rule-single-slash-is-relative';
  const meaning = (message: string, start: string) =>
    ruleProblem({
      code: 'relative-slash',
      message,
      claim,
      repair: replacedBy(ruleText(tool, start + content)),
    });
  if (inKnownFolder || ROOT_FOLDERS.test(content))
    return meaning(
      `${says} ${scope === 'user' ? '`~/.claude`' : 'the project root'}, and an absolute path takes two`,
      '/',
    );
  return scope !== 'user' || CONFIGURATION.test(content)
    ? undefined
    : meaning(`${says} \`~/.claude\` in user settings`, '.');
};

const literalInPath: Check = (content, { tool, path }) => {
  if (!path) return undefined;
  const home = content.replace(/^\$(HOME|\{HOME\})\//, '~/');
  if (home !== content)
    return dead(
      'looks for a folder named `$HOME`: variables are not expanded',
      'path-rule-text-is-literal',
      ruleText(tool, home),
    );
  if (!/^ |\*\* | \*\*| \.\*/.test(content)) return undefined;
  return dead(
    'matches only names that have those spaces in them',
    'path-rule-text-is-literal',
    ruleText(tool, content.replace(/^ +| +(?=\*\*|\.\*)|(?<=\*\*) +/g, '')),
  );
};

const colonStarInPath: Check = (content, { tool, path }) => {
  if (!path || !content.endsWith(':*')) return undefined;
  const stem = content.slice(0, -2);
  return dead(
    'does not cover that path: `:*` works only in Bash rules',
    'path-rule-takes-no-colon-star',
    stem ? ruleText(tool, stem) : undefined,
  );
};

const pastedSpace: Check = (content, { command }) => {
  const plain = content.replace(/[\u00A0\u202F]/g, ' ').replaceAll('\u200B', '');
  if (!command || plain === content) return undefined;
  return dead(
    'has an invisible character that a typed command will not have',
    'bash-deny-rules-match-text',
    ruleText('Bash', plain),
  );
};

const shellKeyword: Check = (content, { command, list }) => {
  const keyword =
    command && list === 'allow'
      ? /^(do|done|then|elif|else|fi|esac)(?= |:\*$|$)/.exec(content)?.[0]
      : undefined;
  if (keyword === undefined) return undefined;
  return {
    ...dead(
      `allows nothing: ${code(keyword)} is shell syntax, and rules are compared with the commands inside it`,
      'shell-keyword-rules-match-nothing',
    ),
    severity: 'info',
  };
};

const fetchWithoutDomain: Check = (content, rule) => {
  if (rule.tool !== 'WebFetch') return undefined;
  const written = content.replace(/^domain:/, '');
  if (written !== content && !written.includes('/')) return undefined;
  if (/^prompt\s*:/.test(content))
    return dead('matches nothing: a WebFetch rule cannot name an input field', 'parameter-rules');
  // No rule can name a path or a port, and one for the whole host would say more than was written.
  const host = /^(?:\w+:\/\/)?([\w*.-]+)(?:[/:]\*{0,2})?$/.exec(written)?.[1];
  const says = 'matches nothing: a WebFetch rule takes `domain:` and a host name, with no scheme or path';
  return dead(says, 'webfetch-rule-needs-domain-prefix', host && `WebFetch(domain:${host})`);
};

const unencodedDomain: Check = (content, { tool }, { behaviour }) => {
  const [, domain = ''] = (tool === 'WebFetch' && /^domain:(.*)$/.exec(content)) || [];
  if (behaviour.encodesDomainRules || !/\P{ASCII}/u.test(domain)) return undefined;
  const says = 'matches nothing on this version, which compares it with the `xn--` form of the host';
  return dead(says, 'webfetch-international-domains', `WebFetch(domain:${asciiHost(domain)})`);
};

const misplacedColonStar: Check = (content, { command }) => {
  if (!command || !content.includes(':')) return undefined;
  const stem = content.trimEnd().endsWith(':*') ? content.trimEnd().slice(0, -2).trim() : '';
  const wildcardFor = (start: string) => ruleText('Bash', `${start} *`);
  if (stem !== '' && content !== `${stem}:*` && !matchesCommand(content, `${stem} x`)) {
    return dead(
      `does not match ${code(stem)}: \`:*\` must end the rule, with no space on either side`,
      'bash-colon-star-only-at-end',
      wildcardFor(stem),
    );
  }
  if (stem.includes(' * '))
    return dead(
      'takes its first `*` literally, because it ends in `:*`',
      'bash-colon-star-only-at-end',
      wildcardFor(stem),
    );
  const [, start, rest] = /^(git [a-z-]+|[a-z-]+(?=:\*)):(?!\*$)(.+)$/s.exec(content) ?? [];
  if (start === undefined || rest === undefined) return undefined;
  const replacement = ruleText('Bash', `${start} ${rest.replace(/:\*$/, ' *')}`);
  return dead(
    `looks for a colon after ${code(start)}: \`:*\` stands for arguments only at the end of a rule`,
    'bash-colon-star-only-at-end',
    replacement,
  );
};

const redirectInRule: Check = (content, { list, command }) => {
  if (list === 'allow' || command?.form !== 'wildcard' || /["'(|&;]/.test(content)) return undefined;
  const [, target] = /(?:^|[ *])>>? ?([^\s>]+)$/.exec(content) ?? [];
  if (target === undefined) return undefined;
  const path = target.replace(/^\//, '//').replace(/\/\*$/, '/**');
  const isPath = !/^(\*+|\/dev\/null.*)$|\$/.test(target);
  return dead(
    'cannot be relied on to stop that redirect: a wildcard rule misses it in a plain line',
    'bash-rules-do-not-see-redirects',
    isPath ? ruleText('Edit', path) : undefined,
  );
};

const CHECKS = [
  mainFieldNamed,
  pathOnWrongTool,
  slashMeantAsAbsolute,
  literalInPath,
  colonStarInPath,
  pastedSpace,
  shellKeyword,
  fetchWithoutDomain,
  unencodedDomain,
  misplacedColonStar,
  redirectInRule,
];

export function contentProblem(rule: Rule, policy: Policy): Problem<string[]> | undefined {
  const { content } = rule;
  if (content === undefined || rule.problem) return undefined;
  return firstProblemOf(CHECKS, content, rule, policy);
}
