import { useFrame } from '../context.ts';
import type { Fact } from '../playground.ts';
import { Segmented } from './Choices.tsx';

interface OnSurface {
  headless?: boolean;
  hostApp?: boolean;
}

const LABELS = { terminal: 'Terminal', headless: 'claude -p', app: 'App' };
type Surface = keyof typeof LABELS;

const surfaceOf = ({ headless, hostApp }: OnSurface): Surface =>
  hostApp ? 'app' : headless ? 'headless' : 'terminal';

export function surfaceFacts(question: OnSurface): Fact[] {
  const surface = surfaceOf(question);
  return surface === 'terminal' ? [] : [{ label: 'Runs in', text: LABELS[surface] }];
}

/** Where the session runs. `hasApp` is for a question on which an app differs from `claude -p`. */
export function SurfaceChoice({ hasApp }: { hasApp?: boolean }) {
  const { question, set } = useFrame();
  const surfaces: Surface[] = hasApp ? ['terminal', 'headless', 'app'] : ['terminal', 'headless'];
  return (
    <Segmented
      label="Runs in"
      options={surfaces.map((value) => ({ value, label: LABELS[value] }))}
      value={surfaceOf(question as OnSurface)}
      onChange={(surface) =>
        set([], {
          ...question,
          headless: surface === 'headless' || undefined,
          hostApp: surface === 'app' || undefined,
        })
      }
    />
  );
}
