/** A name without its case and separators. */
export const lettersOf = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '');

/** Whether that many slips, each a letter added, lost or changed or two swapped, turn one word into the other. */
function isWithinSlips(written: string, name: string, slips: number): boolean {
  if (written === name) return true;
  if (slips === 0 || Math.abs(written.length - name.length) > slips) return false;
  let same = 0;
  while (written[same] === name[same]) same++;
  const [a, b] = [written.slice(same), name.slice(same)];
  const after = (inA: number, inB: number) => isWithinSlips(a.slice(inA), b.slice(inB), slips - 1);
  return after(1, 0) || after(0, 1) || after(1, 1) || (a[0] === b[1] && a[1] === b[0] && after(2, 2));
}

/** A short name is one slip away from many real words. */
const slipsAllowedIn = ({ length }: string) => (length < 4 ? 0 : length < 10 ? 1 : 2);

/** The name that was probably meant: the same but for case and separators, or else a slip or two away. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  const word = lettersOf(written);
  const candidates = names.map(lettersOf);
  for (let slips = 0; slips <= 2; slips++) {
    const index = candidates.findIndex(
      (name) => (slips <= slipsAllowedIn(name) || word === `${name}s`) && isWithinSlips(word, name, slips),
    );
    if (index >= 0) return names[index];
  }
  return undefined;
}
