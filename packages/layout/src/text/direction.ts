import type { Line, Span } from '@pdfx/core';

const isArabicDigit = (code: number): boolean => (code >= 0x660 && code <= 0x669) || (code >= 0x6f0 && code <= 0x6f9);

export const isDigit = (code: number): boolean => (code >= 48 && code <= 57) || isArabicDigit(code);

/** Hebrew, Arabic and the scripts between them, with their presentation forms, but not their numbers and commas. */
export function isRightToLeftCode(code: number): boolean {
  if (code < 0x590) return false;
  if (code <= 0x8ff) return !isArabicDigit(code) && code !== 0x60c && !(code >= 0x66a && code <= 0x66c);
  return (code >= 0xfb1d && code <= 0xfdff) || (code >= 0xfe70 && code <= 0xfefc);
}

export const isRightToLeftGlyph = (span: Span): boolean => span.visual && isRightToLeftCode(span.text.charCodeAt(0));

/** Latin, Greek, Cyrillic and Armenian letters. */
export const isLeftToRightCode = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) || (code >= 0xc0 && code < 0x590 && code !== 0xd7);

/** 1 for a right-to-left word, -1 for a left-to-right one and 0 for neither; it may start with a bracket or a quote. */
export function directionOf(word: string): number {
  for (let index = 0; index < word.length && index < 3; index++) {
    const code = word.charCodeAt(index);
    if (isLeftToRightCode(code)) return -1;
    if (isRightToLeftCode(code)) return 1;
  }
  return 0;
}

/** Arabic sentences often hold long Latin names, and the reverse is rare: a right-to-left word counts this many times. */
const RIGHT_TO_LEFT_WEIGHT = 2;

export function hasRightToLeft(lines: readonly Pick<Line, 'words'>[]): boolean {
  for (let at = 0; at < lines.length; at++) {
    const { words } = lines[at]!;
    for (let index = 0; index < words.length; index++) {
      // A right-to-left word is never `visual` once it is in a line.
      if (!words[index]!.visual && directionOf(words[index]!.text) > 0) return true;
    }
  }
  return false;
}

/** Whether the lines, taken together, read from right to left. */
export function isRightToLeft(lines: readonly Pick<Line, 'words'>[]): boolean {
  if (!hasRightToLeft(lines)) return false;
  let balance = 0;
  for (const { words } of lines) {
    for (const { text } of words) {
      const direction = directionOf(text);
      balance += direction > 0 ? RIGHT_TO_LEFT_WEIGHT : direction;
    }
  }
  return balance > 0;
}
