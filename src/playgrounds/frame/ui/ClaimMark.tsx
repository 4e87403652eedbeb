import type { ClaimId } from '#core/view';
import marks from 'virtual:touchstone/marks';
import { InlineText } from '#src/components/InlineText.tsx';
import { MarkLink } from '#src/components/MarkLink.tsx';
import { useFrame } from '../context.ts';

export function ClaimMark({ id }: { id: ClaimId }) {
  const { linkTarget } = useFrame();
  return <MarkLink id={id} mark={marks[id] ?? 'unconfirmed'} target={linkTarget} />;
}

/** A sentence from the core, followed by the mark of the claim that it rests on. */
export function Sentence({ text, claim }: { text: string; claim?: ClaimId }) {
  return (
    <>
      <InlineText text={text} />
      {claim && <ClaimMark id={claim} />}
    </>
  );
}
