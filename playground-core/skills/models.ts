/** The measured models: how many characters Claude Code counts to a token, and whether it offers the task tools. */
export const MODELS = {
  'claude-opus-5': { charactersPerToken: 3, taskTools: false },
  'claude-sonnet-5': { charactersPerToken: 3, taskTools: false },
  'claude-opus-4-7': { charactersPerToken: 3, taskTools: true },
  'claude-sonnet-4-6': { charactersPerToken: 4, taskTools: true },
  'claude-sonnet-4-5': { charactersPerToken: 4, taskTools: true },
};

export type Model = keyof typeof MODELS;
export const MODEL_NAMES = Object.keys(MODELS) as [Model, ...Model[]];
