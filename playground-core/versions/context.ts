import { fails, holds, row } from './row.ts';

export const context = {
  agentsMd: holds('agents-md-is-a-fallback'),
  /** Whether a subfolder's `AGENTS.md` joins ahead of the other files that the same read brings in. */
  nestedAgentsMdFirst: fails('nested-agents-md-loads-on-read'),
  importDropsPunctuation: holds('imports-drop-trailing-punctuation'),
  ruleBracesNest: holds('rule-paths-braces-nest'),
  ruleBraceCharacters: row('rule-paths-brace-size-budget', ({ meets }) => (meets() ? 256 : 4096) * 1024),
  writesLoadInstructions: holds('write-and-edit-load-instructions'),
  bashLoadsInstructions: holds('bash-reads-load-instructions'),
  /** Whether the files that `/compact` brings back come ahead of those that load at launch. */
  restoredFilesFirst: holds('compact-restores-five-files'),
};
