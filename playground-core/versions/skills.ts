import { since, type Difference } from './difference.ts';

/** The size of a built-in skill's description, and where its lines break. The text itself is not ours to keep. */
export interface BuiltInSize {
  characters: number;
  lineBreaks?: number[];
}

const SIZES_2_1_251: Record<string, BuiltInSize> = {
  dataviz: { characters: 1436 },
  'update-config': { characters: 690 },
  'keybindings-help': { characters: 228 },
  'code-review': { characters: 439 },
  simplify: { characters: 176 },
  'fewer-permission-prompts': { characters: 163 },
  loop: { characters: 336 },
  'claude-api': { characters: 1068, lineBreaks: [150, 747] },
  'workflow-authoring': { characters: 230 },
  run: { characters: 361 },
};
const SIZES_2_1_284: Record<string, BuiltInSize> = { ...SIZES_2_1_251, 'code-review': { characters: 486 } };
const SIZES_2_1_358: Record<string, BuiltInSize> = {
  ...SIZES_2_1_251,
  'code-review': { characters: 1060 },
  'claude-api': { characters: 1172, lineBreaks: [104, 817] },
};
const NONE: Record<string, BuiltInSize> = {};

export const skills = {
  carefulFrontmatterRetry: since('2.1.358', 'frontmatter-crlf-second-attempt'),
  bundledSkills: {
    claim: 'built-in-skill-sizes',
    from: { '2.1.251': SIZES_2_1_251, '2.1.284': SIZES_2_1_284, '2.1.358': SIZES_2_1_358 },
  },
  builtInPluginSkills: {
    claim: 'disable-bundled-skills',
    from: { '2.1.251': NONE, '2.1.358': { 'plugin-authoring': { characters: 255 } } },
  },
  listingEscapesDescriptions: since('2.1.358', 'skill-listing-escapes'),
  listingShowsNameField: since('2.1.358', 'skill-listing-shows-name-field'),
  subagentsHaveMonitor: since('2.1.358', 'subagent-monitor-needs-bash'),
  brokenGuardSkipsSubagent: since('2.1.284', 'subagent-broken-hooks'),
} satisfies Record<string, Difference>;
