import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Site } from './pages.ts';

/** Gzipped JavaScript that a page may load before any interaction, in bytes. */
export const SCRIPT_BUDGETS = { plain: 35_000, playground: 150_000 };

const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;
/** Imported on demand, but without any interaction: the playgrounds' views. */
const EAGER_IMPORT = /\bimport\(\s*["'`](\.\/playground\.[^"'`]+\.js)["'`]/g;

interface Module {
  bytes: number;
  imports: string[];
}

function readModule(file: string): Module {
  const code = fs.readFileSync(file, 'utf8');
  const imports = [STATIC_IMPORT, EAGER_IMPORT].flatMap((pattern) =>
    [...code.matchAll(pattern)].map(([, name = '']) => path.join(file, '..', name)),
  );
  return { bytes: gzipSync(code).length, imports };
}

export function budgetProblems(pages: Page[], site: Site): string[] {
  const modules = new Map<string, Module>();

  function weigh(page: Page): number {
    const files = new Set(
      page.scripts.map((script) => path.join(site.folder, script.slice(site.base.length))),
    );
    let bytes = gzipSync(page.inlineScripts.join('\n')).length;
    for (const file of files) {
      const module = modules.get(file) ?? readModule(file);
      modules.set(file, module);
      bytes += module.bytes;
      for (const imported of module.imports) files.add(imported);
    }
    return bytes;
  }

  const weighed = pages.map((page) => ({
    page,
    bytes: weigh(page),
    kind: page.playgrounds.length > 0 ? 'playground' : 'plain',
  }));
  return Object.entries(SCRIPT_BUDGETS).flatMap(([kind, budget]) => {
    const ofKind = weighed.filter((one) => one.kind === kind).sort((a, b) => b.bytes - a.bytes);
    if (ofKind[0])
      console.log(
        `Most JavaScript on a ${kind} page: ${ofKind[0].bytes} of ${budget} bytes, at ${ofKind[0].page.address}`,
      );
    return ofKind
      .filter(({ bytes }) => bytes > budget)
      .map(
        ({ page, bytes }) =>
          `${page.source}: loads ${bytes} bytes of gzipped JavaScript, over the budget of ${budget}`,
      );
  });
}
