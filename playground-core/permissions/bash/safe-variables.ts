import { wordSet } from '../../base/index.ts';
import type { Behaviour } from '../../versions/index.ts';

const SAFE_VARIABLES =
  wordSet(`CI NODE_ENV FORCE_COLOR NO_COLOR CLICOLOR CLICOLOR_FORCE COLORTERM TERM TZ LANG
  LANGUAGE LC_ALL LC_CTYPE LC_TIME CHARSET COLUMNS LINES GOOS GOARCH GOEXPERIMENT CGO_ENABLED GO111MODULE RUST_LOG
  RUST_BACKTRACE PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTEST_DISABLE_PLUGIN_AUTOLOAD PYTEST_DEBUG
  ANTHROPIC_API_KEY LS_COLORS LSCOLORS GREP_COLOR GREP_COLORS GCC_COLORS TIME_STYLE BLOCK_SIZE BLOCKSIZE
  GIT_TERMINAL_PROMPT DEBIAN_FRONTEND`);

export const isSafeVariable = (name: string) => SAFE_VARIABLES.has(name);

/** Whether an allow rule sees past this leading `NAME=value`, as it was written. */
export function isSafeAssignment(assignment: string, behaviour: Behaviour): boolean {
  const [, name = '', value = ''] = /^(\w+)=([\w./:-]+)$/.exec(assignment) ?? [];
  const isLocale = behaviour.checksLocaleValues && /^(LANG|LC_ALL|LC_CTYPE)$/.test(name);
  return SAFE_VARIABLES.has(name) && (!isLocale || /^(C|POSIX|\w+\.utf-?8)$/i.test(value));
}

/** What the shell of a session exports, whoever starts it. */
const EXPORTED = wordSet('USER PWD OLDPWD SHLVL LANG TMPDIR CLAUDECODE GIT_EDITOR');
/** What the sandbox exports as well. */
const EXPORTED_IN_SANDBOX = /^((https?|all|no)_proxy|(HTTPS?|ALL|NO)_PROXY|GIT_SSH_COMMAND|SANDBOX_RUNTIME)$/;

/** Setting such a variable changes it for the programs that follow. */
export const isExported = (name: string, inSandbox: boolean) =>
  EXPORTED.has(name) || (inSandbox && EXPORTED_IN_SANDBOX.test(name));
