import { code, type Call, type Draft, type Explanation, type Step } from '../base/index.ts';
import { unreadSteps } from '../settings/index.ts';
import { instructionDiagnostics } from './checks.ts';
import { explainNotLoaded, type NotLoaded } from './not-loaded.ts';
import { COMPACT, isRule, ownerOf, shortPath } from './paths.ts';
import type { ContextQuestion } from './question.ts';
import type { Found } from './search.ts';
import { Session, type Outcome } from './session.ts';
import { Workspace } from './workspace.ts';

export interface LoadedFile extends Omit<Found, 'content'> {
  /** A rough figure: one token for every four characters. */
  estimatedTokens: number;
}

/** The launch, or one of the question's calls. */
export interface ContextStep {
  label: string;
  note: Step;
  /** What this step sends to the model. After `/compact`, that is everything in context. */
  joined: LoadedFile[];
  /** What was in context before this step, and is no longer. */
  left: string[];
}

export interface ContextAnswer extends Explanation {
  /** Every instruction file that reached the model, in the order of first arrival. */
  loaded: string[];
  /** Those that are still there after the last step, in order. */
  inContext: string[];
  steps: ContextStep[];
  notLoaded: NotLoaded[];
  /** The path of shared settings at the top of the repository that are not read from where the session started. */
  unreadSettings?: string;
}

const CHARACTERS_PER_TOKEN = 4;

function measured({ content, importedBy, ...file }: Found): LoadedFile {
  const estimatedTokens = Math.ceil(content.length / CHARACTERS_PER_TOKEN);
  return { ...file, ...(importedBy && { importedBy }), estimatedTokens };
}

function labelOf({ tool, input }: Call, workspace: Workspace): string {
  const { file_path: path, command } = input;
  if (typeof command === 'string') return `${tool} ${code(command, 60)}`;
  return typeof path === 'string' ? `${tool} ${code(shortPath(path, workspace), 60)}` : code(tool);
}

function play(workspace: Workspace, session: Session, calls: Call[]): ContextStep[] {
  const step = (label: string, act: () => Outcome): ContextStep => {
    const before = [...session.context.keys()];
    const { joined, note } = act();
    return {
      label,
      note,
      joined: joined.map(measured),
      left: before.filter((path) => !session.context.has(path)),
    };
  };
  return [
    step('Launch', () => session.start()),
    ...calls.map((call, index) =>
      step(labelOf(call, workspace), () =>
        call.tool === COMPACT ? session.compact() : session.call(call, ['calls', index]),
      ),
    ),
  ];
}

function summarise(atLaunch: number, later: number, left: number, notLoaded: NotLoaded[]): string {
  const waiting = notLoaded.filter(({ waits }) => waits).length;
  const missing = notLoaded.filter(({ expected }) => expected).length - waiting;
  const first = ['No instruction file loads', 'One instruction file loads'][atLaunch];
  const clauses = [
    `${first ?? `${atLaunch} instruction files load`} at launch`,
    later > 0 && `${later} ${later === 1 ? 'joins' : 'join'} later`,
    left > 0 && `${left} ${left === 1 ? 'is' : 'are'} gone after \`/compact\``,
    waiting > 0 && `${waiting} ${waiting === 1 ? 'waits' : 'wait'} for a file to be used`,
    missing > 0 && `${missing} never ${missing === 1 ? 'loads' : 'load'}`,
  ].filter(Boolean);
  return `${clauses.join(', ').replace(/, ([^,]*)$/, ' and $1')}.`;
}

/** Rules that one step finds in one folder come in the file system's order, which no question can fix. */
function dependsOnListing({ joined }: ContextStep): boolean {
  const folders = joined.filter(({ path }) => isRule(path)).map(({ path }) => ownerOf(path));
  return new Set(folders).size < folders.length;
}

export function answerContext(question: ContextQuestion): Draft<ContextAnswer> {
  const workspace = new Workspace(question);
  const session = new Session(workspace);
  const steps = play(workspace, session, question.calls);
  const loaded = new Set(steps.flatMap(({ joined }) => joined.map(({ path }) => path)));
  const notLoaded = explainNotLoaded(workspace, loaded, session.claudeMd);
  if (steps.some(dependsOnListing)) {
    const text =
      'Rules in one folder load in the order that your file system lists them, so theirs may differ.';
    workspace.caveat({ text, claim: 'rules-load-in-listing-order' });
  }
  const settings = [...workspace.settings.values()];
  const atLaunch = steps[0]?.joined.length ?? 0;
  return {
    summary: summarise(atLaunch, loaded.size - atLaunch, loaded.size - session.context.size, notLoaded),
    unreadSettings: workspace.unreadSettings,
    loaded: [...loaded],
    inContext: [...session.context.keys()],
    steps,
    notLoaded,
    trace: [
      ...unreadSteps(workspace.unreadSettings),
      ...settings.flatMap(({ ignored }) => ignored ?? []),
      ...steps.map(({ label, note }) => ({ ...note, text: `${label}: ${note.text}` })),
    ],
    caveats: [...workspace.caveats.values()],
    diagnostics: [
      ...settings.flatMap(({ diagnostics }) => diagnostics),
      ...instructionDiagnostics(workspace, loaded),
    ],
  };
}
