import type { Box, PageBox } from '../model/box.ts';

/**
 * Text that knows where each of its words stands. `words` has one record of base64url digits for each word:
 * a string is small, crosses threads as one copy and survives JSON. A word runs from its offset to the next word's.
 */
export interface PlacedText {
  text: string;
  words: string;
}

export const WordFlag = {
  LineStart: 1,
  Bold: 2,
  Italic: 4,
  Underlined: 8,
  Struck: 16,
  Superscript: 32,
  /** Marked as new in a redline. */
  Inserted: 64,
  /** Neither black, white nor grey. */
  Coloured: 128,
  /** Read by OCR. */
  Recognized: 256,
} as const;

/** Digits: offset 5, page 3, flags 2, confidence 2, then x0, y0, x1 and y1 in tenths of a point, 3 each. */
export const RECORD_LENGTH = 24;
const TENTHS = 10;
const LARGEST_OF_3_DIGITS = 64 ** 3 - 1;

const DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_');
const VALUES = new Uint8Array(128);
for (const [value, digit] of DIGITS.entries()) VALUES[digit] = value;

// The writers run for every word, so they call nothing.

export function writeOffset(bytes: Uint8Array, at: number, offset: number): void {
  for (let digit = 0; digit < 5; digit++) bytes[at + digit] = DIGITS[(offset >> (24 - 6 * digit)) & 63]!;
}

export function writePlace(
  bytes: Uint8Array,
  at: number,
  page: number,
  box: Box,
  flags: number,
  confidence: number,
): void {
  bytes[at + 5] = DIGITS[(page >> 12) & 63]!;
  bytes[at + 6] = DIGITS[(page >> 6) & 63]!;
  bytes[at + 7] = DIGITS[page & 63]!;
  bytes[at + 8] = DIGITS[(flags >> 6) & 63]!;
  bytes[at + 9] = DIGITS[flags & 63]!;
  bytes[at + 10] = DIGITS[(confidence >> 6) & 63]!;
  bytes[at + 11] = DIGITS[confidence & 63]!;
  for (let side = 0, digit = at + 12; side < 4; side++) {
    const points = side === 0 ? box.x0 : side === 1 ? box.y0 : side === 2 ? box.x1 : box.y1;
    const tenths = points > 0 ? Math.min(points * TENTHS + 0.5, LARGEST_OF_3_DIGITS) | 0 : 0;
    bytes[digit++] = DIGITS[tenths >> 12]!;
    bytes[digit++] = DIGITS[(tenths >> 6) & 63]!;
    bytes[digit++] = DIGITS[tenths & 63]!;
  }
}

const read2 = (words: string, at: number): number =>
  (VALUES[words.charCodeAt(at)]! << 6) | VALUES[words.charCodeAt(at + 1)]!;
const read3 = (words: string, at: number): number =>
  (VALUES[words.charCodeAt(at)]! << 12) | (VALUES[words.charCodeAt(at + 1)]! << 6) | VALUES[words.charCodeAt(at + 2)]!;

export const readOffset = (words: string, at: number): number => (read2(words, at) << 18) | read3(words, at + 2);

export const wordCount = ({ words }: PlacedText): number => words.length / RECORD_LENGTH;
export const wordStart = ({ words }: PlacedText, index: number): number => readOffset(words, index * RECORD_LENGTH);
export const wordPage = ({ words }: PlacedText, index: number): number => read3(words, index * RECORD_LENGTH + 5);
export const wordFlags = ({ words }: PlacedText, index: number): number => read2(words, index * RECORD_LENGTH + 8);
export const wordConfidence = ({ words }: PlacedText, index: number): number =>
  read2(words, index * RECORD_LENGTH + 10);

/** Where a word ends, without the white space after it. */
export function wordEnd(placed: PlacedText, index: number): number {
  const start = wordStart(placed, index);
  let end = index + 1 < wordCount(placed) ? wordStart(placed, index + 1) : placed.text.length;
  while (end > start && placed.text.charCodeAt(end - 1) <= 32) end--;
  return end;
}

export function wordBox({ words }: PlacedText, index: number): PageBox {
  const at = index * RECORD_LENGTH;
  return {
    page: read3(words, at + 5),
    x0: read3(words, at + 12) / TENTHS,
    y0: read3(words, at + 15) / TENTHS,
    x1: read3(words, at + 18) / TENTHS,
    y1: read3(words, at + 21) / TENTHS,
  };
}

/** Text that came as a string has no boxes. */
export const hasBox = ({ words }: PlacedText, index: number): boolean => read3(words, index * RECORD_LENGTH + 21) > 0;

/** The box around the words from `first` up to `last`, on the page of the first. It makes no box for each. */
export function boxOfWords(placed: PlacedText, first: number, last: number): PageBox {
  const { words } = placed;
  let x0 = LARGEST_OF_3_DIGITS;
  let y0 = LARGEST_OF_3_DIGITS;
  let x1 = 0;
  let y1 = 0;
  for (let at = first * RECORD_LENGTH; at < last * RECORD_LENGTH; at += RECORD_LENGTH) {
    const bottom = read3(words, at + 21);
    if (bottom === 0) continue;
    x0 = Math.min(x0, read3(words, at + 12));
    y0 = Math.min(y0, read3(words, at + 15));
    x1 = Math.max(x1, read3(words, at + 18));
    y1 = Math.max(y1, bottom);
  }
  return { page: wordPage(placed, first), x0: x0 / TENTHS, y0: y0 / TENTHS, x1: x1 / TENTHS, y1: y1 / TENTHS };
}

/** The number of words that start before `offset`. */
export function wordsBefore({ words }: PlacedText, offset: number): number {
  if (offset <= 0) return 0;
  let low = 0;
  let high = words.length / RECORD_LENGTH;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (readOffset(words, middle * RECORD_LENGTH) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The word that holds `offset`. A placeholder keeps all the words that it replaced; this is the first of them. */
export function wordAt(placed: PlacedText, offset: number): number {
  const last = wordsBefore(placed, offset + 1) - 1;
  return last <= 0 ? 0 : wordsBefore(placed, wordStart(placed, last));
}
