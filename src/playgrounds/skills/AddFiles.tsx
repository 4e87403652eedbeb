import { useState } from 'preact/hooks';
import { code } from '#core/view';
import {
  Button,
  Cluster,
  FilePicker,
  FolderPicker,
  Segmented,
  useActions,
  type PickedFile,
} from '../frame/index.ts';
import { exampleFilesIn, withoutExample } from './own-input.ts';
import { DESTINATIONS, freePath, pathInFolder, pathOfFile, placeFolder } from './placement.ts';
import type { Files, SkillsQuestion } from './types.ts';

const NEW_SKILL =
  '---\ndescription: What it does. Use when the user asks for it.\n---\n\nThe instructions.\n';
const newAgent = (name: string) =>
  `---\nname: ${name}\ndescription: When Claude should hand work to it.\ntools: Read, Grep, Glob\n---\n\nIts system prompt.\n`;

const listed = ([first = '', ...others]: string[]) =>
  code(first, 60) + (others.length > 0 ? ` with ${others.length} more` : '');

export function AddFiles({ question }: { question: SkillsQuestion }) {
  const { set, replace, notify, reveal } = useActions();
  const [root, setRoot] = useState('.claude/');
  const own = withoutExample(question);
  const { files = {} } = own;
  const examples = exampleFilesIn(question);

  function bring(label: string, added: Files, replaces?: (path: string) => boolean) {
    const kept = Object.entries(files).filter(([path]) => !replaces?.(path));
    replace(label, [], { ...own, files: { ...Object.fromEntries(kept), ...added } }, { bringsInput: true });
  }

  function create(path: string, text: string) {
    if (examples.length > 0) bring('Replace the example', { [path]: text });
    else set(['files', path], text);
    reveal(['files', path]);
  }

  function createAgent() {
    const path = freePath((suffix) => `${root}agents/my-agent${suffix}.md`, files);
    create(path, newAgent(path.slice(path.lastIndexOf('/') + 1, -'.md'.length)));
  }

  function openFolder(picked: PickedFile[], folder: string) {
    const { files: placed, replaces } = placeFolder(root, picked, folder);
    bring(`Open ${code(folder, 60)}`, placed, replaces);
  }

  function openFiles(picked: PickedFile[]) {
    const placed: Files = {};
    const unplaced = picked.filter((file) => {
      const path = pathOfFile(root, file, { ...files, ...placed });
      if (path) placed[path] = file.text;
      return !path;
    });
    const paths = Object.keys(placed);
    if (paths.length > 0) bring(`Add ${listed(paths)}`, placed);
    if (unplaced.length > 0)
      notify(
        `${listed(unplaced.map(({ path }) => path))} was not added. Only Markdown and settings files are read.`,
      );
  }

  return (
    <div class="pg-stack pg-section">
      <Segmented label="Add to" options={DESTINATIONS} value={root} onChange={setRoot} />
      <Cluster>
        <FolderPicker
          wants={(path, folder) => pathInFolder(root, path, folder) !== undefined}
          onFiles={openFolder}
        >
          Pick a folder
        </FolderPicker>
        <FilePicker multiple onFiles={openFiles}>
          Pick files
        </FilePicker>
        <Button
          icon="add"
          onClick={() =>
            create(
              freePath((suffix) => `${root}skills/my-skill${suffix}/SKILL.md`, files),
              NEW_SKILL,
            )
          }
        >
          New skill
        </Button>
        <Button icon="add" onClick={createAgent}>
          New subagent
        </Button>
      </Cluster>
    </div>
  );
}
