import { type Block, type PageGeometry, type Span, sharedArea, TextBuilder, WordFlag } from '@pdfx/core';
import { buildLines } from '../lines/build.ts';
import { isDiagonal } from '../lines/turn.ts';
import { asideBlock } from './aside.ts';

/** In points: slanted text that is smaller labels a chart or a map; level text that is smaller is only pale. */
const MIN_SIZE = { diagonal: 18, level: 30 };
/** From 0 (black) to 1 (the paper). */
const MIN_PALENESS = 0.5;

const builder = new TextBuilder();

function palenessOf({ style: { color, opacity } }: Span): number {
  const lightness = ((color >> 16) + ((color >> 8) & 255) + (color & 255)) / (3 * 255);
  return 1 - opacity * (1 - lightness);
}

const isLargeAndPale = (span: Span): boolean => span.style.size >= MIN_SIZE.level && palenessOf(span) >= MIN_PALENESS;

function isSuspect(span: Span): boolean {
  if (span.tag?.role === 'Watermark' || isLargeAndPale(span)) return true;
  return isDiagonal(span.style) && (span.style.size >= MIN_SIZE.diagonal || palenessOf(span) >= MIN_PALENESS);
}

/** Slanted text has no lines to find, and is written as it was painted. */
export function slantedBlock(kind: Block['kind'], spans: readonly Span[], page: number): Block {
  for (const [index, span] of spans.entries()) {
    const before = spans[index - 1];
    const startsLine = !before || sharedArea(before, span) === 0;
    if (before && (before.spaceAfter || startsLine)) builder.separator(' ');
    builder.word(span.text, page, span, startsLine ? WordFlag.LineStart : 0, span.confidence);
  }
  return { kind, ...builder.build(), page, language: 'und' };
}

/** Takes out text that is tagged as a watermark, set large on a slant, or set large and pale behind other text. */
export function takeWatermarks(page: PageGeometry): { page: PageGeometry; blocks: Block[] } {
  const suspects = page.spans.filter(isSuspect);
  if (suspects.length === 0) return { page, blocks: [] };
  const slanted = suspects.filter((span) => isDiagonal(span.style));
  const level = suspects.filter((span) => !isDiagonal(span.style));
  const marks = new Set(slanted);
  const blocks = slanted.length > 0 ? [slantedBlock('watermark', slanted, page.pageNum)] : [];
  // A pale title, such as a white one on a dark cover, has no text over it.
  const isBehind = (mark: Span): boolean => page.spans.some((span) => !isSuspect(span) && isOver(span, mark));
  if (
    level.length > 0 &&
    (level.every((span) => span.tag?.role === 'Watermark') || level.slice(0, 20).some(isBehind))
  ) {
    for (const span of level) marks.add(span);
    blocks.push(asideBlock('watermark', buildLines(level), page.pageNum));
  }
  return { page: { ...page, spans: page.spans.filter((span) => !marks.has(span)) }, blocks };
}

/** The text stands within the height of the mark's small letters, and not merely in the white of its box. */
function isOver(text: Span, mark: Span): boolean {
  const height = mark.baseline - text.baseline;
  return text.x0 > mark.x0 && text.x1 < mark.x1 && height > 0 && height < mark.style.size / 2;
}
