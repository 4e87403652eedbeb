// The releases, without the rules.
export * from '../versions/measured.ts';
