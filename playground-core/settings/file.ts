import type { Diagnostic, FieldPath, Span, Step } from '../base/index.ts';
import type { Settings } from '../catalog/index.ts';
import type { RuleList, Scope } from './scopes.ts';

/** One string of `permissions.allow`, `ask` or `deny`, not yet parsed. */
export interface RuleEntry {
  text: string;
  scope: Scope;
  list: RuleList;
  /** The string with its quotes. */
  span: Span;
}

/** A settings file as Claude Code reads it. Loaded files are shared between answers: never change one. */
export interface SettingsFile {
  scope: Scope;
  /** Where the file is in the question. */
  field: FieldPath;
  /** What the spans refer to: the raw text, or an object's JSON indented by two spaces. */
  text: string;
  /** Set when Claude Code uses nothing of the file: a trace step that says why. */
  ignored?: Step;
  /** Set with `ignored` when Claude Code refuses to start over the file, so that no call is ever made. */
  stopsLaunch?: true;
  /** Set when nothing in the file is wrong or short for something else, so that every release reads it alike. */
  isFlawless?: boolean;
  /** The values that take effect. Empty for an ignored file. */
  values: Settings;
  rules: RuleEntry[];
  diagnostics: Diagnostic[];
  /** The span of the value at a path such as `['hooks', 'Stop', 0, 'matcher']`. */
  spanAt: (path: FieldPath) => Span | undefined;
}
