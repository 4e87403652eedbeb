// Whether a hook's script starts at all, and from every folder. A repair gives the new command line.
import { baseName, code, type Problem } from '../../../base/index.ts';
import { literalOf, type Piece } from '../../../bash/outline.ts';
import { join } from '../checkout.ts';
import { reviewProblem } from '../codes.ts';
import type { Review } from '../context.ts';
import { guardsCalls, PLACEHOLDER, type HookCommand, type Script } from './command.ts';

const outcomeOf = ({ handler }: HookCommand) =>
  handler.onFailure
    ? 'the hook fails every time'
    : guardsCalls(handler)
      ? 'the hook fails and the call goes ahead'
      : 'the hook fails';

const cannotStart = (cause: string, command: HookCommand, claim?: Problem['claim']) =>
  reviewProblem({
    code: 'hook-cannot-start',
    message: `${cause}, so ${outcomeOf(command)}.`,
    ...(claim && { claim }),
  });

/** A problem, and the hook's exit code where that is not the shell's own for a missing program. */
export type StartingProblem = Problem & { exitCode?: number };

/** What becomes of a guard whose runner exits with 2 over a missing script. */
function blockingBy(runner: string): { outcome: string; claim: Problem['claim'] } | undefined {
  const blocks = 'exits with 2 and the hook blocks every call that it matches';
  if (runner.startsWith('python'))
    return { outcome: `Python ${blocks}`, claim: 'hook-missing-python-script-blocks' };
  if (runner !== 'sh' && runner !== 'dash') return undefined;
  const where = runner === 'sh' ? 'where `sh` is dash, as on Debian and Ubuntu, it' : 'dash';
  return { outcome: `${where} ${blocks}`, claim: 'hook-exit-2-blocks' };
}

function missing(
  { path = '', runner = '' }: Script,
  command: HookCommand,
  { checkout }: Review,
): StartingProblem[] {
  // `[ -f x ] && x` is how a script is made optional.
  if (command.outline.tested.some((word) => word.includes(baseName(path)))) return [];
  const cause = `${code(path)} ${checkout.isBrokenLink(path) ? 'is a broken link' : 'does not exist'}`;
  const isLoneGuard =
    command.handler.event === 'PreToolUse' &&
    guardsCalls(command.handler) &&
    command.outline.commands.length === 1;
  const blocking = isLoneGuard ? blockingBy(runner) : undefined;
  const problem = reviewProblem({
    code: 'hook-script-missing',
    message: `${cause}, so ${blocking?.outcome ?? outcomeOf(command)}.`,
    ...(blocking && { claim: blocking.claim }),
  });
  return [blocking ? { ...problem, exitCode: 2 } : problem];
}

