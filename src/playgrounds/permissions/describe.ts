import { isSettingsFile, SCOPES, SETTINGS_PATHS } from '#core/view';
import { type Fact, settingsText, subjectOf, surfaceFacts } from '../frame/index.ts';
import type { TesterQuestion } from './question.ts';

function given(facts: Record<string, string | undefined>): Fact[] {
  return Object.entries(facts).flatMap(([label, text]) => (text ? { label, text } : []));
}

/** Trust, flags and directories, where they are not the defaults. */
export function surroundingFacts(question: TesterQuestion): Fact[] {
  return given({
    Trusted: question.trusted === false ? 'no' : undefined,

    '--allowedTools': question.allowedTools?.join(', '),
    '--disallowedTools': question.disallowedTools?.join(', '),
    '--add-dir': question.additionalDirectories?.join(', '),
    'A skill’s allowed-tools': question.skillTools?.join(', '),
    'Symbolic links': Object.entries(question.symlinks ?? {})
      .map((pair) => pair.join(' -> '))
      .join(', '),
    'Home directory': question.home,
    'Project directory': question.files ? undefined : question.projectRoot,
    'Working directory': question.cwd,
  });
}

export function describe(question: TesterQuestion): Fact[] {
  const { call, mode, hookDecision } = question;
  const files = SCOPES.map((scope) => ({
    label: SETTINGS_PATHS[scope],
    text: settingsText(question, scope).trim(),
    language: 'json',
  }));
  return [
    ...given({ Tool: call.tool, Call: subjectOf(call), Mode: mode, 'PreToolUse hook': hookDecision }),
    ...given({
      Expectations: question.expectations?.length ? `${question.expectations.length} saved` : undefined,
    }),
    ...surfaceFacts(question),
    ...given({ 'Started in': question.files && question.projectRoot, 'Skill in use': question.invokedSkill }),
    ...surroundingFacts(question),
    ...Object.entries(question.files ?? {})
      .filter(([path]) => isSettingsFile(path))
      .map(([label, text]) => ({ label, text, language: 'json' })),
    ...files.filter(({ text }) => text),
  ];
}
