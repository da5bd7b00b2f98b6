import {
  type Block,
  isBody,
  type TextRange,
  WordFlag,
  wordAt,
  wordBox,
  wordCount,
  wordFlags,
  wordPage,
  wordStart,
} from '@pdfx/core/internal';
import { isRightToLeft, skipSpace, trimEnd } from '@pdfx/languages';

/** A printed line of the body. Layout can join paragraphs wrongly, so a clause may start on any line. */
export interface Line extends TextRange {
  source: Block;
  /** The index of its first word in its block. */
  word: number;
  /** Whether it is the first line of a paragraph or a table cell. */
  opens: boolean;
  /** Where that paragraph or cell ends. */
  paragraphEnd: number;
}

/** The lines `from` up to `to`. */
export interface LineSpan {
  from: number;
  to: number;
}

function addLines(lines: Line[], source: Block, block: number, from: number, to: number): void {
  const { text } = source;
  const start = skipSpace(text, from, to);
  const end = trimEnd(text, start, to);
  if (start === end) return;
  let line: Line = {
    block,
    start,
    end,
    source,
    word: start ? wordAt(source, start) : 0,
    opens: true,
    paragraphEnd: end,
  };
  lines.push(line);
  const count = wordCount(source);
  for (let word = line.word + 1; word < count; word++) {
    if (source.table && wordStart(source, word) >= end) break;
    if (!(wordFlags(source, word) & WordFlag.LineStart)) continue;
    const next = wordStart(source, word);
    // The second half of a hyphenated word starts no line of its own.
    if (next <= line.start || next >= end || text.charCodeAt(next - 1) > 32) continue;
    line.end = trimEnd(text, line.start, next);
    line = { block, start: next, end, source, word, opens: false, paragraphEnd: end };
    lines.push(line);
  }
}

export function bodyLines(blocks: readonly Block[]): Line[] {
  const lines: Line[] = [];
  for (const [index, block] of blocks.entries()) {
    if (!isBody(block)) continue;
    if (!block.table) addLines(lines, block, index, 0, block.text.length);
    else for (const cell of block.table.cells) addLines(lines, block, index, cell.start, cell.end);
  }
  return lines;
}

export const textOf = (line: Line): string => line.source.text.slice(line.start, line.end);
export const pageOf = (line: Line): number => wordPage(line.source, line.word) || line.source.page;
/** Whether OCR read a line, so that any of its characters may be wrong. */
export const isScanned = ({ source, word }: Line): boolean =>
  source.confidence !== undefined || (source.words !== '' && (wordFlags(source, word) & WordFlag.Recognized) !== 0);
export const rangeOf = ({ block }: TextRange, start: number, end: number): TextRange => ({ block, start, end });

/** How far a line starts from the side that it is read from, in points. Only differences have a meaning. */
export function indentOf(line: Line): number {
  const box = wordBox(line.source, line.word);
  return isRightToLeft(line.source.text.slice(line.start, line.start + 40)) ? -box.x1 : box.x0;
}

/** The indent of the first line of the paragraph that a line is in. */
export const paragraphIndent = (line: Line): number =>
  indentOf(line.source.table || line.opens ? line : { ...line, word: 0 });

/** Lines of a footnote that are looked past: a page holds fewer. */
const MAX_FOOTNOTE_LINES = 80;

/** The line that is read before this one, past any footnotes. */
export function lineBefore(lines: readonly Line[], index: number): Line | undefined {
  let before = index - 1;
  while (lines[before]?.source.kind === 'footnote' && index - before < MAX_FOOTNOTE_LINES) before--;
  return lines[before];
}

/** Characters between two lines of a block: a space, or the tabs of empty cells. */
const MAX_GAP = 3;

/** Adds a range to a list, as part of the last one if it follows straight on that. */
export function appendRange(ranges: TextRange[], range: TextRange): void {
  const last = ranges.at(-1);
  if (last?.block === range.block && range.start - last.end <= MAX_GAP) last.end = range.end;
  else ranges.push(rangeOf(range, range.start, range.end));
}

/** The lines from `from` up to `to`, as one range for each block. */
export function rangesOf(lines: readonly Line[], from: number, to: number): TextRange[] {
  const ranges: TextRange[] = [];
  for (let index = from; index < to; index++) appendRange(ranges, lines[index]!);
  return ranges;
}

/** The index of the first line after the paragraph that a line is in. */
export function nextParagraph(lines: readonly Line[], index: number): number {
  let next = index + 1;
  while (next < lines.length && !lines[next]!.opens) next++;
  return next;
}

/** Characters from the start of a line to the end of its paragraph. */
export const lengthOfParagraph = (line: Line): number => line.paragraphEnd - line.start;

/** A line with less than this share of the next one's characters was ended by its writer. */
const SHORT_SHARE = 0.72;

export const isShorter = (line: Line, next: Line): boolean =>
  line.end - line.start < SHORT_SHARE * (next.end - next.start);

/** The index of the first line of the paragraph that a line is in. */
export function paragraphStart(lines: readonly Line[], index: number): number {
  while (index > 0 && !lines[index]!.opens) index--;
  return index;
}

/** The text from the start of a line to the end of its paragraph, up to `limit` characters. */
export const paragraphText = ({ source, start, paragraphEnd }: Line, limit: number): string =>
  source.text.slice(start, Math.min(paragraphEnd, start + limit));

/** Whether a line is among the first `within` of its page. */
export const opensPage = (lines: readonly Line[], index: number, within: number): boolean =>
  index < within || pageOf(lines[index - within]!) !== pageOf(lines[index]!);

export const isBold = ({ source, word }: Line): boolean =>
  source.kind === 'heading' || (wordFlags(source, word) & WordFlag.Bold) !== 0;
