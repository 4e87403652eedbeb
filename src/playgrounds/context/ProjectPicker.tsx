import { mentionsIn } from '#core/context/mentions.ts';
import {
  folderOf,
  isSettingsFile,
  looksLikeInstructions,
  placesOf,
  relativeTo,
  resolvePath,
} from '#core/context/paths.ts';
import { FolderPicker, useActions, type PickedFile } from '../shell/index.ts';
import type { ContextQuestion } from './types.ts';

/** Replaces the tree with a folder's instruction files, what they import, and its settings. */
export function ProjectPicker({ question }: { question: ContextQuestion }) {
  const { set } = useActions();
  const { root } = placesOf(question);
  const placed = (path: string) => resolvePath(root, path);
  const follow = ({ path, text }: PickedFile) =>
    mentionsIn(text).flatMap((name) => relativeTo(root, resolvePath(folderOf(placed(path)), name)) ?? []);

  function open(picked: PickedFile[]) {
    const files = Object.fromEntries(picked.map(({ path, text }) => [placed(path), text]));
    set([], { ...question, files, cwd: undefined, calls: [] });
  }

  return (
    <FolderPicker
      wants={(path) => looksLikeInstructions(placed(path)) || isSettingsFile(placed(path))}
      follow={follow}
      onFiles={open}
    >
      Open a project folder
    </FolderPicker>
  );
}
