// What differs by release, and how a question comes to be answered for one.
export * from './kind.ts';
export * from './table.ts';
