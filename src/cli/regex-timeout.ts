import vm from 'node:vm';
import { LIMITS, type RegexGuard } from '#core';

const context = vm.createContext({ run: undefined });
const script = new vm.Script('run()');

/** `vm` isolates nothing here. It is used because its timeout can interrupt a running regular expression. */
export const regexTimeout: RegexGuard = (_, run) => {
  context.run = run;
  try {
    return script.runInContext(context, { timeout: LIMITS.regexMilliseconds }) as boolean[];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
};
