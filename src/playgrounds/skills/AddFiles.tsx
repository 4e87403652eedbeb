import { useState } from 'preact/hooks';
import { Button, Cluster, FilePicker, FolderPicker, Segmented, useActions } from '../shell/index.ts';
import { EXAMPLES } from './examples.ts';
import { DESTINATIONS, freePath, pathInFolder, placeFiles, placeFolder } from './placement.ts';
import type { Files, SkillsQuestion } from './types.ts';

const NEW_SKILL =
  '---\ndescription: What it does. Use when the user asks for it.\n---\n\nThe instructions.\n';
const newAgent = (name: string) =>
  `---\nname: ${name}\ndescription: When Claude should hand work to it.\ntools: Read, Grep, Glob\n---\n\nIts system prompt.\n`;

/** Example files would take up the budget of the reader's own. One that was edited is the reader's. */
function withoutExamples(files: Files): Files {
  const isExample = (path: string, text: string) =>
    EXAMPLES.some(({ question }) => question.files?.[path] === text);
  return Object.fromEntries(Object.entries(files).filter(([path, text]) => !isExample(path, text)));
}

export function AddFiles({ question }: { question: SkillsQuestion }) {
  const { kind, version, files = {} } = question;
  const { set, reveal } = useActions();
  const [root, setRoot] = useState('.claude/');

  function create(path: string, text: string) {
    set(['files', path], text);
    reveal(['files', path]);
  }

  function createAgent() {
    const path = freePath((suffix) => `${root}agents/my-agent${suffix}.md`, files);
    create(path, newAgent(path.slice(path.lastIndexOf('/') + 1, -'.md'.length)));
  }

  function open(picked: Files) {
    const own = withoutExamples(files);
    const isExample = Object.keys(own).length === 0 && Object.keys(files).length > 0;
    // An example's settings go with its files.
    set([], { ...(isExample ? { kind, version } : question), files: { ...own, ...picked } });
  }

  return (
    <div class="pg-stack pg-section">
      <Segmented label="Add to" options={DESTINATIONS} value={root} onChange={setRoot} />
      <Cluster>
        <FolderPicker
          wants={(path) => pathInFolder(root, path) !== undefined}
          onFiles={(picked) => open(placeFolder(root, picked))}
        >
          Pick a folder
        </FolderPicker>
        <FilePicker multiple onFiles={(picked) => open(placeFiles(root, picked, files))}>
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
