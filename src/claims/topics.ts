import { getCollection } from 'astro:content';

export interface Topic {
  /** The name of a claims file. */
  name: string;
  title: string;
  address: string;
}

/** Reference and recipe pages in sidebar order. A claims file is named after the page that it belongs to. */
export async function readTopics(): Promise<Topic[]> {
  const pages = await getCollection('docs', ({ id }) => /^(reference|recipes)\//.test(id));
  const rank = ({ id, data }: (typeof pages)[number]) =>
    (id.startsWith('recipes') ? 1000 : 0) + (data.sidebar.order ?? 999);
  return pages
    .sort((a, b) => rank(a) - rank(b))
    .map(({ id, data }) => ({
      name: id.replace(/.*\//, ''),
      title: data.sidebar.label ?? data.title,
      address: `/${id}/`,
    }));
}

/** Items under their topics, in sidebar order. An item whose file is named after no page fails the build. */
export async function byTopic<Item extends { file: string }>(
  items: Item[],
): Promise<(Topic & { items: Item[] })[]> {
  const topics = await readTopics();
  const belongs = (item: Item, topic: Topic) =>
    item.file.replaceAll('\\', '/').endsWith(`/${topic.name}.yaml`);
  const stray = items.find((item) => !topics.some((topic) => belongs(item, topic)));
  if (stray && !process.env.TOUCHSTONE_DRAFT)
    throw new Error(`${stray.file}: name this file after a reference or recipe page`);
  return topics
    .map((topic) => ({ ...topic, items: items.filter((item) => belongs(item, topic)) }))
    .filter(({ items }) => items.length > 0);
}
