import { since, until, type Difference } from './difference.ts';

export const context = {
  agentsMd: since('2.1.284', 'agents-md-is-a-fallback'),
  /** Whether a subfolder's `AGENTS.md` joins ahead of the other files that the same read brings in. */
  nestedAgentsMdFirst: until('2.1.358', 'nested-agents-md-loads-on-read'),
  importDropsPunctuation: since('2.1.358', 'imports-drop-trailing-punctuation'),
  ruleBracesNest: since('2.1.358', 'rule-paths-braces-nest'),
  ruleBraceCharacters: {
    claim: 'rule-paths-brace-size-budget',
    from: { '2.1.251': 4 * 1024 * 1024, '2.1.358': 256 * 1024 },
  },
  writesLoadInstructions: since('2.1.358', 'write-and-edit-load-instructions'),
  bashLoadsInstructions: since('2.1.358', 'bash-reads-load-instructions'),
  /** Whether the files that `/compact` brings back come ahead of those that load at launch. */
  restoredFilesFirst: since('2.1.358', 'compact-restores-five-files'),
} satisfies Record<string, Difference>;
