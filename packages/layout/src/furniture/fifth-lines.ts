import { type Block, boundsOf, centerX, type PageGeometry, type Span, sharedArea } from '@pdfx/core';
import { buildLines } from '../lines/build.ts';
import { asideBlock } from './aside.ts';

const MIN_NUMBERS = 4;
/** More multiples of five than this on a page are figures. */
const MAX_CANDIDATES = 80;
/** In ems of the numbers: the height of one of the lines that they count. The rows of a table are five times closer. */
const LINE_PITCH = { least: 0.9, most: 3 };
/** In lines: how far a number may stand from where even counting puts it. */
const SLACK = 1;
/** Five lines of text hold at least this many words. */
const MIN_WORDS_A_NUMBER = 15;

function isMultipleOfFive({ text }: Span): boolean {
  const last = text.charCodeAt(text.length - 1);
  return text.length <= 3 && (last === 48 || last === 53) && /^[1-9]\d*$/.test(text);
}

/** The numbers under `first` that count lines of an even height. */
function countFrom(first: Span, below: readonly Span[]): Span[] {
  const { size } = first.style;
  const count = [first];
  let pitch = 0;
  for (const span of below) {
    const last = count.at(-1)!;
    const lines = Number(span.text) - Number(last.text);
    if (lines <= 0 || lines > 15 || Math.abs(centerX(span) - centerX(first)) > size) continue;
    const height = (span.baseline - last.baseline) / lines;
    if (height < LINE_PITCH.least * size || height > LINE_PITCH.most * size) continue;
    pitch ||= height;
    if (Math.abs(height - pitch) * lines <= SLACK * pitch) count.push(span);
  }
  return count;
}

/** Takes out numbers that stand at every fifth line, in a margin or, as in a patent, between the columns. */
export function takeFifthLineNumbers({ spans, pageNum }: PageGeometry): { spans: Span[]; blocks: Block[] } {
  const candidates = spans.filter(isMultipleOfFive);
  if (candidates.length < MIN_NUMBERS || candidates.length > MAX_CANDIDATES) return { spans, blocks: [] };
  const count = candidates
    .sort((a, b) => a.baseline - b.baseline)
    .map((first, index) => countFrom(first, candidates.slice(index + 1)))
    .reduce((longest, other) => (other.length > longest.length ? other : longest));
  if (count.length < MIN_NUMBERS || spans.length < MIN_WORDS_A_NUMBER * count.length) return { spans, blocks: [] };
  const numbers = new Set(count);
  const column = boundsOf(count);
  // Where every line or row has a number, or text runs through, the column is not theirs alone.
  const others = spans.filter((span) => !numbers.has(span) && sharedArea(span, column) > 0);
  if (others.length > count.length) return { spans, blocks: [] };
  return {
    spans: spans.filter((span) => !numbers.has(span)),
    blocks: [asideBlock('line-number', buildLines(count), pageNum)],
  };
}
