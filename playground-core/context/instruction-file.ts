import { LIMITS, utf8Length, type FieldPath } from '../base/index.ts';
import { readFrontmatter, type Frontmatter } from '../frontmatter/read.ts';
import { behaviourOf } from '../versions/index.ts';
import { expandBraces, splitList } from './braces.ts';
import { readMarkdown } from './markdown.ts';
import { withoutPunctuation } from './mentions.ts';

export interface Import {
  /** As it stands after the `@`. */
  written: string;
  /** The path that Claude Code looks for, not yet resolved. */
  target: string;
}

/** One file's text, as Claude Code understands it. */
export interface InstructionFile {
  frontmatter: Frontmatter;
  content: string;
  imports: Import[];
  /** The `paths` entries as written. */
  paths: string[];
  /** Those entries as `.gitignore` lines. None means that the file is not tied to any path. */
  patterns: string[];
  overBudget: string[];
}

const LARGEST_FILE = 4 * 1024 * 1024;

export function isTooLarge(text: string): boolean {
  return text.length * 3 > LARGEST_FILE && utf8Length(text) > LARGEST_FILE;
}

function importOf(written: string, version: string): Import[] {
  const path = (written.split('#', 1)[0] ?? '').replaceAll('\\ ', ' ');
  const bare = withoutPunctuation(path);
  const target = behaviourOf(version).importDropsPunctuation && /\.md$/i.test(bare) ? bare : path;
  return /^(~\/|\/.|[\w.-])/.test(target) ? [{ written, target }] : [];
}

/** YAML aliases can make a list contain itself, so each list is visited once. */
function stringsIn(value: unknown, visited = new Set<unknown>()): string[] {
  if (typeof value === 'string') return splitList(value);
  if (!Array.isArray(value) || visited.has(value) || visited.size > LIMITS.nestingDepth) return [];
  visited.add(value);
  return value.flatMap((item) => stringsIn(item, visited));
}

export function readInstructionFile(text: string, version: string, field: FieldPath): InstructionFile {
  const frontmatter = readFrontmatter(text, version, field);
  const { content, references } = readMarkdown(frontmatter.body, field);
  const paths = stringsIn(frontmatter.fields.get('paths')?.value);
  const { ruleBracesNest: nests, ruleBraceCharacters: mostCharacters } = behaviourOf(version);
  const { patterns: expanded, overBudget } = expandBraces(paths, { nests, mostCharacters });
  const patterns = expanded.map((pattern) => pattern.replace(/\/\*\*$/, '')).filter(Boolean);
  return {
    frontmatter,
    content: content.trim(),
    imports: references.flatMap((reference) => importOf(reference, version)),
    paths,
    patterns: patterns.every((pattern) => pattern === '**') ? [] : patterns,
    overBudget,
  };
}
