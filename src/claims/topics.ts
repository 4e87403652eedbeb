import { getCollection } from 'astro:content';
import { REFERENCE_GROUPS } from '../site/sections.ts';

export interface Topic {
  /** The name of a claims file. */
  name: string;
  title: string;
  address: string;
  /** The sidebar's group. */
  group: string;
}

/** Reference and recipe pages in sidebar order. A claims file is named after the page that it belongs to. */
export async function readTopics(): Promise<Topic[]> {
  const pages = await getCollection('docs', ({ id }) => /^(reference|recipes)\//.test(id));
  const listed = Object.entries(REFERENCE_GROUPS).flatMap(([group, names]) =>
    names.map((name) => ({ group, name })),
  );
  return pages
    .map(({ id, data }) => {
      const name = id.replace(/.*\//, '');
      const place = listed.findIndex((one) => one.name === name);
      if (place < 0 && id.startsWith('reference')) throw new Error(`${id}: add it to src/site/sections.ts`);
      const rank = place < 0 ? listed.length + (data.sidebar.order ?? 0) : place;
      const title = data.sidebar.label ?? data.title;
      return { name, title, address: `/${id}/`, group: listed[place]?.group ?? 'Recipes', rank };
    })
    .sort((a, b) => a.rank - b.rank);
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
