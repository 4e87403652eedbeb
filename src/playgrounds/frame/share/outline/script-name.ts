import { readBash } from '#core/readers';
import { Refusal } from '#core/view';

const PREPARATIONS = /^(cd|set|export|source|\.|test|\[\[?)$/;
const INTERPRETERS = /^((ba|z)?sh|node|deno|bun|tsx|python[\d.]*|ruby|perl|php|pwsh|uv|env|exec)$/;
const PACKAGE_RUNNERS = /^(npx|bunx|uvx)$/;

const baseName = (path = '') => /(?<=^|[/\\])[\w.@+-]{1,80}$/.exec(path)?.[0];

/** The last part of a path, if it is a script's. */
export function scriptIn(word: string): string | undefined {
  return /^[^-=][^=\s]*\.(\w?sh|[cm]?[jt]s|py|rb|pl|php|ps1)$/.test(word) ? baseName(word) : undefined;
}

/** What a command runs, without its folder, variables and arguments: `node guard.js`. */
export function scriptNameOf(command: string): string | undefined {
  try {
    const { words = [] } =
      readBash(command)
        .written()
        .commands.find(({ words: [program], nested }) => program && !nested && !PREPARATIONS.test(program)) ??
      {};
    const [program, ...rest] = [baseName(words[0]), ...words.slice(1)];
    if (PACKAGE_RUNNERS.test(program ?? '') && /^[a-z@][\w@/.-]*$/.test(rest[0] ?? ''))
      return `${program} ${rest[0]}`;
    const script = INTERPRETERS.test(program ?? '') && rest.map((word) => scriptIn(word ?? '')).find(Boolean);
    return script ? `${program} ${script}` : program;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
