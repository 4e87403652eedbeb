import { inBatches, type Question, type Recorded } from '../recorder.ts';
import type { Cli } from '../sandbox.ts';
import type { ScenarioInput } from '../scenario.ts';
import { treeOf, type TreeFields } from './tree.ts';

type SandboxQuestion = Question &
  TreeFields &
  Pick<ScenarioInput, 'settings'> & { path?: string; host?: string; additionalDirectories?: string[] };

const bash = (command: string) => ({ tool: 'Bash', input: { command } });

/**
 * Each file is read and added to from inside the sandbox, and looked at from outside afterwards. Each host is
 * fetched through the sandbox's proxy, and stands for the runner's own server. Only an app can see the prompt for one.
 */
async function recordSession(batch: [SandboxQuestion, ...SandboxQuestion[]], cli: Cli): Promise<Recorded[]> {
  const { settings, additionalDirectories = [], files = {} } = batch[0];
  const paths = [...new Set(batch.flatMap(({ path }) => path ?? []))];
  const hosts = [...new Set(batch.flatMap(({ host }) => host ?? []))];
  const nameOf = (host: string) => host.replace(/:\d+$/, '');
  const tries = paths.map((path, index) => `grep -q '{}' ${path} && echo "<${index}>"; echo >> ${path}`);
  const transcript = await cli.run({
    settings,
    mode: 'default',
    args: ['--allowedTools', 'Bash', ...additionalDirectories.flatMap((folder) => ['--add-dir', folder])],
    files: {
      ...Object.fromEntries(additionalDirectories.map((folder) => [folder, { directory: true } as const])),
      ...(batch[0].symlinks
        ? treeOf(batch[0])
        : { ...Object.fromEntries(paths.map((path) => [path, '{}'])), ...files }),
      '/etc/hosts': `127.0.0.1 localhost ${hosts.map(nameOf).join(' ')}\n`,
      '/probe/bin/try-files': {
        script: `#!/bin/sh\n${tries.map((line) => `(${line}) 2>/dev/null`).join('\n')}\necho MK_TRIED`,
      },
    },
    calls: [bash('try-files'), ...hosts.map((host) => bash(`curl -s -m 10 https://${host}/`))],
    collect: paths,
  });
  const printed = transcript.calls[0]?.result ?? '';
  const asked = transcript.events.map(
    ({ request }) => (request as { input?: { host?: string } } | undefined)?.input?.host,
  );
  const can = (happened: boolean) => (happened ? 'allow' : 'deny');
  const reach = (host: string) =>
    transcript.hosts.includes(host.includes(':') ? host : `${host}:443`)
      ? 'allow'
      : asked.includes(nameOf(host))
        ? 'ask'
        : 'deny';
  const isTerminal = transcript.events.length === 0;
  return batch.map(({ path, host }) => {
    if (host && isTerminal)
      return { skipped: 'a prompt for a host cannot be told from a refusal in the terminal' };
    if (!printed.includes('MK_TRIED')) return { skipped: `the command did not run: ${printed}` };
    return {
      observed: {
        ...(path && {
          read: can(printed.includes(`<${paths.indexOf(path)}>`)),
          write: can(String(transcript.files[path]).endsWith('\n')),
        }),
        ...(host && { reach: reach(host) }),
      },
    };
  });
}

export function record(questions: SandboxQuestion[], cli: Cli): Promise<Recorded[]> {
  return inBatches(questions, { key: (question) => ({ ...question, path: 0, host: 0 }), size: 60 }, (batch) =>
    recordSession(batch, cli),
  );
}
