import { isExampleFile } from '../frame/files/example-file.ts';
import { EXAMPLES } from './examples.ts';
import type { SkillsQuestion } from './types.ts';

/** The paths of the files that are still an example's, word for word. */
export function exampleFilesIn({ files = {} }: SkillsQuestion): string[] {
  return Object.keys(files).filter((path) => isExampleFile(EXAMPLES, path, files[path] ?? ''));
}

/** An example's skills and its budget would crowd out the reader's own. What they have changed is theirs. */
export function withoutExample(question: SkillsQuestion): SkillsQuestion {
  const { files = {} } = question;
  const unchanged = exampleFilesIn(question);
  const sources = EXAMPLES.map((example) => example.question).filter((example) =>
    unchanged.some((path) => example.files?.[path] === files[path]),
  );
  const isOwn = ([key, value]: [string, unknown]) =>
    key === 'kind' || !sources.some((example) => example[key as keyof SkillsQuestion] === value);
  return {
    ...(Object.fromEntries(Object.entries(question).filter(isOwn)) as SkillsQuestion),
    files: Object.fromEntries(Object.entries(files).filter(([path]) => !unchanged.includes(path))),
  };
}
