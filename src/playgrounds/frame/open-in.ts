import { href } from '#src/site/href.ts';
import type { AnyQuestion } from './playground.ts';
import { newId, shelfFor } from './session/drafts.ts';
import { encodeLink } from './share/link.ts';

/**
 * Opens a question in another playground, in a tab of its own. It travels as a draft, which stays out of the browser's
 * history, unless storage is full or is an embed's own.
 */
export async function openIn(name: string, question: AnyQuestion, isEmbedded: boolean): Promise<void> {
  const draft = { id: newId(), question, savedAt: Date.now() };
  const isStored = !isEmbedded && shelfFor(name).put(draft);
  const address = isStored
    ? `?draft=${draft.id}`
    : await encodeLink({ playground: name, question, isCarried: true });
  open(href(`/playgrounds/${name}/`) + address, '_blank', 'noopener');
}
