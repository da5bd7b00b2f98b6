import { type Line, type PlacedText, type Span, TextBuilder, WordFlag } from '@pdfx/core';
import { inReadingOrder } from './bidi.ts';
import { hasRightToLeft, isDigit } from './direction.ts';
import { lineEndBetween, UNDECIDED_HYPHEN } from './line-end.ts';

const builder = new TextBuilder();

/** A superscript is at most this share of its line's size, and raised by at least this share of it. */
const SUPERSCRIPT = { size: 0.88, rise: 0.15 };
const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** Of 255: how far the channels of a colour differ when it is no grey. */
const MIN_CHROMA = 48;

function isColoured(color: number): boolean {
  if (color === 0) return false;
  const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
  return Math.max(red, green, blue) - Math.min(red, green, blue) >= MIN_CHROMA;
}

function flagsOf({ style, underlined, struck }: Span): number {
  return (
    (style.bold ? WordFlag.Bold : 0) |
    (style.italic ? WordFlag.Italic : 0) |
    (underlined ? WordFlag.Underlined : 0) |
    (struck ? WordFlag.Struck : 0) |
    (isColoured(style.color) ? WordFlag.Coloured : 0)
  );
}

export const isSuperscript = (word: Span, line: Line): boolean =>
  word.style.size <= SUPERSCRIPT.size * line.size && line.baseline - word.baseline >= SUPERSCRIPT.rise * line.size;

/** Raised digits are written as such, so that a footnote mark is not read as part of a word or a number. */
const raise = (text: string): string =>
  /[a-z]/i.test(text) ? text : text.replace(/[0-9٠-٩]/g, (digit) => SUPERSCRIPT_DIGITS[digit.charCodeAt(0) % 16]!);

/** A mark stands apart from a number before it, and the mark that opens a footnote from its text. */
function isMarkApart(words: readonly Span[], index: number, line: Line): boolean {
  const word = words[index]!;
  const next = words[index + 1]!;
  const raised = isSuperscript(word, line);
  if (raised === isSuperscript(next, line)) return false;
  if (raised) return index === 0 || isDigit(next.text.charCodeAt(0));
  return isDigit(word.text.charCodeAt(word.text.length - 1)) && isDigit(next.text.charCodeAt(0));
}

/** `next` is the first word of the line below. */
function writeLine(words: readonly Span[], line: Line, pageNum: number, next: string | undefined): void {
  const last = words.length - 1;
  for (let index = 0; index <= last; index++) {
    const word = words[index]!;
    let { text } = word;
    let flags = flagsOf(word) | (index === 0 ? WordFlag.LineStart : 0);
    if (isSuperscript(word, line)) {
      flags |= WordFlag.Superscript;
      text = raise(text);
    }
    let spaced = false;
    if (index < last) spaced = word.spaceAfter || isMarkApart(words, index, line);
    else if (next !== undefined) {
      const before = words[index - 1];
      const end = lineEndBetween(before && !before.spaceAfter ? before.text + text : text, next);
      if (end === 'split') text = text.slice(0, -1) + UNDECIDED_HYPHEN;
      spaced = end === 'space';
    }
    builder.word(text, pageNum, word, flags, word.confidence);
    if (spaced) builder.separator(' ');
  }
}

/** Writes the lines of a paragraph or a cell, given in reading order, as one line of text. */
export function writeLines(lines: readonly Line[], pageNum: number): PlacedText {
  const ordered = hasRightToLeft(lines) ? inReadingOrder(lines) : undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const below = ordered?.[index + 1] ?? lines[index + 1]?.words;
    writeLine(ordered?.[index] ?? line.words, line, pageNum, below?.[0]?.text);
  }
  return builder.build();
}

/** A line's text in reading order, for tests on its wording. */
export const lineText = (line: Line): string => writeLines([line], 0).text;

/** Joins the parts of a paragraph that runs over columns or pages. */
export function joinText(first: PlacedText, second: PlacedText): PlacedText {
  const { text } = first;
  const end = lineEndBetween(text.slice(text.lastIndexOf(' ') + 1), second.text.split(' ', 1)[0]!);
  builder.replace(first, 0, text.length, end === 'split' ? text.slice(0, -1) + UNDECIDED_HYPHEN : text, true);
  if (end === 'space') builder.separator(' ');
  builder.copy(second);
  return builder.build();
}
