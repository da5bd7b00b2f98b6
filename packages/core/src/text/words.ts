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
} as const;

/** Digits: offset 5, page 3, flags 2, confidence 2, then x0, y0, x1 and y1 in tenths of a point, 3 each. */
export const RECORD_LENGTH = 24;
const TENTHS = 10;
const LARGEST_OF_3_DIGITS = 64 ** 3 - 1;

const DIGITS = new TextEncoder().encode('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_');
const VALUES = new Uint8Array(128);
for (const [value, digit] of DIGITS.entries()) VALUES[digit] = value;

function write2(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = DIGITS[(value >> 6) & 63]!;
  bytes[at + 1] = DIGITS[value & 63]!;
}

function write3(bytes: Uint8Array, at: number, value: number): void {
  bytes[at] = DIGITS[(value >> 12) & 63]!;
  bytes[at + 1] = DIGITS[(value >> 6) & 63]!;
  bytes[at + 2] = DIGITS[value & 63]!;
}

const tenths = (points: number): number => (points > 0 ? Math.min(points * TENTHS + 0.5, LARGEST_OF_3_DIGITS) | 0 : 0);

export function writeOffset(bytes: Uint8Array, at: number, offset: number): void {
  write2(bytes, at, offset >> 18);
  write3(bytes, at + 2, offset);
}

export function writePlace(
  bytes: Uint8Array,
  at: number,
  page: number,
  box: Box,
  flags: number,
  confidence: number,
): void {
  write3(bytes, at + 5, page);
  write2(bytes, at + 8, flags);
  write2(bytes, at + 10, confidence);
  write3(bytes, at + 12, tenths(box.x0));
  write3(bytes, at + 15, tenths(box.y0));
  write3(bytes, at + 18, tenths(box.x1));
  write3(bytes, at + 21, tenths(box.y1));
}

const read2 = (words: string, at: number): number =>
  (VALUES[words.charCodeAt(at)]! << 6) | VALUES[words.charCodeAt(at + 1)]!;
const read3 = (words: string, at: number): number => (read2(words, at) << 6) | VALUES[words.charCodeAt(at + 2)]!;

export const wordCount = ({ words }: PlacedText): number => words.length / RECORD_LENGTH;
export const wordStart = ({ words }: PlacedText, index: number): number =>
  (read2(words, index * RECORD_LENGTH) << 18) | read3(words, index * RECORD_LENGTH + 2);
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

/** The number of words that start before `offset`. */
export function wordsBefore(placed: PlacedText, offset: number): number {
  let low = 0;
  let high = wordCount(placed);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (wordStart(placed, middle) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The word that holds `offset`. A placeholder keeps all the words that it replaced; this is the first of them. */
export function wordAt(placed: PlacedText, offset: number): number {
  const last = wordsBefore(placed, offset + 1) - 1;
  return last <= 0 ? 0 : wordsBefore(placed, wordStart(placed, last));
}
