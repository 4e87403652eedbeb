import { href } from '#src/site/href.ts';
import type { AnyQuestion, Playground } from '../playground.ts';
import { inWorker } from '../worker/client.ts';
import { encodeLink } from './link.ts';
import { reportAsMarkdown } from './markdown.ts';
import type { Trimmed } from './trim.ts';

export type ShareForm = 'Link' | 'Markdown' | 'Embed';
export type Prepared = Trimmed & { texts: Record<ShareForm, string> };

const FRAME_ATTRIBUTES = 'width="100%" height="640" style="border: 0" loading="lazy" allow="clipboard-write"';

const address = (path: string) => location.origin + href(path);

/** Every form is written from the trimmed question, so none holds more than the link does. */
export async function prepareShare(
  name: string,
  playground: Playground,
  question: AnyQuestion,
): Promise<Prepared> {
  const trimmed = await inWorker('trimForLink', { name, question });
  if ('error' in trimmed) throw new Error(`There is no answer to share yet. ${trimmed.error.message}`);

  const { title } = playground;
  const fragment = await encodeLink({ playground: name, question: trimmed.question });
  const link = address(`/playgrounds/${name}/`) + fragment;
  const markdown = reportAsMarkdown({
    title,
    facts: playground.describe(trimmed.question),
    verdict: playground.verdict(trimmed.answer).label,
    answer: trimmed.answer,
    link,
    claimAddress: (id) => address(`/claims/${id}/`),
  });
  const frame = `<iframe title="${title}" ${FRAME_ATTRIBUTES} src="${address(`/embed/${name}/`)}${fragment}"></iframe>`;
  return { ...trimmed, texts: { Link: link, Markdown: markdown, Embed: frame } };
}
