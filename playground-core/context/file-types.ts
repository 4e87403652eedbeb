import { baseName, wordSet } from '../base/index.ts';

const TEXT = wordSet(`
  md txt text rst adoc org tex json yaml yml toml xml csv ini cfg conf env lock log diff patch
  html css scss vue svelte astro js jsx mjs cjs ts tsx py rb go rs java kt swift c h cpp cs php lua dart ex
  sh bash sql graphql proto gradle`);

const SKIPPED = wordSet(`
  mdx mdc markdown jsonc json5 jsonl ipynb tf hcl nix prisma mod example svg png jpg pdf docx zip`);

/** Claude Code imports only the extensions on a list of its own, which is known as far as it was measured. */
export function fileTypeOf(path: string): 'text' | 'skipped' | 'unmeasured' {
  const extension = /.\.([^.]*)$/.exec(baseName(path))?.[1]?.toLowerCase();
  if (extension === undefined || TEXT.has(extension)) return 'text';
  return SKIPPED.has(extension) ? 'skipped' : 'unmeasured';
}
