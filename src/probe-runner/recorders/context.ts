import type { Question, Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { ScenarioInput } from '../scenario.ts';
import { markersIn, requestText } from '../transcript.ts';
import { treeOf, type TreeFields } from './tree.ts';

interface Call {
  tool: string;
  input?: Record<string, unknown>;
}

type ContextQuestion = Question &
  TreeFields &
  Pick<ScenarioInput, 'cwd' | 'root' | 'home'> & {
    additionalDirectories?: string[];
    /** An instruction file is known by the first marker in its text. */
    files: Record<string, string>;
    outsideImportsApproved?: boolean;
    calls?: Call[];
  };

/** Gives the files distinct modification times, in the order in which they are listed. */
function ageFiles(paths: string[]): string {
  const quoted = (path: string) => `'${path.replaceAll("'", String.raw`'\''`)}'`;
  return paths.map((path, index) => `touch -d @${1_700_000_000 + index} ${quoted(path)}`).join('\n');
}

function stepsFor(calls: Call[], paths: string[]): ScenarioInput['steps'] {
  const turns: Call[][] = [[]];
  for (const call of calls) {
    if (call.tool === '/compact') turns.push([]);
    else turns.at(-1)?.push(call);
  }
  const compact = { say: '/compact', replies: [{ text: '<summary>Nothing yet.</summary>' }] };
  return turns.flatMap((replies, index) => [
    ...(index > 0 ? [compact] : turns.length > 1 ? [{ shell: ageFiles(paths) }] : []),
    { say: 'Go.', replies },
  ]);
}

async function recordOne(question: ContextQuestion, cli: Cli): Promise<Recorded> {
  const { cwd, home, root = '/srv/app', calls = [], outsideImportsApproved = false } = question;
  const { symlinks = {}, additionalDirectories = [] } = question;
  const unlisted = calls
    .flatMap(({ tool, input }) => (tool === 'Read' ? [String(input?.file_path)] : []))
    .filter(
      (path) =>
        !(path in question.files) && !Object.keys(symlinks).some((link) => `${path}/`.startsWith(`${link}/`)),
    );
  const files = { ...Object.fromEntries(unlisted.map((path) => [path, 'a\n'])), ...question.files };
  const project = {
    hasTrustDialogAccepted: true,
    hasClaudeMdExternalIncludesApproved: outsideImportsApproved,
    // The terminal asks about such imports unless it has done so before.
    hasClaudeMdExternalIncludesWarningShown: true,
  };
  const { requests } = await cli.run({
    ...{ cwd, home, root },
    files: {
      ...Object.fromEntries(additionalDirectories.map((folder) => [folder, { directory: true } as const])),
      ...treeOf({ files, symlinks }),
    },
    args: [
      '--allowedTools',
      'Edit,Write',
      ...additionalDirectories.flatMap((folder) => ['--add-dir', folder]),
    ],
    state: { projects: { [root]: project } },
    mode: 'default',
    prompts: 'allow',
    steps: stepsFor(calls, Object.keys(files)),
  });
  const texts = requests.filter(({ thread }) => thread === 'main').map(requestText);
  if (texts.length === 0) return { skipped: 'the CLI sent no request' };
  const pathOf = new Map(Object.entries(files).map(([path, text]) => [markersIn(text)[0], path]));
  const filesIn = (text = '') => markersIn(text).flatMap((marker) => pathOf.get(marker) ?? []);
  const loaded = filesIn(texts.join('\n'));
  const compacts = calls.some(({ tool }) => tool === '/compact');
  return { observed: compacts ? { loaded, inContext: filesIn(texts.at(-1)) } : { loaded } };
}

export function record(questions: ContextQuestion[], cli: Cli): Promise<Recorded[]> {
  return Promise.all(questions.map((question) => recordOne(question, cli)));
}
