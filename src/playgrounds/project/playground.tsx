import { code, type ProjectAnswer } from '#core/view';
import type { Playground } from '../frame/index.ts';
import { examples } from './examples.ts';
import { fileNameOf } from './FindingCard.tsx';
import { Inputs } from './Inputs.tsx';
import './project.css';
import { Leading, Rest } from './Result.tsx';
import type { Details, ProjectQuestion } from './types.ts';

export default {
  title: 'Project review',
  examples,
  verdict({ passed, findings }) {
    if (passed) return { tone: 'good', label: 'Passes' };
    return { tone: findings[0]?.severity === 'error' ? 'bad' : 'warn', label: 'Does not pass' };
  },
  describe: ({ files = {} }) => [{ label: 'Files', text: Object.keys(files).join('\n'), language: 'text' }],
  results: ({ findings }) => findings.map((finding) => `${code(fileNameOf(finding))}: ${finding.message}`),
  Inputs,
  Result: Leading,
  Below: Rest,
} satisfies Playground<ProjectQuestion, ProjectAnswer, Details>;
