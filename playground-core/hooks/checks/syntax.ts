// Output that was meant as one JSON object on stdout, and is not read as one.
import {
  isObject,
  jsonErrorIn,
  merged,
  nearestName,
  refuseOverLimits,
  spansIn,
  type JsonObject,
} from '../../base/index.ts';
import type { HookRun, OutputProblem } from '../effects.ts';
import { intentOf } from '../intent.ts';
import { readLooseObject } from '../loose-json.ts';
import { isAnswer, parseObject, printed } from '../stdout.ts';
import { outputProblem } from './output-codes.ts';

type Check = (run: HookRun) => OutputProblem | undefined;

const MOST_LINES = 20;
const TELLING_KEYS = ['hookSpecificOutput', 'additionalContext', 'systemMessage', 'stopReason'];

/** Whether an object seems written for Claude Code, even with none of its fields right. */
function isMeantAsAnswer(json: JsonObject): boolean {
  return (
    isAnswer(json) ||
    Boolean(intentOf(json)) ||
    Object.keys(json).some((key) => nearestName(key, TELLING_KEYS))
  );
}

/** The answer in a text, and what stands around it. Several objects, one a line, make one if they agree. */
export function answerIn(text: string): { json?: JsonObject; around: string; start: number } | undefined {
  const end = text.lastIndexOf('}') + 1;
  refuseOverLimits(text.slice(text.indexOf('{'), end), ['stdout']);
  const lines = text
    .trim()
    .split('\n', MOST_LINES + 1)
    .filter((line) => line.trim());
  const objects = lines.map(parseObject).filter(isObject);
  if (objects.length > 1 && objects.some(isMeantAsAnswer) && lines.length <= MOST_LINES) {
    const json = objects.reduce<unknown>((all, next) => all && merged(all, next), {});
    const around = lines.filter((line) => !parseObject(line)).join('\n');
    return { json: isObject(json) ? json : undefined, around, start: 0 };
  }
  for (const read of [parseObject, readLooseObject]) {
    for (const start of [text.indexOf('{'), text.indexOf('\n{') + 1]) {
      const json = read(text.slice(start, end));
      const around = [text.slice(0, start).trim(), text.slice(end).trim()].filter(Boolean).join('\n');
      if (json && isMeantAsAnswer(json))
        return { json, around, start: text.slice(0, start).trim() ? 0 : end };
    }
  }
  return undefined;
}

const joined = (...texts: string[]) => texts.filter((text) => text.trim()).join('\n');

const malformed: Check = ({ read, stdout }) => {
  const isUnclosed = read.as === 'text' && /^\s*\{\s*["'“]/.test(stdout) && !stdout.trimEnd().endsWith('}');
  if (read.as !== 'malformed' && !isUnclosed) return undefined;
  refuseOverLimits(stdout, ['stdout']);
  const { cause, start, end } = jsonErrorIn(stdout);
  const json = readLooseObject(stdout);
  return outputProblem({
    code: 'output-malformed',
    message: `This is not valid JSON, as it has ${cause}, so none of its fields count. Build it with \`jq -n\` or a JSON library.`,
    span: spansIn(stdout)(start, end),
    repair: () => (json && isMeantAsAnswer(json) ? printed(json) : undefined),
  });
};

const strayText: Check = ({ read, stdout, stderr }) => {
  const found = read.as === 'text' || read.as === 'malformed' ? answerIn(stdout) : undefined;
  const isOneObject = found?.start !== 0 && !found?.around;
  if (!found || isOneObject || (!stdout.trimEnd().endsWith('}') && readLooseObject(stdout))) return undefined;
  return outputProblem({
    code: 'output-stray-text',
    message:
      'Stdout must hold one JSON object and nothing else. A banner or a second object hides all of it. Send other text to stderr, with `>&2`.',
    span: spansIn(stdout)(found.start, found.start + 1),
    repair: () => found.json && { ...printed(found.json), stderr: joined(found.around, stderr) },
  });
};

/** On exit 2, stderr is the message, and JSON there blocks as well as any text does. */
const answerOnStderr: Check = ({ read, exitCode, stdout, stderr }) => {
  const found = exitCode !== 2 && (read.as === 'empty' || read.as === 'text') ? answerIn(stderr) : undefined;
  if (!found) return undefined;
  return outputProblem({
    field: ['stderr'],
    code: 'output-json-on-stderr',
    message: 'JSON is read only from stdout, so none of these fields count. Take away the `>&2`.',
    repair: () => found.json && { ...printed(found.json), stderr: joined(stdout, found.around) },
  });
};

export const SYNTAX_CHECKS = [strayText, malformed, answerOnStderr];
