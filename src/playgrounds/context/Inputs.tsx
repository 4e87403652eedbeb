import { folderOf, foldersDownTo, isWithin, placesOf } from '#core/view';
import {
  Checkbox,
  Diagnostics,
  Disclosure,
  LinksField,
  ListField,
  Row,
  TextField,
  useDiagnostics,
} from '../frame/index.ts';
import { Calls } from './Calls.tsx';
import { Files } from './Files.tsx';
import type { ContextView } from './types.ts';

export function Inputs(view: ContextView) {
  const { question, compact } = view;
  const { root, home } = placesOf(question);
  const folders = Object.keys(question.files ?? {}).flatMap((path) =>
    path.endsWith('/.git')
      ? folderOf(path)
      : foldersDownTo(folderOf(path)).filter((folder) => isWithin(folder, root) && !folder.includes('/.')),
  );
  const aboutWholeLists = useDiagnostics([]).filter(
    ({ field }) => field.length === 1 && (field[0] === 'files' || field[0] === 'calls'),
  );
  return (
    <>
      <Files {...view} />
      <Diagnostics items={aboutWholeLists} />
      <TextField
        label="Working directory"
        field={['cwd']}
        optional
        placeholder={root}
        suggestions={[...new Set([root, ...folders])].sort()}
      />
      {(!compact || Boolean(question.calls?.length)) && <Calls question={question} />}
      {!compact && (
        <Disclosure
          title="More"
          open={Boolean(
            question.outsideImportsApproved ?? question.symlinks ?? question.additionalDirectories,
          )}
        >
          <Checkbox
            label="Imports from outside the working directory are approved"
            field={['outsideImportsApproved']}
          />
          <ListField label="--add-dir" field={['additionalDirectories']} placeholder="One path a line" />
          <LinksField />
          <Row>
            <TextField label="Repository root" field={['root']} optional placeholder={root} />
            <TextField label="Home" field={['home']} optional placeholder={home} />
          </Row>
        </Disclosure>
      )}
    </>
  );
}
