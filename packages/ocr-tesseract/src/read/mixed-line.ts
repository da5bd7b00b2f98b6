import { sum } from '@pdfx/core/internal';
import { LATIN_WORD } from '../engine/built-in.ts';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { withBrackets } from './brackets.ts';
import { type ReadPart, toWord, type Word } from './words.ts';

export interface Readers {
  arabic: ReadPart;
  latin: ReadPart;
  /** Reads words that may be numbers once more. */
  numbers(line: InkLine, seen: Word[]): Word[];
  /** The same for a word whose letters are in doubt. */
  letters(line: InkLine, word: Word): Word;
}

const MIRRORED: Readonly<Record<string, string>> = { '(': ')', ')': '(', '[': ']', ']': '[', '«': '»', '»': '«' };
/** What keeps its left-to-right order in Arabic text. A hyphen between numbers does not hold them together. */
const NUMBER_OR_CHARACTER = /\p{Nd}+(?:[.,،/:]\p{Nd}+)*%?|./gu;
/** Alone, a heh is a label or the mark of a Hijri year, and is printed with a stroke. */
const LONE_HEH = /(?<![\p{L}\p{M}])ه(?![\p{L}\p{M}])/u;

/** What was seen from left to right, as it is read from the right. */
const fromTheRight = (seen: string): string =>
  (seen.match(NUMBER_OR_CHARACTER) ?? [])
    .map((unit) => MIRRORED[unit] ?? unit)
    .reverse()
    .join('')
    .replace(LONE_HEH, 'هـ');

/** The edge of an arrow or a box is read as a bracket beside it. */
const BULLET = /^[[\]]?•[[\]]?$/;

const widthOfAll = (words: readonly Word[]): number => sum(words, ({ x0, x1 }) => x1 - x0);
const isLatin = ({ text }: Word): boolean => text.includes(LATIN_WORD);
const isArabic = ({ text }: Word): boolean => /\p{sc=Arabic}/u.test(text);
const isFigure = ({ text }: Word): boolean => /^\P{L}*\p{Nd}\P{L}*$/u.test(text);
/** So little ink gives the network no context, and is always looked at by its shapes too. */
const MAX_DIGITS = 6;
/** An alef looks like ١, a heh like ٥, a hamza or an ain like ٤, and a few digits like a Latin word. */
const isDigitLike = ({ text, blobs }: Word): boolean =>
  blobs.length <= MAX_DIGITS && /^\P{L}*[اهءعx]\P{L}*$/u.test(text);

/** Neighbouring words of a kind go together, and every other word alone. */
function runsOf(words: readonly Word[], isOfKind: (word: Word) => boolean): Word[][] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (index > 0 && isOfKind(word) && isOfKind(words[index - 1]!)) runs.at(-1)!.push(word);
    else runs.push([word]);
  }
  return runs;
}

const SIGNS = { left: /^[^\p{L}\p{N}]*/u, right: /[^\p{L}\p{N}]*$/u };

/** A Latin model would take an Arabic stop for a letter. */
function withoutArabicStop(blobs: Blob[], signs: string): Blob[] {
  const [first] = blobs.toSorted((a, b) => a.x0 - b.x0);
  return /^[،؛؟]/.test(signs) ? blobs.filter((blob) => blob.x0 >= first!.x1) : blobs;
}

/** Latin words keep their order in Arabic text, but the signs at their left are read after the last of them. */
function readLatinRun(line: InkLine, run: readonly Word[], read: ReadPart, isRightToLeft: boolean): Word[] {
  const [left, right] = [SIGNS.left.exec(run[0]!.text)![0], SIGNS.right.exec(run.at(-1)!.text)![0]];
  const blobs = run.flatMap((word) => word.blobs);
  if (!isRightToLeft) return read(line, blobs);
  const words = read(line, withoutArabicStop(blobs, left));
  return words.flatMap(({ text, confidence, blobs: own }, index) => {
    const [isFirst, isLast] = [index === 0, index === words.length - 1];
    const start = isFirst && left ? text.replace(SIGNS.left, '') : text;
    const bare = isLast && right ? start.replace(SIGNS.right, '') : start;
    const whole = (isFirst ? fromTheRight(right) : '') + bare + (isLast ? fromTheRight(left) : '');
    return whole ? toWord(whole, confidence, own) : [];
  });
}

const isWordlike = (word: Word | undefined): boolean => /[\p{L}\p{N}]/u.test(word?.text ?? '');

/** Some faces stack the commonest word so tightly that its yeh is missed. A feh that labels an item stands among marks, or alone. */
const isStackedFi = (words: readonly Word[], index: number): boolean =>
  words[index]!.text === 'ف' && (isWordlike(words[index - 1]) || isWordlike(words[index + 1]));

const MAX_HEADING_WORDS = 6;

/** Reads a line with the Arabic network, and the Latin words that it marks with a Latin one. */
export function readMixedLine(line: InkLine, readers: Readers): Word[] {
  const first = readers
    .arabic(line, line.blobs)
    .map((word, _, all) => (all.length <= MAX_HEADING_WORDS ? withBrackets(line, word, readers.arabic) : word));
  const seen =
    line.blobs.length <= MAX_DIGITS && first.length <= 1
      ? readers.numbers(line, first)
      : runsOf(first, isFigure).flatMap((run) =>
          isFigure(run[0]!) || isDigitLike(run[0]!) ? readers.numbers(line, run) : run,
        );
  const [arabic, latin] = [seen.filter(isArabic), seen.filter(isLatin)];
  if (arabic.length === 0 && latin.length > 0) return readers.latin(line, line.blobs);
  const isRightToLeft = widthOfAll(arabic) >= widthOfAll(latin) / 2 && arabic.length > 0;
  const words = runsOf(seen, isLatin).flatMap((run) => {
    const word = run[0]!;
    if (isLatin(word)) return readLatinRun(line, run, readers.latin, isRightToLeft);
    if (BULLET.test(word.text)) return { ...word, text: '•' };
    return isRightToLeft || isArabic(word) ? { ...word, text: fromTheRight(word.text) } : word;
  });
  return words.map((word, index) =>
    isStackedFi(words, index) ? { ...word, text: 'في' } : readers.letters(line, word),
  );
}
