import type { ReadLine } from './words.ts';

/** The letters that a digit is mistaken for. */
const LOOKALIKES: Record<string, string> = { 0: 'o', 1: 'il', 5: 's', 6: 'b', 9: 'gq' };
const ONE_SIGN_LABEL = /^\(?[a-z\d]\)$/;

const signOf = (label: string | undefined): string | undefined => label?.at(-2);
const follows = (before: string | undefined, after: string | undefined): boolean =>
  before !== undefined && after?.charCodeAt(0) === before.charCodeAt(0) + 1;

function letterMeant(before: string | undefined, sign: string, after: string | undefined): string | undefined {
  if (follows(before, sign) || follows(sign, after)) return undefined;
  // A list of numbers can open under any letter, so a 1 needs the letter after it too.
  const fits = (letter: string): boolean =>
    sign === '1'
      ? follows(before, letter) && follows(letter, after)
      : follows(before, letter) || follows(letter, after);
  return [...(LOOKALIKES[sign] ?? '')].find(fits);
}

/** Its shape alone does not tell (g) from (9). The labels of the items around it do. */
export function mendLetteredLists(lines: readonly ReadLine[]): void {
  const labels = lines.flatMap(({ words: [first] }) => (first && ONE_SIGN_LABEL.test(first.text) ? [first] : []));
  for (const [index, label] of labels.entries()) {
    const sign = signOf(label.text)!;
    const letter = letterMeant(signOf(labels[index - 1]?.text), sign, signOf(labels[index + 1]?.text));
    if (letter) label.text = label.text.replace(sign, letter);
  }
}
