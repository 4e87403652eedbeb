import type { languages } from 'monaco-editor/editor';
import type { StateStack } from 'shiki/textmate';

type ShikiState = languages.IState & { ruleStack: StateStack };

class LineState implements languages.IState {
  readonly inner: ShikiState;

  constructor(inner: languages.IState) {
    this.inner = inner as ShikiState;
  }

  clone(): LineState {
    return this;
  }

  equals(other: languages.IState): boolean {
    return other instanceof LineState && this.inner.ruleStack.equals(other.inner.ruleStack);
  }
}

/**
 * Monaco stops recolouring at the first line whose state is unchanged. Shiki's states are never equal to each
 * other, so without this every keystroke would recolour the rest of the file.
 */
export function withComparableStates(provider: languages.TokensProvider): languages.TokensProvider {
  return {
    getInitialState: () => new LineState(provider.getInitialState()),
    tokenize(line, state) {
      const { tokens, endState } = provider.tokenize(line, (state as LineState).inner);
      return { tokens, endState: new LineState(endState) };
    },
  };
}
