import { type Block, boundsOf, centerX, type PageGeometry, type Span, sharedArea } from '@pdfx/core/internal';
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
  return text.length <= 3 && text.charCodeAt(0) <= 57 && /^(?:[1-9]\d?[05]|5)$/.test(text);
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

/** Not so where every line or row has a number, or text runs through. A wide figure may cross it. */
function hasColumnToItself(count: readonly Span[], spans: readonly Span[]): boolean {
  const column = boundsOf(count);
  return spans.filter((span) => sharedArea(span, column) > 0).length <= 2 * count.length;
}

/** Takes out numbers that stand at every fifth line, in a margin or, as in a patent, between the columns. */
export function takeFifthLineNumbers({ spans, pageNum }: PageGeometry): { spans: Span[]; blocks: Block[] } {
  const candidates = spans.filter(isMultipleOfFive);
  if (candidates.length < MIN_NUMBERS || candidates.length > MAX_CANDIDATES) return { spans, blocks: [] };
  const count = candidates
    .sort((a, b) => a.baseline - b.baseline)
    .map((first, index) => countFrom(first, candidates.slice(index + 1)))
    .filter(({ length }) => length >= MIN_NUMBERS && spans.length >= MIN_WORDS_A_NUMBER * length)
    .sort((a, b) => b.length - a.length)
    .find((numbers) => hasColumnToItself(numbers, spans));
  if (!count) return { spans, blocks: [] };
  const numbers = new Set(count);
  return {
    spans: spans.filter((span) => !numbers.has(span)),
    blocks: [asideBlock('line-number', buildLines(count), pageNum)],
  };
}
