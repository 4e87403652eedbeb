import path from 'node:path';
import type { Question, Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { ScenarioInput } from '../scenario.ts';
import { requestText, type Transcript } from '../transcript.ts';
import { treeOf } from './tree.ts';

type SkillsQuestion = Question & {
  files?: Record<string, string>;
  symlinks?: Record<string, string>;
  cwd?: string;
  additionalDirectories?: string[];
  contextWindow?: number;
  model?: string;
  characterBudget?: number;
  usage?: Record<string, { count: number; daysAgo?: number }>;
  mcpTools?: string[];
  runInBackground?: boolean;
};

const SETTINGS = [
  'skillListingBudgetFraction',
  'skillListingMaxDescChars',
  'skillOverrides',
  'disableBundledSkills',
];
const DAY_MS = 86_400_000;

export async function record(questions: SkillsQuestion[], cli: Cli): Promise<Recorded[]> {
  const builtInLines = listingOf(await cli.run({}));
  return Promise.all(
    questions.map(async (question) => {
      const transcript = await cli.run(scenarioFor(question));
      const builtIn = builtInCommands(transcript);
      const typeable = initList(transcript, 'slash_commands');
      return {
        observed: {
          listing: listingOf(transcript).map((line) => withoutProse(line, builtInLines)),
          commands: typeable.filter((name) => !builtIn.has(name)).sort(),
          subagents: subagentsOf(transcript, question),
        },
      };
    }),
  );
}

const agentPaths = ({ files = {} }: SkillsQuestion) =>
  Object.keys(files).filter((file) => file.includes('/agents/'));
const pluginOf = (file: string) => /^plugins\/([^/]+)\//.exec(file)?.[1];

/** Every name that a subagent file could have. All are launched; the CLI says which exist. */
function candidateNames(question: SkillsQuestion): string[] {
  const names = agentPaths(question).flatMap((file) => {
    const written = [...(question.files?.[file] ?? '').matchAll(/^name: *["']?([^"'\r\n]+)/gm)].map(
      (match) => match[1],
    );
    const plugin = pluginOf(file);
    const prefix = plugin ? [plugin, ...file.split('/').slice(3, -1)] : [];
    return [...written, ...(plugin ? [path.basename(file, '.md')] : [])].map((name) =>
      [...prefix, name].join(':'),
    );
  });
  return [...new Set(names)].sort();
}

function scenarioFor(question: SkillsQuestion): ScenarioInput {
  const { files = {}, contextWindow = 1_000_000, characterBudget, usage = {}, mcpTools = [] } = question;
  const added = question.additionalDirectories ?? [];
  const model = question.model ?? 'claude-opus-5';
  const plugins = new Set(Object.keys(files).flatMap((file) => pluginOf(file) ?? []));
  // A marker at the end of each subagent's prompt shows which file won.
  const marked = agentPaths(question).map(
    (file, index) => [file, `${files[file]}\nMK_FILE_${index}`] as const,
  );
  const used = Object.entries(usage).map(
    ([name, { count, daysAgo = 0 }]) =>
      [name, { usageCount: count, lastUsedAt: Date.now() - daysAgo * DAY_MS }] as const,
  );
  const mcp: Record<string, string[]> = {};
  for (const [, server = '', tool = ''] of mcpTools.map((name) => name.split('__')))
    (mcp[server] ??= []).push(tool);
  const launches = candidateNames(question).map((name) => ({
    tool: 'Agent',
    input: {
      subagent_type: name,
      description: 'Work',
      prompt: `<${name}>`,
      run_in_background: question.runInBackground ?? false,
    },
  }));
  return {
    cwd: question.cwd,
    files: {
      ...Object.fromEntries(added.map((folder) => [folder, { directory: true } as const])),
      ...treeOf({ files: { ...files, ...Object.fromEntries(marked) }, symlinks: question.symlinks }),
    },
    settings: { user: Object.fromEntries(SETTINGS.map((key) => [key, question[key]])) },
    state: { skillUsage: Object.fromEntries(used) },
    mcp,
    mode: 'default',
    args: [
      ...['--model', contextWindow > 200_000 ? `${model}[1m]` : model],
      ...[...plugins].flatMap((plugin) => ['--plugin-dir', `/srv/app/plugins/${plugin}`]),
      ...added.flatMap((folder) => ['--add-dir', folder]),
    ],
    env: {
      CLAUDE_CODE_DISABLE_1M_CONTEXT: contextWindow > 200_000 ? null : '1',
      SLASH_COMMAND_TOOL_CHAR_BUDGET: characterBudget?.toString() ?? null,
    },
    steps: [{ control: { subtype: 'initialize' } }, { say: 'Go.', replies: launches }],
    timeoutMs: 300_000,
  };
}

function initList({ events }: Transcript, field: string): string[] {
  return events.find((event) => event.subtype === 'init')?.[field] as string[];
}

/** The CLI marks the description of every command that came from a file with its scope or plugin. */
function builtInCommands({ events }: Transcript): Set<string> {
  const { response } = events.find((event) => event.type === 'control_response')?.response as {
    response: { commands: { name: string; description: string }[] };
  };
  const isFromFile = ({ name, description }: (typeof response.commands)[number]) =>
    name.includes(':') || / \((?:managed|user|project)\)$/.test(description);
  return new Set(response.commands.filter((command) => !isFromFile(command)).map(({ name }) => name));
}

function listingOf({ requests: [first] }: Transcript): string[] {
  const text = first ? requestText(first) : '';
  const [, section = ''] =
    /with the Skill tool:\n(\n.*?)(?:\n\n(?:<total_tokens>|Today)|\n<\/system-reminder>|$)/s.exec(text) ?? [];
  return section.split(/\n(?=- [\w.:-]+(?: \(\S+\))?(?:: |\n|$))/).slice(1);
}

/** Keeps only the size of a built-in skill's description, which a run without files shows in full. */
function withoutProse(line: string, builtInLines: string[]): string {
  const [, name, description] = /^- (\S+): (.*)$/s.exec(line) ?? [];
  const isBuiltIn = builtInLines.some((builtIn) => builtIn.startsWith(line.slice(0, 40)));
  return description && isBuiltIn ? `- ${name}: [${description.length} characters]` : line;
}

function subagentsOf(transcript: Transcript, question: SkillsQuestion): object[] {
  const offered = initList(transcript, 'agents');
  return candidateNames(question).flatMap((name): object[] => {
    if (!offered.includes(name)) return [];
    const request = transcript.requests.find(
      ({ thread, messages }) => thread !== 'main' && messages[0]?.text.includes(`<${name}>`),
    );
    if (!request) return [{ name, path: null, tools: null }];
    const file = /MK_FILE_(\d+)/.exec(request.system)?.[1];
    // Without a marker, the built-in subagent of this name ran.
    if (file === undefined) return [];
    return [
      {
        name,
        path: agentPaths(question)[Number(file)],
        tools: request.tools.map((tool) => tool.name).sort(),
      },
    ];
  });
}
