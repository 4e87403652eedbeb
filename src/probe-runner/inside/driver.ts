// Runs inside the sandbox: reads a scenario on standard input, plays it, and prints the transcript.
import { exec } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Scenario, Step } from '../scenario.ts';
import type { Transcript } from '../transcript.ts';
import { tryKeys, type Report } from './key-trials.ts';
import { environment, Session, sessionArguments } from './session.ts';
import { latestText, StandIn } from './stand-in.ts';
import {
  buildWorkspace,
  collectFiles,
  DEBUG_LOG,
  readHookInputs,
  readIfPresent,
  replaceSettings,
} from './workspace.ts';
import type { Terminal } from './terminal.ts';

const scenario = (await json(process.stdin)) as Scenario;
const transcript: Transcript = {
  requests: [],
  calls: [],
  events: [],
  processes: [],
  hooks: {},
  files: {},
  hosts: [],
  shell: [],
  screens: [],
  highlights: [],
  debug: '',
};
const standIn = new StandIn(scenario, transcript, keepScreen);
let session: Session | Terminal | undefined;

const headless = (args: string[], cwd?: string) => new Session(scenario, transcript, standIn, args, cwd);

async function start(more: string[] = [], cwd?: string): Promise<Session | Terminal> {
  const args = [...sessionArguments(scenario), ...more];
  if (scenario.surface !== 'terminal') return (session = headless(args, cwd));
  const record = { step: standIn.step, stdout: '', stderr: '', exitCode: null };
  transcript.processes.push(record);
  // Loaded late, because most runs have no screen.
  const { Terminal } = await import('./terminal.ts');
  return (session = new Terminal(scenario, record, args, cwd));
}

const current = async () => session ?? start();
const screen = () => (session && 'text' in session ? session.text() : '');
function keepScreen(): void {
  transcript.screens.push({ step: standIn.step, text: screen() });
}

const countEvents = (type: string) => transcript.events.filter((event) => event.type === type).length;

async function poll(condition: () => boolean, timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!condition() && Date.now() < deadline) await sleep(200);
}

async function finish(): Promise<void> {
  const ending = session;
  session = undefined;
  await ending?.end();
}

async function exchange(message: object, answerType?: string): Promise<void> {
  const running = await current();
  if (!(running instanceof Session)) throw new Error('Only an app can send a control request');
  const before = answerType && countEvents(answerType);
  running.send(message);
  await running.until(() => !answerType || countEvents(answerType) !== before);
}

async function say(text: string, wait: boolean): Promise<void> {
  const running = await current();
  if (running instanceof Session)
    return exchange({ type: 'user', message: { role: 'user', content: text } }, wait ? 'result' : undefined);
  await running.type(text);
  if (wait) await running.finishTurn(text);
}

async function press(keys: string[]): Promise<void> {
  const running = await current();
  if (running instanceof Session) throw new Error('Keys can be pressed only in the terminal');
  for (const key of keys) await running.press(key);
}

/** The answer is taken out of the transcript, since a trial asks hundreds of times. */
async function askAbout(files: Scenario['settings']): Promise<Report> {
  replaceSettings(scenario, files);
  const request = { subtype: 'get_settings' };
  await exchange({ type: 'control_request', request_id: crypto.randomUUID(), request }, 'control_response');
  const answer = transcript.events.splice(0).find(({ type }) => type === 'control_response');
  const report = (answer?.response as { response?: Report } | undefined)?.response;
  if (!report) throw new Error(`The session did not report its settings for ${JSON.stringify(files)}`);
  for (const record of transcript.processes) record.stdout = '';
  return report;
}

const WATCHED = {
  model: () => transcript.requests.map(latestText),
  events: () => transcript.events.map((event) => JSON.stringify(event)),
  screen: () => screen().split('\n'),
  debug: () => readIfPresent(DEBUG_LOG).split('\n'),
  hooks: () =>
    Object.values(readHookInputs(scenario))
      .flat()
      .map((input) => JSON.stringify(input)),
};

async function play(step: Step): Promise<void> {
  if ('replies' in step && step.replies) standIn.replies = step.replies;
  if ('say' in step) await say(step.say, step.wait);
  else if ('keys' in step) await press(step.keys);
  else if ('control' in step) {
    await exchange(
      { type: 'control_request', request_id: `step-${standIn.step}`, request: step.control },
      'control_response',
    );
  } else if ('tryKeys' in step) {
    if (!scenario.settingsKeys) throw new Error('`tryKeys` needs `settingsKeys`');
    // The session starts with no settings, so that no value can stop it.
    await askAbout({});
    (transcript.keys ??= {})[step.tryKeys] = await tryKeys(step.tryKeys, scenario.settingsKeys, askAbout);
    replaceSettings(scenario, {});
  } else if ('waitFor' in step) {
    const seen = () => WATCHED[step.in]().filter((text) => text.includes(step.waitFor)).length >= step.times;
    if (step.in === 'screen') await current();
    await poll(seen, step.timeoutMs);
  } else if ('shell' in step) {
    const options = { cwd: scenario.root, env: environment(scenario), shell: '/bin/bash' };
    transcript.shell.push((await promisify(exec)(step.shell, options)).stdout);
  } else if ('signal' in step) {
    const running = await current();
    running.child.kill(step.signal);
    await running.until();
  } else if ('restart' in step) {
    await finish();
    await start(step.restart, step.cwd);
  } else if ('cli' in step) {
    await finish();
    session = headless(step.cli);
    session.child.stdin.write(step.stdin);
    await finish();
  } else await sleep(step.sleepMs);
}

buildWorkspace(scenario);
await standIn.listen();
for (const [index, step] of (
  scenario.steps ?? [{ say: 'Go.', replies: scenario.calls, wait: true }]
).entries()) {
  standIn.step = index;
  await play(step);
  keepScreen();
}
// A session with scheduled tasks or background work outlives its input, so it is told to stop.
const last = session;
if (last && 'highlights' in last) transcript.highlights = last.highlights();
setTimeout(() => last?.child.kill('SIGTERM'), 10_000);
// Closing a terminal takes seconds, so that is waited for only where the probe could see it.
const watchesEnd = scenario.collect.length > 0 || scenario.hooks.some(({ event }) => event === 'SessionEnd');
if (scenario.surface !== 'terminal' || watchesEnd) await finish();

transcript.hooks = readHookInputs(scenario);
transcript.files = collectFiles(scenario);
transcript.debug = readIfPresent(DEBUG_LOG);
process.stdout.write(JSON.stringify(transcript), () => process.exit(0));
