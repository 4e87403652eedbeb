import { code, nearestName, type Codes } from '../base/index.ts';
import { INSTRUCTION_CODES } from '../context/codes.ts';
import { OUTPUT_CODES } from '../hooks/checks/output-codes.ts';
import { SELECTOR_CODES } from '../hooks/checks/selector-codes.ts';
import { SCHEDULE_CODES } from '../scheduler/codes.ts';
import { SETTINGS_CODES } from '../settings/index.ts';
import { DEFINITION_CODES } from '../skills/checks/codes.ts';
import { LOOP_CODES } from '../stop-loop/codes.ts';
import { RULE_CODES } from './audit/codes.ts';
import {
  CHECK_CODES,
  HOOK_CODES,
  hookSeverity,
  LOADING_CODES,
  PLUGIN_CODES,
  SCOPE_CODES,
} from './review/codes.ts';

const asReviewed = (codes: Codes): Codes =>
  Object.fromEntries(
    Object.entries(codes).map(([name, [severity, ...rest]]) => [name, [hookSeverity(severity), ...rest]]),
  );

/** Every code that `touchstone check` can report, by what it is about. */
export const PROJECT_CODES: Record<string, Codes> = {
  'The check itself': CHECK_CODES,
  'Settings files': SETTINGS_CODES,
  'Scopes and sessions': SCOPE_CODES,
  'Permission rules': RULE_CODES,
  'Hook matchers and filters': asReviewed(SELECTOR_CODES),
  'Hook commands': HOOK_CODES,
  'Hook output': asReviewed(OUTPUT_CODES),
  'Instruction files': { ...INSTRUCTION_CODES, ...LOADING_CODES },
  'Skills and subagents': DEFINITION_CODES,
  'MCP servers and plugins': PLUGIN_CODES,
};

/** The codes that only the other kinds of question give. */
export const OTHER_CODES: Record<string, Codes> = {
  Schedules: SCHEDULE_CODES,
  'Stop loops': LOOP_CODES,
};

/** Why a name is not the code of a diagnostic, if it is not. */
export function whyNotACode(name: string): string | undefined {
  const codes = Object.values({ ...PROJECT_CODES, ...OTHER_CODES }).flatMap((group) => Object.keys(group));
  if (codes.includes(name)) return undefined;
  const meant = nearestName(name, codes);
  return `No finding has the code ${code(name)}.${meant ? ` Did you mean ${code(meant)}?` : ''}`;
}

/** What a code stands for, in a few words. */
export function titleOf(name: string): string {
  const [, , finds = name] =
    Object.values(PROJECT_CODES).find((group) => Object.hasOwn(group, name))?.[name] ?? [];
  return finds.replace(/\. .*/, '');
}
