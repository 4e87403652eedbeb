// Variables that a hook reads in the belief that Claude Code sets them.
import { code, type ClaimId, type Problem } from '../../../base/index.ts';
import { reviewProblem } from '../codes.ts';
import type { HookCommand } from './command.ts';

/** Names for what is only on standard input. Any other unset name may come from the user's own shell. */
const OF_THE_EVENT =
  /^(TOOL(_(INPUT|NAME|OUTPUT|RESULT|RESPONSE|ARGS?|PARAMS|PARAMETERS|USE|CALL|FILE|COMMAND)\w*)?|(EDITED_|CHANGED_|MODIFIED_)?FILE(S|_?PATHS?|_?NAME)?|(BASH_)?COMMAND|(USER_)?PROMPT|ARGUMENTS|HOOK_(EVENT|INPUT|DATA|TOOL|TYPE)\w*|NOTIFICATION(_(MESSAGE|TYPE|TITLE))?|TRANSCRIPT_PATH)$/i;
const OF_THE_SESSION =
  /^CLAUDE_(SESSION_ID|SKILL_DIR|(PROJECT|WORKING|WORKSPACE)_(ROOT|PATH|DIRECTORY)|WORKING_DIR|CWD)$/;
const EVENTS_WITH_ENV_FILE = ['SessionStart', 'Setup', 'CwdChanged', 'FileChanged'];

interface Unset {
  advice: string;
  claim: ClaimId;
}
const ON_INPUT: Unset = {
  advice: 'The event comes as JSON on standard input.',
  claim: 'hook-call-is-not-in-variables',
};

function whyUnset(name: string, { source, handler }: HookCommand): Unset | undefined {
  const claim = 'hook-variables';
  if (name === 'CLAUDE_SKILL_DIR')
    return {
      advice: 'In a skill’s hook, `CLAUDE_PLUGIN_ROOT` is its folder.',
      claim: 'skill-hook-variables',
    };
  if (OF_THE_SESSION.test(name))
    return {
      advice: `Use \`${name.endsWith('ID') ? 'CLAUDE_CODE_SESSION_ID' : 'CLAUDE_PROJECT_DIR'}\`.`,
      claim,
    };
  // In braces, it keeps the hook from starting at all.
  if (
    name === 'CLAUDE_PLUGIN_ROOT' &&
    source.pluginRoot === undefined &&
    !handler.action.includes(`{${name}}`)
  )
    return { advice: 'Only the hooks of a plugin or a skill have it.', claim };
  if (name === 'CLAUDE_ENV_FILE' && !EVENTS_WITH_ENV_FILE.includes(handler.event))
    return { advice: 'A `SessionStart` hook has it.', claim };
  return OF_THE_EVENT.test(name.replace(/^CLAUDE_/, '')) && name !== 'BASH_COMMAND' ? ON_INPUT : undefined;
}

const READ_IN_SHELL = /\$\{?(CLAUDE_\w+|TOOL_(?:INPUT|NAME|OUTPUT|RESULT)\w*)/g;
const READ_IN_PROGRAM =
  /(?:process\.env\.|(?:environ|getenv|ENV|env)(?:\.get)?[[(]\s?["'])(CLAUDE_\w+|TOOL_(?:INPUT|NAME|OUTPUT|RESULT)\w*)/g;
const READS_INPUT =
  /stdin|\$\( ?cat ?(-|[)2|])|`cat`|\bjq\b[^\n<]{0,300}\)|^[ \t]*(IFS=\S* )?read\b|(readFileSync|\.read)\(0|\bcat \|/im;

/** What a script reads of the event from its environment. With standard input beside it, that is only a dead fallback. */
function inScripts(command: HookCommand, isSet: (name: string) => boolean): Problem[] {
  return command.scripts.flatMap(({ text = '', path = '', runner }) => {
    const source = text.replace(/^[ \t]*(#(?!!)|\/\/).*/gm, '');
    const isShell = /sh$/.test(runner ?? '') || /\.\w*sh$/.test(path) || /^#!.*sh\b/.test(source);
    const names = new Set(
      Array.from(source.matchAll(isShell ? READ_IN_SHELL : READ_IN_PROGRAM), ([, name = '']) => name),
    );
    const isAssigned = (name: string) =>
      new RegExp(`\\b${name}=(?!"?\\$\\{?${name}\\b)|\\bread\\b.{0,200}\\b${name}\\b`).test(source);
    const unset = [...names]
      .slice(0, 100)
      .filter((name) => whyUnset(name, command) === ON_INPUT && !isSet(name) && !isAssigned(name));
    if (unset.length === 0) return [];
    // A script that is sourced may set a name without the prefix.
    const isSure =
      !READS_INPUT.test(source) &&
      (unset.some((name) => name.startsWith('CLAUDE_')) || !/^[ \t]*(source|\.|eval) /m.test(source));
    return reviewProblem({
      code: 'hook-unset-variable',
      severity: isSure ? 'warning' : 'info',
      message: `${code(path)} reads ${unset
        .slice(0, 3)
        .map((name) => code(name))
        .join(', ')}, which Claude Code never sets. ${ON_INPUT.advice}`,
    });
  });
}

/** `env` holds the names that the settings set. */
export function variableProblems(command: HookCommand, env: Set<string>): Problem[] {
  const { outline, line, isExec } = command;
  const isSet = (name: string) => env.has(name) || outline.assigned.has(name);
  const loadsMore = /(^|[;&|(]\s*)(source|\.|eval) /.test(line);
  const template = isExec
    ? undefined
    : /\{\{ ?(tool|file)[\w.]* ?\}\}|\$\{(tool|file)\w*\.[\w.]+\}/.exec(line)?.[0];
  const inLine = outline.reads.flatMap(({ variable = '', fallback }) => {
    const why = isSet(variable) || template?.includes(variable) ? undefined : whyUnset(variable, command);
    if (!why) return [];
    return reviewProblem({
      code: 'hook-unset-variable',
      severity: fallback || (loadsMore && !variable.startsWith('CLAUDE_')) ? 'info' : 'warning',
      message: `Claude Code never sets ${code(`$${variable}`)} for this hook. ${why.advice}`,
      claim: why.claim,
    });
  });
  const message = `Claude Code does not fill in ${code(template ?? '')}. ${ON_INPUT.advice}`;
  return [
    ...(template ? [reviewProblem({ code: 'hook-unset-variable', message })] : []),
    ...inLine,
    ...inScripts(command, isSet),
  ];
}
