import { href } from '#src/site/href.ts';
import type { AnyQuestion, Playground } from '../playground.ts';
import { inWorker } from '../worker/client.ts';
import { encodeLink } from './link.ts';
import { reportAsMarkdown } from './markdown.ts';
import type { ForLink } from './shorten.ts';

export type ShareForm = 'Link' | 'Markdown' | 'Embed';
export type Prepared = ForLink & { texts: Record<ShareForm, string> };

const FRAME_ATTRIBUTES = 'width="100%" height="640" style="border: 0" loading="lazy" allow="clipboard-write"';

const address = (path: string) => location.origin + href(path);

interface Sharing {
  name: string;
  playground: Playground;
  question: AnyQuestion;
  /** What the link that the question came from had left out already. */
  missing: string[];
  isWhole: boolean;
}

/** Every form is written from the link's question, so none holds more than the link does. */
export async function prepareShare({
  name,
  playground,
  question,
  missing,
  isWhole,
}: Sharing): Promise<Prepared> {
  // An example is public, and is there to be seen whole.
  const unversioned = (one: AnyQuestion) => JSON.stringify({ ...one, version: undefined });
  const isExample = playground.examples.some(
    (example) => unversioned(example.question) === unversioned(question),
  );
  const shared = await inWorker('forLink', { name, question, isWhole: isWhole || isExample });
  if ('error' in shared) throw new Error(`There is nothing to share yet. ${shared.error.message}`);

  const { title } = playground;
  const leftOut = [...new Set([...missing, ...shared.leftOut])];
  const fragment = await encodeLink({
    playground: name,
    question: shared.question,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
  });
  const link = address(`/playgrounds/${name}/`) + fragment;
  const markdown = reportAsMarkdown({
    title,
    facts: playground.describe(shared.question),
    verdict: playground.verdict(shared.answer).label,
    answer: shared.answer,
    results: playground.results?.(shared.answer),
    leftOut,
    link,
    claimAddress: (id) => address(`/claims/${id}/`),
  });
  const frame = `<iframe title="${title}" ${FRAME_ATTRIBUTES} src="${address(`/embed/${name}/`)}${fragment}"></iframe>`;
  return { ...shared, texts: { Link: link, Markdown: markdown, Embed: frame } };
}
