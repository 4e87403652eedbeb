// One list each of tools, hook events, settings keys and programs.
export * from './hook-events.ts';
export * from './programs/arguments.ts';
export { AWK_RUNS_CODE } from './programs/files.ts';
export * from './programs/layers.ts';
export * from './programs/program.ts';
export * from './programs/roles.ts';
export * from './programs/sed.ts';
export * from './programs/table.ts';
export * from './programs/wrapping.ts';
export * from './settings-keys/hooks.ts';
export * from './settings-keys/key-scopes.ts';
export * from './settings-keys/known-keys.ts';
export * from './settings-keys/schema.ts';
export * from './tools.ts';
