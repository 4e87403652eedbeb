import { hookOutputKind } from './hook-output.ts';
import { hookSettingsKind } from './hook-settings.ts';
import { matcherKind } from './matcher.ts';

export const hookKinds = {
  matcher: matcherKind,
  'hook-settings': hookSettingsKind,
  'hook-output': hookOutputKind,
};

export * from './call-answer.ts';
export * from './firing.ts';
