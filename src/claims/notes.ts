/** The remarks that a claim can carry, and how each is introduced. */
export const NOTE_LABELS = {
  inTerminal: 'In the terminal',
  docsSay: 'The official docs say otherwise',
  belief: 'Often believed, but wrong',
  whyUnprobed: 'Why it is not measured',
  wouldSettle: 'What would settle it',
};
export type Note = keyof typeof NOTE_LABELS;
