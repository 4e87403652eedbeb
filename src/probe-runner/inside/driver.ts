// Runs inside the sandbox: reads a scenario on standard input, plays it, and prints the transcript.
import { exec } from 'node:child_process';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Scenario, Step } from '../scenario.ts';
import type { Transcript } from '../transcript.ts';
import { environment, Session, sessionArguments } from './session.ts';
import { latestText, StandIn } from './stand-in.ts';
import { buildWorkspace, collectFiles, DEBUG_LOG, readHookInputs, readIfPresent } from './workspace.ts';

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
  debug: '',
};
const standIn = new StandIn(scenario, transcript);
let session: Session | undefined;

const start = (args: string[], cwd?: string) =>
  (session = new Session(scenario, transcript, standIn, args, cwd));
const current = () => session ?? start(sessionArguments(scenario));
const countEvents = (type: string) => transcript.events.filter((event) => event.type === type).length;

async function poll(condition: () => boolean, timeoutMs: number): Promise<void> {
  const deadline = Date.now() + timeoutMs;
  while (!condition() && Date.now() < deadline) await sleep(200);
}

async function finish(): Promise<void> {
  const ending = session;
  session = undefined;
  ending?.child.stdin.end();
  await ending?.until();
}

async function exchange(message: object, answerType: string): Promise<void> {
  const running = current();
  const before = countEvents(answerType);
  running.send(message);
  await running.until(() => countEvents(answerType) > before);
}

const WATCHED = {
  model: () => transcript.requests.map(latestText),
  events: () => transcript.events.map((event) => JSON.stringify(event)),
  debug: () => readIfPresent(DEBUG_LOG).split('\n'),
  hooks: () =>
    Object.values(readHookInputs(scenario))
      .flat()
      .map((input) => JSON.stringify(input)),
};

async function play(step: Step): Promise<void> {
  if ('replies' in step) standIn.replies = step.replies;
  if ('say' in step) {
    const message = { type: 'user', message: { role: 'user', content: step.say } };
    if (step.wait) await exchange(message, 'result');
    else current().send(message);
  } else if ('control' in step) {
    await exchange(
      { type: 'control_request', request_id: `step-${standIn.step}`, request: step.control },
      'control_response',
    );
  } else if ('waitFor' in step) {
    const seen = () => WATCHED[step.in]().filter((text) => text.includes(step.waitFor)).length >= step.times;
    await poll(seen, step.timeoutMs);
  } else if ('shell' in step) {
    const options = { cwd: scenario.root, env: environment(scenario), shell: '/bin/bash' };
    transcript.shell.push((await promisify(exec)(step.shell, options)).stdout);
  } else if ('signal' in step) {
    const running = current();
    running.child.kill(step.signal);
    await running.until();
  } else if ('restart' in step) {
    await finish();
    start([...sessionArguments(scenario), ...step.restart], step.cwd);
  } else if ('cli' in step) {
    await finish();
    start(step.cli).child.stdin.write(step.stdin);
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
}
// A session with scheduled tasks or background work outlives its input, so it is told to stop.
const last = session;
setTimeout(() => last?.child.kill('SIGTERM'), 10_000);
await finish();

transcript.hooks = readHookInputs(scenario);
transcript.files = collectFiles(scenario);
transcript.debug = readIfPresent(DEBUG_LOG);
process.stdout.write(JSON.stringify(transcript), () => process.exit(0));
