import { type Line, type PlacedText, type Span, TextBuilder, type TextStyle, WordFlag } from '@pdfx/core/internal';
import { asciiDigits } from '@pdfx/languages';
import { inReadingOrder } from './bidi.ts';
import { hasRightToLeft, isDigit } from './direction.ts';
import { lineEndBetween, UNDECIDED_HYPHEN } from './line-end.ts';

const shared = new TextBuilder();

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

const flagsOf = ({ bold, italic, color, recognized }: TextStyle): number =>
  (bold ? WordFlag.Bold : 0) |
  (italic ? WordFlag.Italic : 0) |
  (isColoured(color) ? WordFlag.Coloured : 0) |
  (recognized ? WordFlag.Recognized : 0);

export const isSuperscript = (word: Span, line: Line): boolean =>
  word.style.size <= SUPERSCRIPT.size * line.size && line.baseline - word.baseline >= SUPERSCRIPT.rise * line.size;

/** Raised digits are written as such, so that a footnote mark is not read as part of a word or a number. */
const raise = (text: string): string =>
  /[a-z]/i.test(text) ? text : asciiDigits(text).replace(/\d/g, (digit) => SUPERSCRIPT_DIGITS[Number(digit)]!);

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
function writeLine(
  builder: TextBuilder,
  words: readonly Span[],
  line: Line,
  pageNum: number,
  next: string | undefined,
): void {
  const last = words.length - 1;
  let style: TextStyle | undefined;
  let styleFlags = 0;
  let isSmall = false;
  for (let index = 0; index <= last; index++) {
    const word = words[index]!;
    if (word.style !== style) {
      style = word.style;
      styleFlags = flagsOf(style);
      isSmall = style.size < line.size;
    }
    let { text } = word;
    let flags = index === 0 ? styleFlags | WordFlag.LineStart : styleFlags;
    if (word.underlined) flags |= WordFlag.Underlined;
    if (word.struck) flags |= WordFlag.Struck;
    if (isSmall && isSuperscript(word, line)) {
      flags |= WordFlag.Superscript;
      text = raise(text);
    }
    let spaced = false;
    if (index < last) spaced = word.spaceAfter || isMarkApart(words, index, line);
    else if (next !== undefined) {
      const before = index > 0 ? words[index - 1] : undefined;
      const end = lineEndBetween(before && !before.spaceAfter ? before.text + text : text, next);
      if (end === 'split') text = text.slice(0, -1) + UNDECIDED_HYPHEN;
      spaced = end === 'space';
    }
    builder.word(text, pageNum, word, flags, word.confidence);
    if (spaced) builder.separator(' ');
  }
}

/** Adds the lines of a paragraph or a cell, given in reading order, as one line of text. */
export function addLines(builder: TextBuilder, lines: readonly Line[], pageNum: number): void {
  const ordered = hasRightToLeft(lines) ? inReadingOrder(lines) : undefined;
  let words = ordered ? ordered[0] : lines[0]?.words;
  for (let index = 1; words; index++) {
    const below = index === lines.length ? undefined : ordered ? ordered[index] : lines[index]!.words;
    writeLine(builder, words, lines[index - 1]!, pageNum, below?.[0]?.text);
    words = below;
  }
}

export function writeLines(lines: readonly Line[], pageNum: number): PlacedText {
  addLines(shared, lines, pageNum);
  return shared.build();
}

/** A line's text in reading order, for tests on its wording. */
export function lineText(line: Line): string {
  const { words } = line;
  let text = '';
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    // Only right-to-left words and raised marks are not written as they stand.
    if (!word.visual || isSuperscript(word, line)) return writeLines([line], 0).text;
    text += word.spaceAfter && index < words.length - 1 ? `${word.text} ` : word.text;
  }
  return text;
}

/** Joins the parts of a paragraph that runs over columns or pages. */
export function joinText(first: PlacedText, second: PlacedText): PlacedText {
  const { text } = first;
  const end = lineEndBetween(text.slice(text.lastIndexOf(' ') + 1), second.text.split(' ', 1)[0]!);
  shared.replace(first, 0, text.length, end === 'split' ? text.slice(0, -1) + UNDECIDED_HYPHEN : text, true);
  if (end === 'space') shared.separator(' ');
  shared.copy(second);
  return shared.build();
}