function notRunnable(script: Script, command: HookCommand, review: Review): Problem[] {
  const { path = '', presence, text = '', anchor, rest } = script;
  const claim = 'hook-missing-script-does-not-block';
  if (presence === 'folder') return [cannotStart(`${code(path || '.')} is a folder`, command, claim)];
  if (anchor === 'current' && !rest.includes('/'))
    return [cannotStart(`${code(rest)} is looked for on \`PATH\`, not in the project`, command)];
  if (/^#![^\n]*\r\n/.test(text))
    return [
      cannotStart(`${code(path)} has Windows line endings, which spoil its \`#!\` line on Linux`, command),
    ];
  const isExecutable = review.checkout.isExecutable(path);
  if (isExecutable === undefined)
    review.caveat({
      text: 'Whether hook scripts have their run bit was not checked: it cannot be seen from here.',
      claim,
    });
  if (isExecutable !== false || /\bchmod\b/.test(command.line)) return [];
  const problem = cannotStart(`${code(path)} is not executable`, command, claim);
  return [{ ...problem, message: `${problem.message} Run \`chmod +x\` on it, and commit that.` }];
}

function ofUnknownScript({ anchor, rest, path }: Script, command: HookCommand, review: Review): Problem[] {
  const { plugin, file, project } = command.source;
  if (plugin && anchor === 'current' && review.checkout.has(join(plugin.root, rest)))
    return [
      cannotStart(
        `${code(rest)} is looked for in the user’s project, not under \`\${CLAUDE_PLUGIN_ROOT}\``,
        command,
        'plugin-hook-paths',
      ),
    ];
  const isShared = plugin ?? (project !== undefined && file.scope === 'project');
  if (isShared && anchor === 'elsewhere' && /^(\/Users|\/home|\w:[\\/]Users)[\\/]/.test(rest)) {
    const message = `${code(rest)} is in one person’s home. On other machines ${outcomeOf(command)}.`;
    return [reviewProblem({ code: 'hook-personal-path', message })];
  }
  review.caveat({
    text:
      path === undefined
        ? 'Hook scripts outside the project, or at a path that is worked out when they run, were not checked.'
        : 'Hook scripts that are absent, but that git ignores or that belong to a dependency, were not checked.',
  });
  return [];
}

function lostAfterCd({ anchor, word }: Script, { isExec, handler, line }: HookCommand): Problem[] {
  if (anchor !== 'current' || handler.event === 'Setup') return [];
  const [first] = word;
  const isPlain =
    !isExec &&
    word.length === 1 &&
    first &&
    first.text === first.value &&
    line.startsWith(first.text, first.start) &&
    line[first.start - 1] !== '"';
  return [
    reviewProblem({
      code: 'hook-relative-script',
      message: 'The hook names its script by a relative path, which is not found once Claude has run `cd`.',
      label: 'Start the path with `"$CLAUDE_PROJECT_DIR"/`',
      repair: () =>
        isPlain
          ? `${line.slice(0, first.start)}"$CLAUDE_PROJECT_DIR"/${line.slice(first.start).replace(/^\.\//, '')}`
          : undefined,
    }),
  ];
}

function ofScript(script: Script, command: HookCommand, review: Review): StartingProblem[] {
  if (script.presence === 'unknown') return ofUnknownScript(script, command, review);
  // A bare name that is not in the project may well be on `PATH`.
  const isOnPath =
    !script.runner && script.anchor !== 'project' && script.anchor !== 'plugin' && !script.rest.includes('/');
  if (script.presence === 'missing') return isOnPath ? [] : missing(script, command, review);
  const problems = script.runner ? [] : notRunnable(script, command, review);
  return problems.length > 0 ? problems : lostAfterCd(script, command);
}

/** A way of writing the command with which nothing starts. */
function miswritten(command: HookCommand): Problem | undefined {
  const { isExec, line, source, scripts, handler } = command;
  if (source.pluginRoot === undefined && handler.action.includes('${CLAUDE_PLUGIN_ROOT}'))
    return reviewProblem({
      code: 'hook-cannot-start',
      message:
        '`${CLAUDE_PLUGIN_ROOT}` is only for the hooks of a plugin or a skill, so this hook is not run.',
      claim: 'hook-plugin-root-outside-plugin',
    });
  if (isExec && /^[\w-]+ /.test(line))
    return cannotStart(
      'With `args`, `command` must be the program alone. This one has several words',
      command,
    );
  const literal = scripts
    .map(({ word }) => literalOf(word) ?? '')
    .find((text) => /^"?\$\{?CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)/.test(text));
  if (literal === undefined || (isExec && PLACEHOLDER.test(literal))) return undefined;
  const why = isExec
    ? 'With `args` there is no shell, and only the form in braces is filled in'
    : 'Nothing in single quotes is expanded';
  return cannotStart(`${why}. ${code(literal)} is taken as it stands`, command);
}

const isUnquotedRoot = ({ variable = '', isQuoted }: Piece) =>
  !isQuoted && /^CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)$/.test(variable);

function unquoted(command: HookCommand): Problem[] {
  const { outline, line, handler } = command;
  const pieces = outline.commands.flatMap(({ words }) => words.flat()).filter(isUnquotedRoot);
  const name = pieces[0]?.variable;
  if (!name) return [];
  const isProject = name === 'CLAUDE_PROJECT_DIR';
  const isGuard = isProject && handler.event === 'PreToolUse' && guardsCalls(handler);
  const quoted = pieces
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end }) => `${text.slice(0, start)}"${text.slice(start, end)}"${text.slice(end)}`,
      line,
    );
  return [
    reviewProblem({
      code: 'hook-unquoted-path',
      severity: isGuard ? 'warning' : 'info',
      message: `\`$${name}\` is not in quotes. Where that path has a space in it, ${isGuard ? 'the guard cannot start its script' : 'the hook fails'}.`,
      claim: isProject ? 'hook-unquoted-path-splits' : 'plugin-hook-paths',
      label: 'Put it in quotes',
      repair: () => (pieces.every(({ text, start }) => line.startsWith(text, start)) ? quoted : undefined),
    }),
  ];
}

function needsBash({ outline: { bashOnly } }: HookCommand): Problem[] {
  const message = `The command is run by \`/bin/sh\`, which has no ${code(bashOnly ?? '')} on Debian and Ubuntu. Move it to a script that starts with \`#!/bin/bash\`.`;
  return bashOnly ? [reviewProblem({ code: 'hook-needs-bash', message })] : [];
}

export function startingProblems(command: HookCommand, review: Review): StartingProblem[] {
  const fatal = miswritten(command);
  if (fatal) return [fatal];
  return [
    ...command.scripts.flatMap((script) => ofScript(script, command, review)),
    ...unquoted(command),
    ...needsBash(command),
  ];
}
