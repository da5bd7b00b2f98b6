import { toWord, type Word } from './words.ts';

const hasLetter = (word: Word): boolean => /\p{L}/u.test(word.text);
const isLatin = (word: Word | undefined): boolean => /[a-z]/i.test(word?.text ?? '');
const hasDigit = (word: Word | undefined): boolean => /\p{Nd}/u.test(word?.text ?? '');

/** In ascents: the widest gap inside a word, and beside a sign that clings to its word or number. */
const MAX_GAP = { inWord: 0.22, atSign: 0.42 };

/** Whether the pieces before and at `index` are one word. */
function touches(pieces: readonly Word[], index: number, ascent: number, isRightToLeft: boolean): boolean {
  const [left, right] = [pieces[index - 1]!, pieces[index]!];
  const gapBefore = (at: number): number => (pieces[at]!.x0 - pieces[at - 1]!.x1) / ascent;
  const isSeparator = (at: number): boolean =>
    /^[.,،/]$/.test(pieces[at]!.text) &&
    hasDigit(pieces[at - 1]) &&
    hasDigit(pieces[at + 1]) &&
    Math.max(gapBefore(at), gapBefore(at + 1)) < MAX_GAP.atSign;
  if (isSeparator(index - 1) || isSeparator(index)) return true;
  if (hasLetter(left) && hasLetter(right)) return false;
  if (!isRightToLeft) return gapBefore(index) < MAX_GAP.inWord;
  // Layout keeps Latin words in their own order, so a sign at the end of several cannot be part of one of them.
  if ((isLatin(left) && isLatin(pieces[index - 2])) || (isLatin(right) && isLatin(pieces[index + 1]))) return false;
  // A stop ends the word to its right, however close the next one is.
  if (/^[.،؛]$/.test(right.text) && hasLetter(left)) return false;
  const clings = /^[(،؛.%]$/.test(left.text) || right.text === ')';
  return gapBefore(index) < (clings ? MAX_GAP.atSign : MAX_GAP.inWord);
}

const MIRRORED: Record<string, string> = { '(': ')', ')': '(' };
/** What keeps its left-to-right order in Arabic text. A hyphen between numbers does not hold them together. */
const NUMBER_OR_SIGN = /\p{Nd}+(?:[.,،/:]\p{Nd}+)*|./gu;

/** The text of pieces that touch, from right to left. Pieces with letters are in reading order already. */
function rightToLeft(pieces: readonly Word[]): string {
  const units: string[] = [];
  let figures = '';
  const endFigures = (): void => {
    units.push(...(figures.match(NUMBER_OR_SIGN) ?? []).map((unit) => MIRRORED[unit] ?? unit));
    figures = '';
  };
  for (const piece of pieces) {
    if (hasLetter(piece)) {
      endFigures();
      units.push(piece.text);
    } else figures += piece.text;
  }
  endFigures();
  return units.reverse().join('');
}

/** Puts the letters, numbers and signs that different readers found back together as words in reading order. */
export function composeWords(found: readonly Word[], ascent: number, isRightToLeft: boolean): Word[] {
  const pieces = found.toSorted((a, b) => a.x0 + a.x1 - b.x0 - b.x1);
  const groups: Word[][] = [];
  for (const [index, piece] of pieces.entries()) {
    if (index > 0 && touches(pieces, index, ascent, isRightToLeft)) groups.at(-1)!.push(piece);
    else groups.push([piece]);
  }
  return groups.map((group) =>
    toWord(
      isRightToLeft ? rightToLeft(group) : group.map(({ text }) => text).join(''),
      Math.min(...group.map(({ confidence }) => confidence)),
      group.flatMap(({ blobs }) => blobs),
    ),
  );
}
