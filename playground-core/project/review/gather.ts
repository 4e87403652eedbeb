// From a folder's listing to the question about it. The command and the browser share this, and so their findings.
import { counted, LIMITS, unlessRefused } from '../../base/index.ts';
import { groupsIn } from '../../hooks/handlers.ts';
import { decodeFile } from '../../settings/decode.ts';
import { EXPECTATIONS_PATH, readExpectationsFile } from '../audit/expectations-file.ts';
import { Checkout, join, tidy } from './checkout.ts';
import { Review } from './context.ts';
import { sharedJsonOf } from './credentials.ts';
import { commandOf, companionsOf, guardsCalls, keptScriptsOf } from './hooks/command.ts';
import { hookSourcesOf } from './hooks/sources.ts';
import { instructionTexts, patternFindings } from './instructions.ts';
import { configurationOf } from './layout.ts';
import { lostParts, marketplaceFindings } from './plugins/index.ts';
import { projectQuestionSchema, type ProjectInput } from './question.ts';
import { strayFindings } from './strays.ts';

export interface Listing extends Pick<ProjectInput, 'symlinks' | 'unreadable'> {
  /** Every file, from the top of the project. */
  paths: string[];
  /** The bytes of a file, or the end of a sentence that says why there are none. */
  read: (path: string) => Promise<Uint8Array | string>;
  /** Absent where run bits cannot be seen. */
  isExecutable?: (path: string) => boolean;
}

/** Makes every look-up that a review or a comparison would, and runs none of the reader's regular expressions. */
function survey(review: Review): void {
  const { checkout, layout, question } = review;
  for (const path of configurationOf(layout)) checkout.text(path);
  checkout.submodules();
  for (const path of keptScriptsOf(review)) checkout.peek(path);
  for (const path of Object.keys(question.unreadable)) checkout.isIgnored(tidy(path));
  for (const source of hookSourcesOf(review))
    for (const handler of groupsIn(source.file).flat())
      for (const script of unlessRefused(() => commandOf(handler, source, checkout))?.scripts ?? []) {
        if (source.plugin) checkout.has(join(source.plugin.root, script.rest));
        if (guardsCalls(handler)) companionsOf(script, checkout);
      }
  for (const plugin of layout.plugins) lostParts(plugin, review);
  for (const path of layout.marketplaces) marketplaceFindings(path, review);
  for (const look of [instructionTexts, patternFindings, sharedJsonOf, strayFindings]) look(review);
}

/** Why a listing gives no bytes for a file that is too large. */
export const OVER_LIMIT = `is over Touchstone's limit of ${LIMITS.settingsBytes / 2 ** 20} MiB`;

const LONGEST_SCRIPT = 200_000;

/** A checksum (FNV-1a) stands for what is left out, so that a comparison still sees a change in it. */
function shortened(text: string, bytes: Uint8Array): string {
  const start = text.includes('\0') ? '' : text.slice(0, LONGEST_SCRIPT);
  if (start === text) return text;
  return `${start}\n# ${bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x1000193), 0x811c9dc5) >>> 0}`;
}

const TOO_MUCH = `has more configuration than Touchstone's limit of ${counted(LIMITS.reviewedFiles, 'file')} or ${LIMITS.reviewedCharacters / 2 ** 20} MiB, and the rest was not read`;

/** Reads the files that a review needs, and keeps of the other paths only those that it looks for. */
export async function gather(listing: Listing): Promise<ProjectInput> {
  const { paths: otherPaths, symlinks, isExecutable } = listing;
  const question = {
    ...projectQuestionSchema.parse({ kind: 'project', symlinks, unreadable: listing.unreadable }),
    otherPaths,
  };
  const { files, unreadable, notUtf8 } = question;
  const checkout = new Checkout(question);
  const tried = new Set(Object.keys(unreadable));
  const peeked: string[] = [];
  let characters = 0;
  for (let before = -1; tried.size > before;) {
    before = tried.size;
    survey(new Review(question, checkout));
    for (const [path, isNeeded] of checkout.wanted) {
      if (tried.has(path)) continue;
      tried.add(path);
      if (!isNeeded) peeked.push(path);
      const bytes = tried.size > LIMITS.reviewedFiles ? undefined : await listing.read(path);
      const text = typeof bytes === 'object' ? decodeFile(path, bytes) : '';
      if (typeof bytes === 'string') {
        if (isNeeded) unreadable[path] = bytes;
      } else if (!bytes || (characters += text.length) > LIMITS.reviewedCharacters)
        unreadable['.'] = TOO_MUCH;
      else {
        files[path] = isNeeded ? text : shortened(text, bytes);
        if (text.includes('\uFFFD') || bytes[0] === 0xff) notUtf8.push(path);
      }
    }
  }
  return {
    ...{ kind: 'project', files, symlinks, unreadable, notUtf8 },
    otherPaths: [...checkout.seen].filter(
      (path) => !Object.hasOwn(files, path) && !Object.hasOwn(symlinks ?? {}, path),
    ),
    executable: isExecutable && peeked.filter(isExecutable),
  };
}

/** The release that the project's own expectations are written for, if they name one. */
export function pinnedVersionOf(input: ProjectInput): string | undefined {
  const question = projectQuestionSchema.parse(input);
  const text = question.expectations ?? new Checkout(question).text(EXPECTATIONS_PATH);
  const file = text === undefined ? undefined : readExpectationsFile(text);
  return file && 'session' in file ? file.session.version : undefined;
}
