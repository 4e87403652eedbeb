import { code, placesOf } from '#core/view';
import { subjectOf, type Playground } from '../frame/index.ts';
import './context.css';
import { examples } from './examples.ts';
import { Inputs } from './Inputs.tsx';
import { Result } from './Result.tsx';
import type { ContextAnswer, ContextQuestion } from './types.ts';

export default {
  title: 'Context explorer',
  examples,
  empty: { kind: 'context', files: {} },
  verdict({ inContext, notLoaded, diagnostics }) {
    const hasMistake = diagnostics.some(({ severity }) => severity !== 'info');
    const isIncomplete = notLoaded.some(({ expected, waits }) => expected && !waits);
    const label = `${inContext.length || 'No'} ${inContext.length === 1 ? 'file' : 'files'} in context`;
    return { label, tone: hasMistake ? 'warn' : isIncomplete ? 'info' : 'good' };
  },
  describe: (question) => [
    { label: 'Working directory', text: placesOf(question).cwd },
    { label: 'Files', text: Object.keys(question.files ?? {}).join('\n'), language: 'text' },
    ...(question.calls ?? []).map((call, index) => ({
      label: `Step ${index + 1}`,
      text: `${call.tool} ${subjectOf(call)}`.trim(),
    })),
  ],
  results: ({ inContext, notLoaded }) => [
    ...inContext.map((path) => `${code(path)} is in context.`),
    ...notLoaded
      .filter(({ expected }) => expected)
      .map(({ path, reason }) => `${code(path)} is not. ${reason.text}`),
  ],
  Inputs,
  Result,
} satisfies Playground<ContextQuestion, ContextAnswer>;
