import {
  code,
  folderOf,
  isSettingsFile,
  isWithin,
  looksLikeInstructions,
  mentionsIn,
  placesOf,
  relativeTo,
  resolvePath,
} from '#core/view';
import { isExampleFile } from '../frame/files/example-file.ts';
import { isNestedGitFile, textUnder } from '../frame/files/git-file.ts';
import { FolderPicker, useActions, type PickedFile } from '../frame/index.ts';
import { examples } from './examples.ts';
import type { ContextQuestion } from './types.ts';

/** Replaces the project with a folder's instruction files, what they import, and its settings. Personal files stay. */
export function ProjectPicker({ question }: { question: ContextQuestion }) {
  const { replace } = useActions();
  const { root } = placesOf(question);
  const placed = (path: string) => resolvePath(root, path);
  const follow = ({ path, text }: PickedFile) =>
    mentionsIn(text).flatMap((name) => relativeTo(root, resolvePath(folderOf(placed(path)), name)) ?? []);

  function open(picked: PickedFile[], folder: string) {
    const outside = Object.entries(question.files ?? {}).filter(
      ([path, text]) => !isWithin(path, root) && !isExampleFile(examples, path, text),
    );
    const files = Object.fromEntries([
      ...outside,
      ...picked.map((file) => [placed(file.path), textUnder(root, file)]),
    ]);
    replace(
      `Open ${code(folder, 60)}`,
      [],
      { ...question, files, cwd: undefined, calls: [] },
      { bringsInput: true },
    );
  }

  return (
    <FolderPicker
      wants={(path) =>
        looksLikeInstructions(placed(path)) || isSettingsFile(placed(path)) || isNestedGitFile(path)
      }
      follow={follow}
      onFiles={open}
    >
      Open a project folder
    </FolderPicker>
  );
}
