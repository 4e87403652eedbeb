import { code, type Call } from '../../base/index.ts';
import { subjectOf } from '../../catalog/index.ts';
import { verdictName } from '../../permissions/index.ts';
import type { Difference } from './answer.ts';

function nameOf(call: Call): string {
  const subject = subjectOf(call);
  const { dangerouslyDisableSandbox: leaves, ...input } = call.input;
  if (subject === undefined)
    return code(call.tool) + (Object.keys(input).length > 0 ? ` with ${code(JSON.stringify(input))}` : '');
  if (call.tool !== 'Bash') return `${call.tool} of ${code(subject)}`;
  const { command, ...others } = input;
  const more = Object.keys(others).length > 0 ? ` with ${code(JSON.stringify(others))}` : '';
  return code(subject) + more + (leaves === true ? ', asking to leave the sandbox' : '');
}

const DOING = { read: 'reading', write: 'writing', reach: 'reaching' };

export function withExample(change: Difference): Difference {
  const { access, otherSession } = change;
  const { before, after } = access ?? otherSession ?? change;
  const call = otherSession?.call ?? change.call;
  const name = access ? `A command ${DOING[access.action]} ${code(access.subject)}` : call && nameOf(call);
  if (!name || !before || !after) return change;
  return {
    ...change,
    example: `${name}${otherSession ? `, ${otherSession.when}` : ''}: ${verdictName(before)} → ${verdictName(after)}`,
  };
}
