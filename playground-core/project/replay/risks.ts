/** Why a rule is not recommended. Each completes "It…". */
export const RISKS = {
  code: 'can run any code',
  destroys: 'can destroy work',
  publishes: 'can publish, or change what others see',
  sends: 'can send data out',
  secrets: 'can expose credentials',
  outside: 'reaches far beyond the project',
  unknown: 'allows something that Touchstone does not know, so only you can vouch for it',
} as const;

export type Risk = keyof typeof RISKS;

export const reasonFor = (risk: Risk) => `It ${RISKS[risk]}.`;
