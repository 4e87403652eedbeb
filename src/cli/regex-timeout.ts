import vm from 'node:vm';
import { LIMITS, type RegexGuard } from '#core';

const context = vm.createContext({ run: undefined });
const script = new vm.Script('run()');

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * `vm` isolates nothing here. It is used because its timeout can interrupt a running regular expression.
 * That timeout goes by the clock, so a run that got little of the processor is given another, longer turn.
 */
export const regexTimeout: RegexGuard = (_, run) => {
  context.run = run;
  for (let timeout: number = LIMITS.regexMilliseconds; ; timeout *= 2) {
    const start = cpuMilliseconds();
    try {
      return script.runInContext(context, { timeout }) as boolean[];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      if (cpuMilliseconds() - start >= 0.9 * LIMITS.regexMilliseconds) return undefined;
    }
  }
};
