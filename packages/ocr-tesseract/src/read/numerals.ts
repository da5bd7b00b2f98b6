import { centerX, heightOf } from '@pdfx/core/internal';
import type { Blob } from '../image/blobs.ts';
import type { InkLine } from '../lines/measure.ts';
import { classify } from '../shapes/classify.ts';
import { confidenceOf, type ReadPart, toWord, type Word } from './words.ts';

const INDIC = /[٠-٩]/;
/** The signs that are drawn in several pieces. */
const PIECES = '%:؛';
/** In heights of a digit. Digits stand at an even pitch, so a narrow one leaves a gap as wide as a space. */
const MAX_PITCH = { digit: 1.2, zero: 1.6 };
const MAX_GAP = 0.4;
/** From the shape network's odds to a confidence. It sees no context, so at its surest it yields to a sure line network. */
const SCALE = { most: 87, power: 0.6 };

/** Whether a digit or a sign is a part of the word before it. */
function goesOn(before: Word, blob: Blob, text: string, height: number): boolean {
  if (blob.x0 - before.x1 < MAX_GAP * height) return true;
  const pitch = (centerX(blob) - centerX(before.blobs.at(-1)!)) / height;
  return /^\p{Nd}+$/u.test(before.text.at(-1) + text) && pitch < (text === '٠' ? MAX_PITCH.zero : MAX_PITCH.digit);
}

/** The ink as Arabic-Indic digits and signs, piece by piece, or nothing if a piece is neither. */
function readByShape(line: InkLine, blobs: readonly Blob[], isIndic: boolean): Word[] {
  const height = Math.max(0.7 * line.ascent, ...blobs.map(heightOf));
  const words: Word[] = [];
  for (const blob of blobs.toSorted((a, b) => a.x0 - b.x0)) {
    // In plain faces, ٥, ٧ and ٨ are an o, a V and an A without its bar.
    const { figure } = classify(line, blob, isIndic ? ['latin'] : []);
    const before = words.at(-1);
    // The pieces of a broken digit each look like a whole one.
    if (!figure || (before && INDIC.test(figure.text) && centerX(blob) < before.x1)) return [];
    const { text } = figure;
    const confidence = SCALE.most * figure.probability ** SCALE.power;
    if (before && goesOn(before, blob, text, height)) {
      const whole = PIECES.includes(text) && before.text.endsWith(text) ? before.text : before.text + text;
      words[words.length - 1] = toWord(whole, Math.min(before.confidence, confidence), [...before.blobs, blob]);
    } else words.push(toWord(text, confidence, [blob]));
  }
  // A stop would stand at the left of a number, so dots at its right are zeros.
  for (const word of words) word.text = word.text.replace(/(?<=[٠-٩])[.•]+$/, (dots) => '٠'.repeat(dots.length));
  return INDIC.test(textOf(words)) ? words : [];
}

/** What share of the digits in these words are Arabic-Indic. */
export function indicShareOf(words: readonly Word[]): number {
  const digits = textOf(words).match(/\p{Nd}/gu) ?? [];
  return (digits.filter((digit) => INDIC.test(digit)).length + 1) / (digits.length + 2);
}

const textOf = (words: readonly Word[]): string => words.map(({ text }) => text).join('');

/** Two readers seldom make the same mistake. */
const AGREED = 95;
/** The share of its confidence that a reading loses to another that is sure. */
const MAX_DOUBT = 0.35;
/** A page mostly keeps to one set of digits, which settles the look-alikes: 1 and ١, 9 and ٩, 0 and ٥. */
const RARE_SET = 0.6;

/** What is left of the weight of a reading that the pieces of ink do not bear out. */
const MISCOUNTED = 0.7;

const withoutZeros = (text: string): string => text.replace(/٠+$/, '');

/** Words that may be numbers, after a second reading: by their shapes, and by a Latin model if they may be Western. */
export function settleNumbers(line: InkLine, seen: Word[], readWestern: ReadPart, indicShare: number): Word[] {
  const blobs = seen.length > 0 ? seen.flatMap((word) => word.blobs) : line.blobs;
  const text = textOf(seen);
  // The Latin model cannot write Arabic signs.
  const mayBeWestern = /\p{Nd}/u.test(text) && !/[،؛؟]/.test(text) && (/\d/.test(text) || indicShare < 0.5);
  const opinions = [readByShape(line, blobs, INDIC.test(text)), mayBeWestern ? readWestern(line, blobs) : []]
    .filter((words) => /\p{Nd}/u.test(textOf(words)))
    .map((words) => (seen.length === 1 ? [toWord(textOf(words), confidenceOf(words), blobs)] : words));
  const usualness = (words: readonly Word[]): number => {
    const share = INDIC.test(textOf(words)) ? indicShare : /\d/.test(textOf(words)) ? 1 - indicShare : 0.25;
    return RARE_SET + (1 - RARE_SET) * Math.min(1, 2 * share);
  };
  const agreeing = opinions.find((opinion) => textOf(opinion) === text);
  if (agreeing && usualness(seen) === 1) return agreeing.map((word) => ({ ...word, confidence: AGREED }));
  // The line network sees no pieces of ink: it can find two signs in one digit, and miscount a row of zeros.
  const isMiscounted = opinions.some(
    (words) =>
      INDIC.test(textOf(words)) && (text.length > blobs.length || withoutZeros(textOf(words)) === withoutZeros(text)),
  );
  const score = (words: readonly Word[]): number =>
    confidenceOf(words) * usualness(words) * (words === seen && isMiscounted ? MISCOUNTED : 1);
  const [likeliest, next = []] = [seen, ...opinions].sort((a, b) => score(b) - score(a));
  const doubt = textOf(next) === textOf(likeliest!) ? 0 : MAX_DOUBT * (score(next) / AGREED) ** 4;
  return likeliest!.map((word) => ({ ...word, confidence: word.confidence * (1 - doubt) }));
}
