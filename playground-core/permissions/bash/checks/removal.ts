import { absolutePath, baseName, code, isWithin, segmentsOf } from '../../../base/index.ts';
import { readBash } from '../../../bash/index.ts';
import { operands, programsOf, wrappingAt } from '../../../catalog/index.ts';
import { builtIn, strictest, type Finding } from '../../finding.ts';
import type { Policy } from '../../policy.ts';
import { placesReached } from '../directory-change.ts';
import { pathDenial } from './paths.ts';

/** The root directory, should the variable be empty. */
const UNDER_VARIABLE = /^"?\$\{?\w+\}?"?\/(\*|$)/;

const SHELL = /^(ba|z)?sh$/;

const targetsOf = operands();

function isCritical(
  { directories, workingDirectories, behaviour }: Policy,
  target: string,
  cwd: string,
): boolean {
  if (UNDER_VARIABLE.test(target)) return true;
  if (behaviour.seesRemovalOfPwd && /^"?(\$\(pwd\)|`pwd`)"?$/.test(target)) return true;
  if (/[$`]/.test(target)) return false;
  const path = absolutePath(target, { home: directories.home, cwd });
  const emptied = path.replace(/\/\*$/, '') || '/';
  const guarded = [directories.projectRoot, cwd, ...(emptied === path ? [] : workingDirectories)];
  return (
    segmentsOf(emptied).length <= 1 ||
    emptied === directories.home ||
    guarded.some((directory) => isWithin(directory, emptied))
  );
}

/** In an inner shell, a removal that a deny rule covers only prompts. It is tried wherever a `cd` may have led. */
function deniedRemoval(
  policy: Policy,
  [, ...args]: readonly string[],
  places: string[],
): Finding | undefined {
  const target = targetsOf(args).find((path) =>
    places.some((cwd) => pathDenial(policy, 'Edit', path, { cwd })),
  );
  if (target === undefined) return undefined;
  const reason = `An inner shell would remove ${code(target)}, which an \`Edit\` deny rule covers.`;
  return builtIn('ask', reason, 'bash-denied-removal-in-inner-shell-asks', 'critical-path');
}

/** Critical paths are judged from `cwd`, whatever an inner shell does. `start` is where such a shell begins. */
export function checkCriticalRemoval(
  policy: Policy,
  [program = '', ...args]: readonly string[],
  cwd: string,
  start = cwd,
): Finding | undefined {
  const removes = (name = '') => programsOf(policy.behaviour).get(baseName(name))?.effect === 'removes';
  if (SHELL.test(program) && args[0] === '-c' && policy.behaviour.seesRemovalInInnerShell) {
    const { commands } = readBash(args[1] ?? '').written();
    const placesOf = placesReached(commands, { ...policy.directories, cwd: start });
    return strictest(
      commands.map(({ words, start: offset }) => {
        const places = placesOf(offset);
        if (SHELL.test(words[0] ?? '')) return checkCriticalRemoval(policy, words, cwd, places[0]);
        if (!removes(words[0])) return undefined;
        return checkCriticalRemoval(policy, words, cwd) ?? deniedRemoval(policy, words, [...places, cwd]);
      }),
    );
  }
  if (program === 'sudo' && policy.behaviour.seesRemovalBehindSudo) {
    const [inner = '', ...rest] = args.slice((wrappingAt([program, ...args], 0)?.start ?? 1) - 1);
    const targets = rest.filter((word) => UNDER_VARIABLE.test(word));
    return removes(inner) ? checkCriticalRemoval(policy, [inner, ...targets], cwd) : undefined;
  }
  if (!removes(program)) return undefined;
  const target = targetsOf(args).find((operand) => isCritical(policy, operand, cwd));
  if (target === undefined) return undefined;
  const reason = `${code(target)} is a critical path, whose removal no allow rule can approve.`;
  return builtIn('ask', reason, 'critical-path-removal-asks', 'critical-path');
}
