import { useState } from 'preact/hooks';
import { code, isSettingsFile, isSkillOrAgentPath, relativeTo, resolvePath } from '#core/view';
import { useFrame } from '../frame/context.ts';
import { isNestedGitFile, textUnder } from '../frame/files/git-file.ts';
import { Button, Cluster, FolderPicker, Row, Select, TextField, type PickedFile } from '../frame/index.ts';
import { rootOf, type TesterView } from './question.ts';

const isSkill = (path: string) => isSkillOrAgentPath(path) && !path.includes('.claude/agents/');

/** Opens a project's folder, and chooses where in it Claude Code starts and which of its skills is in use. */
export function ProjectFolder({ question, details, compact }: TesterView) {
  const { set, replace } = useFrame();
  const [subfolders, setSubfolders] = useState<string[]>([]);
  const [typed, setTyped] = useState('');
  const root = rootOf(question);
  const start = question.projectRoot ?? root;
  const fromRoot = (path: string) => resolvePath(root, path || '.');
  const without = {
    files: undefined,
    root: undefined,
    projectRoot: question.root ? undefined : question.projectRoot,
    cwd: undefined,
    invokedSkill: undefined,
  };

  function open(picked: PickedFile[], folder: string, found: string[]) {
    const { project, local, ...settings } = question.settings ?? {};
    const files = Object.fromEntries(picked.map((file) => [`${root}/${file.path}`, textUnder(root, file)]));
    setSubfolders(found);
    replace(
      `Open ${code(folder, 60)}`,
      [],
      { ...question, ...without, settings, files, root, projectRoot: root },
      { bringsInput: true },
    );
  }

  const owners = Object.keys(question.files ?? {}).flatMap(
    (path) => relativeTo(root, path.replace(/^(.*)\/(\.claude\/|\.git$).*$/, '$1')) ?? [],
  );
  return (
    <>
      {question.files && (
        <Row>
          <TextField
            label="Start Claude Code in"
            field={['projectRoot']}
            placeholder="The project’s root"
            suggestions={[...new Set([...owners, ...subfolders])].sort().slice(0, 300)}
            value={
              fromRoot(typed) === start ? typed : start === root ? '' : (relativeTo(root, start) ?? start)
            }
            onChange={(text) => {
              setTyped(text);
              set([], { ...question, root, projectRoot: fromRoot(text) });
            }}
          />
          {(details.skills.length > 0 || question.invokedSkill) && (
            <Select
              label="Skill in use"
              field={['invokedSkill']}
              options={[{ value: '', label: 'None' }, ...details.skills]}
              onChange={(name) => set(['invokedSkill'], name || undefined)}
            />
          )}
        </Row>
      )}
      {!compact && (
        <Cluster>
          <FolderPicker
            variant="quiet"
            wants={(path) => isSettingsFile(`/${path}`) || isSkill(path) || isNestedGitFile(path)}
            onFiles={open}
          >
            Open a project folder
          </FolderPicker>
          {question.files && (
            <Button
              variant="quiet"
              onClick={() => replace('Close the folder', [], { ...question, ...without })}
            >
              Close the folder
            </Button>
          )}
        </Cluster>
      )}
    </>
  );
}
