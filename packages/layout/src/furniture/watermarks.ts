import {
  type Block,
  containsCenter,
  type PageGeometry,
  type Span,
  sharedArea,
  TextBuilder,
  WordFlag,
} from '@pdfx/core/internal';
import { buildLines } from '../lines/build.ts';
import { isDiagonal } from '../lines/turn.ts';
import { samplesOf } from '../samples.ts';
import { asideBlock } from './aside.ts';
import { isStampWord } from './wording.ts';

/** In points: slanted text that is smaller labels a chart or a map; level text that is smaller is only pale. */
const MIN_SIZE = { diagonal: 18, level: 24 };
/** From 0 (black) to 1 (the paper). */
const MIN_PALENESS = 0.5;
const WHITE = 0xffffff;
/** Bounds the work on a page full of large pale text: this many styles are tested, and this many spans of each. */
const MAX_TESTED = 20;

const builder = new TextBuilder();

function palenessOf({ style: { color, opacity } }: Span): number {
  const lightness = ((color >> 16) + ((color >> 8) & 255) + (color & 255)) / (3 * 255);
  return 1 - opacity * (1 - lightness);
}

const isPale = (span: Span): boolean => palenessOf(span) >= MIN_PALENESS;

function isSuspect(span: Span): boolean {
  if (span.tag?.role === 'Watermark') return true;
  if (span.style.size >= MIN_SIZE.level && (isPale(span) || isStampWord(span.text))) return true;
  return isDiagonal(span.style) && (span.style.size >= MIN_SIZE.diagonal || isPale(span));
}

/** Slanted text has no lines to find, and is written as it was painted. */
export function slantedBlock(kind: Block['kind'], spans: readonly Span[], page: number): Block {
  for (const [index, span] of spans.entries()) {
    const before = spans[index - 1];
    const startsLine = !before || sharedArea(before, span) === 0;
    if (before && (before.spaceAfter || startsLine)) builder.separator(' ');
    const flags = (startsLine ? WordFlag.LineStart : 0) | (span.style.recognized ? WordFlag.Recognized : 0);
    builder.word(span.text, page, span, flags, span.confidence);
  }
  return { kind, ...builder.build(), page, language: 'und' };
}

/** The text stands within the height of the mark's small letters, and not merely in the white of its box. */
function isOver(text: Span, mark: Span): boolean {
  if (text.style.angle !== mark.style.angle) return containsCenter(mark, text);
  const height = mark.baseline - text.baseline;
  return text.x0 > mark.x0 && text.x1 < mark.x1 && height > 0 && height < mark.style.size / 2;
}

/** Whether suspects of one style are a watermark. A pale title, such as a white one on a dark cover, has no text over it. */
function isWatermark(spans: readonly Span[], others: readonly Span[]): boolean {
  if (spans.every((span) => span.tag?.role === 'Watermark')) return true;
  if (spans.every((span) => isStampWord(span.text) && isPale(span) && span.style.color !== WHITE)) return true;
  return spans.slice(0, MAX_TESTED).some((mark) => others.some((span) => isOver(span, mark)));
}

function groupByStyle(spans: readonly Span[]): Span[][] {
  const groups = new Map<Span['style'], Span[]>();
  for (const span of spans) if (!groups.get(span.style)?.push(span)) groups.set(span.style, [span]);
  return [...groups.values()];
}

/** Takes out text that is tagged as a watermark, set large on a slant, or set large and pale behind other text. */
export function takeWatermarks(page: PageGeometry): { page: PageGeometry; blocks: Block[] } {
  const mayHaveMarks = samplesOf(page.spans).some((span) => span.style.size >= MIN_SIZE.level || isSuspect(span));
  const suspects = mayHaveMarks ? page.spans.filter(isSuspect) : [];
  if (suspects.length === 0) return { page, blocks: [] };
  const others = page.spans.filter((span) => !isSuspect(span));
  const styles = groupByStyle(suspects.filter((span) => !isDiagonal(span.style))).slice(0, MAX_TESTED);
  const square = styles.filter((spans) => isWatermark(spans, others)).flat();
  const marks = new Set([...suspects.filter((span) => isDiagonal(span.style)), ...square]);
  const turned = [...marks].filter((span) => span.style.angle !== 0);
  const level = square.filter((span) => span.style.angle === 0);
  const blocks = turned.length > 0 ? [slantedBlock('watermark', turned, page.pageNum)] : [];
  if (level.length > 0) blocks.push(asideBlock('watermark', buildLines(level), page.pageNum));
  return { page: { ...page, spans: page.spans.filter((span) => !marks.has(span)) }, blocks };
}
