export { readFrontmatter, type Field, type Frontmatter, type Problem } from './read.ts';
