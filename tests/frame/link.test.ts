import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#core';
import { decodeLink, encodeLink, isLink, LinkError } from '#src/playgrounds/frame/share/link.ts';
import { runs } from '../runs.ts';

const RUNS = runs(200, 5);
const linkTo = (json) => `#v1.${deflateSync(json).toString('base64url')}.end`;
const shared = {
  playground: 'permissions',
  question: { kind: 'permission', settings: { project: '{"permissions":{"deny":["Bash(git push *)"]}}' } },
};

describe('a share link', () => {
  test('gives back any question that was put in', () => {
    const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\uFEFF{}', 'a\r\nb', '\ud800'));
    return fc.assert(
      fc.asyncProperty(fc.jsonValue({ maxDepth: 4 }), anyText, async (value, text) => {
        const sent = { playground: 'any', question: { kind: 'any', value, text } };
        const fragment = await encodeLink(sent);
        expect(fragment).toMatch(/^#v1\.[\w-]+\.end$/);
        expect(JSON.stringify(await decodeLink(fragment))).toBe(JSON.stringify(sent));
      }),
      RUNS,
    );
  });

  test('never opens as another question when a character is changed or the end is lost', async () => {
    const fragment = await encodeLink(shared);
    for (let at = '#v1.'.length; at < fragment.length; at++) {
      const changed = fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1);
      for (const damaged of [changed, fragment.slice(0, at)]) {
        const outcome = await decodeLink(damaged).catch((error) => error);
        if (!(outcome instanceof LinkError)) expect(outcome).toEqual(shared);
      }
    }
  });

  test('is refused with a message whatever the fragment holds', () =>
    fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), (data) =>
        expect(decodeLink(`#v1.${data}`))
          .rejects.toThrow(/damaged/)
          .then(() => true),
      ),
      RUNS,
    ));

  test.each([
    ['text that is not JSON', '{'],
    ['null', 'null'],
    ['no question', '{"playground":"permissions"}'],
    ['a question without a kind', '{"playground":"permissions","question":[]}'],
    [
      'endless nesting',
      `{"playground":"a","question":{"kind":"a","b":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`,
    ],
  ])('that holds %s is damaged', (_, json) => expect(decodeLink(linkTo(json))).rejects.toThrow(/damaged/));

  test('holds up to the limit, and is neither made nor opened past it', async () => {
    const sized = (bytes) => {
      const empty = JSON.stringify({ playground: 'a', question: { kind: '' } });
      return { playground: 'a', question: { kind: 'x'.repeat(bytes - empty.length) } };
    };
    const [largest, tooLarge] = [sized(LIMITS.linkBytes), sized(LIMITS.linkBytes + 1)];
    expect(await decodeLink(await encodeLink(largest))).toEqual(largest);
    await expect(encodeLink(tooLarge)).rejects.toThrow(/limit of 2 MiB/);
    await expect(decodeLink(linkTo(JSON.stringify(tooLarge)))).rejects.toThrow(/limit of 2 MiB/);
  });

  test('in a later format says so', () => expect(decodeLink('#v2.abc')).rejects.toThrow(/newer release/));

  test("is not confused with a heading's anchor", () => {
    expect(['#what-it-assumes', '#v2', '', '#v1.abc'].map(isLink)).toEqual([false, false, false, true]);
  });
});
