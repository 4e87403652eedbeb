import type { Difference } from './difference.ts';

export const context = {
  agentsMd: { claim: 'agents-md-is-a-fallback', from: { '2.1.251': false, '2.1.284': true } },
  /** Whether a subfolder's `AGENTS.md` joins ahead of the other files that the same read brings in. */
  nestedAgentsMdFirst: {
    claim: 'nested-agents-md-loads-on-read',
    from: { '2.1.251': true, '2.1.358': false },
  },
  importDropsPunctuation: {
    claim: 'imports-drop-trailing-punctuation',
    from: { '2.1.251': false, '2.1.358': true },
  },
  ruleBracesNest: { claim: 'rule-paths-braces-nest', from: { '2.1.251': false, '2.1.358': true } },
  ruleBraceCharacters: {
    claim: 'rule-paths-brace-size-budget',
    from: { '2.1.251': 4 * 1024 * 1024, '2.1.358': 256 * 1024 },
  },
  writesLoadInstructions: {
    claim: 'write-and-edit-load-instructions',
    from: { '2.1.251': false, '2.1.358': true },
  },
  bashLoadsInstructions: {
    claim: 'bash-reads-load-instructions',
    from: { '2.1.251': false, '2.1.358': true },
  },
  /** Whether the files that `/compact` brings back come ahead of those that load at launch. */
  restoredFilesFirst: { claim: 'compact-restores-five-files', from: { '2.1.251': false, '2.1.358': true } },
} satisfies Record<string, Difference>;
