import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Scenario, Text } from '../scenario.ts';
import type { Transcript } from '../transcript.ts';
import { PERSON_HOOK, personSettings } from './person.ts';

export const STUBS = '/probe/bin';
export const DEBUG_LOG = '/probe/debug.log';
export const MCP_CONFIG = '/probe/mcp.json';
export const FLAG_SETTINGS = '/probe/settings.json';
const HOOKS = '/probe/hooks';

const ONBOARDED = {
  hasCompletedOnboarding: true,
  bypassPermissionsModeAccepted: true,
  customApiKeyResponses: { approved: ['placeholder'] },
};
const SETTINGS_FILES = {
  managed: '/etc/claude-code/managed-settings.json',
  user: '~/.claude/settings.json',
  project: '.claude/settings.json',
  local: '.claude/settings.local.json',
  flag: FLAG_SETTINGS,
};

export function resolvePath(scenario: Scenario, name: string): string {
  return name.startsWith('~/') ? path.join(scenario.home, name.slice(2)) : path.resolve(scenario.root, name);
}

function expandText(text: Text): string {
  if (typeof text === 'string') return text;
  return text.map((piece) => (typeof piece === 'string' ? piece : piece.repeat.repeat(piece.times))).join('');
}

function write(target: string, content: string | Buffer, mode = 0o644): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  fs.writeFileSync(target, content, { mode });
}

function writeFile(target: string, file: Scenario['files'][string]): void {
  if (typeof file === 'string' || Array.isArray(file)) write(target, expandText(file));
  else if ('script' in file) write(target, file.script, 0o755);
  else if ('base64' in file) write(target, Buffer.from(file.base64, 'base64'));
  else if ('directory' in file) fs.mkdirSync(target, { recursive: true });
  else if ('symlink' in file) {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.symlinkSync(file.symlink, target);
  } else write(target, JSON.stringify(file.json));
}

function writeHook(hook: Scenario['hooks'][number], index: number): string {
  const stem = `${HOOKS}/${index}`;
  write(`${stem}.out`, hook.json ? JSON.stringify(hook.json) : expandText(hook.stdout ?? ''));
  write(`${stem}.err`, expandText(hook.stderr ?? ''));
  const body = hook.script ?? `cat ${stem}.out; cat ${stem}.err >&2; exit ${hook.exitCode}`;
  write(
    `${stem}.sh`,
    `#!/bin/bash\nPATH=/usr/bin:$PATH\nINPUT=$(cat)\nprintf '%s\\n' "$INPUT" >> ${stem}.log\n${body}\n`,
    0o755,
  );
  return `${stem}.sh`;
}

function writeSettings(scenario: Scenario): void {
  const settings: Partial<Record<keyof typeof SETTINGS_FILES, Scenario['settings']['user']>> = {
    ...structuredClone(scenario.settings),
    ...(scenario.surface === 'terminal' && { flag: personSettings(scenario) }),
  };
  scenario.hooks.forEach((hook, index) => {
    const file = (settings[hook.scope] ??= {});
    if (typeof file === 'string')
      throw new Error(`A hook cannot be added to the raw text of ${hook.scope} settings`);
    const events = (file.hooks ??= {}) as Record<string, unknown[]>;
    const handler = { type: 'command', command: writeHook(hook, index), ...hook.handler };
    (events[hook.event] ??= []).push({ matcher: hook.matcher, hooks: [handler] });
  });
  for (const [scope, file] of Object.entries(settings)) {
    const target = resolvePath(scenario, SETTINGS_FILES[scope as keyof typeof SETTINGS_FILES]);
    write(target, typeof file === 'string' ? file : JSON.stringify(file));
  }
}

/** Leaves only these of the four settings files, while a session runs. */
export function replaceSettings(scenario: Scenario, files: Scenario['settings']): void {
  for (const scope of ['managed', 'user', 'project', 'local'] as const) {
    const target = resolvePath(scenario, SETTINGS_FILES[scope]);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (files[scope]) fs.writeFileSync(target, JSON.stringify(files[scope]));
    else fs.rmSync(target, { force: true });
  }
}

export function buildWorkspace(scenario: Scenario): void {
  const { home, root } = scenario;
  for (const folder of [home, root, resolvePath(scenario, scenario.cwd ?? '.'), STUBS])
    fs.mkdirSync(folder, { recursive: true });
  write('/etc/passwd', `dev:x:1000:1000::${home}:/bin/bash\n`);
  write('/etc/hosts', '127.0.0.1 localhost\n');
  write(`${home}/.gitconfig`, '[user]\nname = dev\nemail = dev@localhost\n[init]\ndefaultBranch = main\n');
  if (scenario.git) execFileSync('/usr/bin/git', ['init', '-q', root], { env: { HOME: home } });
  const projects = { [root]: { hasTrustDialogAccepted: scenario.trusted } };
  write(
    `${home}/.claude.json`,
    JSON.stringify({ projects, ...(scenario.surface === 'terminal' && ONBOARDED), ...scenario.state }),
  );
  for (const program of scenario.programs) write(`${STUBS}/${program}`, '#!/bin/sh\n', 0o755);
  const servers = Object.entries(scenario.mcp).map(([name, tools]) => [
    name,
    { command: process.execPath, args: ['/opt/probe/mcp-server.js', ...tools] },
  ]);
  write(MCP_CONFIG, JSON.stringify({ mcpServers: Object.fromEntries(servers) as unknown }));
  write(PERSON_HOOK.file, PERSON_HOOK.script, 0o755);
  writeSettings(scenario);
  for (const [name, file] of Object.entries(scenario.files)) writeFile(resolvePath(scenario, name), file);
}

export function readIfPresent(file: string): string {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
}

export function readHookInputs(scenario: Scenario): Transcript['hooks'] {
  const inputs: Transcript['hooks'] = {};
  scenario.hooks.forEach((hook, index) => {
    // The last piece is empty, or a line that a hook is still writing.
    const lines = readIfPresent(`${HOOKS}/${index}.log`).split('\n').slice(0, -1);
    (inputs[hook.name ?? hook.event] ??= []).push(
      ...lines.map((line) => JSON.parse(line) as Record<string, unknown>),
    );
  });
  return inputs;
}

export function collectFiles(scenario: Scenario): Transcript['files'] {
  const files: Transcript['files'] = {};
  for (const name of scenario.collect) {
    const target = resolvePath(scenario, name);
    const stat = fs.statSync(target, { throwIfNoEntry: false });
    if (stat?.isDirectory())
      files[name] = fs.readdirSync(target, { recursive: true, encoding: 'utf8' }).sort();
    else if (stat) files[name] = fs.readFileSync(target, 'utf8');
  }
  return files;
}
