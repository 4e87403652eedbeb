import type { PermissionAnswer } from '#core/view';
import { CallInput, type Playground } from '../frame/index.ts';
import { ProjectFolder } from './ProjectFolder.tsx';
import { headline } from './decisions.ts';
import { describe } from './describe.ts';
import { examples } from './examples.ts';
import type { Details, TesterQuestion } from './question.ts';
import { Result } from './Result.tsx';
import { SessionInputs } from './SessionInputs.tsx';
import { Settings } from './Settings.tsx';
import './tester.css';
import { WholeFile } from './WholeFile.tsx';

export default {
  title: 'Permission rule tester',
  examples,
  empty: { kind: 'permission', call: { tool: 'Bash', input: { command: '' } } },
  verdict: headline,
  quick: () => import('./quick.ts'),
  describe,
  Inputs: (view) => (
    <>
      <CallInput field={['call']} />
      <Settings {...view} />
      <ProjectFolder {...view} />
      <SessionInputs {...view} />
    </>
  ),
  Result,
  Below: WholeFile,
} satisfies Playground<TesterQuestion, PermissionAnswer, Details>;
