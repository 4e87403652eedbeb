// Settings files and their rules, as Claude Code reads them.
export * from './codes.ts';
export * from './file.ts';
export * from './launch.ts';
export * from './load.ts';
export * from './rules/command-pattern.ts';
export * from './rules/path-pattern.ts';
export * from './rules/syntax.ts';
export * from './scopes.ts';
export * from './source.ts';
export * from './validate.ts';
