// Shell syntax: a line becomes commands and features. What follows from them is for the subjects to say.
export * from './limits.ts';
export * from './read.ts';
export { SENSITIVE_VARIABLE } from './variables.ts';
export * from './view.ts';
