// What the answer owes to the release.
import { Fragment } from 'preact';
import { includesRelease, nameOfRange, whenOf, whyNotMeasured } from '#core/versions';
import { InlineText } from '#src/components/InlineText.tsx';
import { useFrame } from './context.ts';
import type { Solved } from './solved.ts';
import { Note } from './ui/Display.tsx';

/** What follows the verdict, such as "since 2.1.349". Nothing if every release gives it. */
export function whenSolved({ asked, answer, detailed, extras: { ranges } }: Solved): string | undefined {
  if (whyNotMeasured(asked.version ?? answer.version))
    return `on ${answer.version}, as ${asked.version} is not measured`;
  const own = ranges.find((range) => includesRelease(range, answer.version));
  return own && asked === detailed && ranges.length > 1 ? whenOf(own) : undefined;
}

/** One line for each different answer. */
export function OtherVersions({ extras }: Solved) {
  const { set } = useFrame();
  const differing = extras.ranges.filter(({ difference }) => difference);
  const texts = [...new Set(differing.map(({ difference = '' }) => difference))];
  return (
    <>
      {texts.map((text) => (
        <Note key={text} tone="info">
          On{' '}
          {differing
            .filter(({ difference }) => difference === text)
            .map((range, index) => (
              <Fragment key={range.from}>
                {index > 0 && ' and '}
                <button
                  type="button"
                  class="pg-place"
                  title={`Show the answer for ${range.to}`}
                  onClick={() => set(['version'], range.to)}
                >
                  {nameOfRange(range)}
                </button>
              </Fragment>
            ))}
          : <InlineText text={text} />
        </Note>
      ))}
    </>
  );
}
