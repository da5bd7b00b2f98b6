import { type Box, boundsOf, heightOf } from '../model/box.ts';
import type { PageImage, Span, TextStyle } from '../model/geometry.ts';
import type { OcrReading } from './backend.ts';

/** A word as an OCR engine gives it: in reading order, with its box in pixels from the top left of the image. */
export interface OcrWord extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
}

/** The share of a line's height that lies below its baseline. */
const DESCENT = 0.2;

/** Upright black type, of which only the size is known. */
export const plainStyle = (size: number): TextStyle => ({
  font: 'OCR',
  size,
  bold: false,
  italic: false,
  monospace: false,
  color: 0,
  opacity: 1,
  angle: 0,
});

/** A span in reading order, which a space follows. */
export const readSpan = (
  box: Box,
  read: Pick<Span, 'text' | 'baseline' | 'style' | 'order' | 'confidence'> & Partial<Span>,
): Span => ({
  x0: box.x0,
  y0: box.y0,
  x1: box.x1,
  y1: box.y1,
  text: read.text,
  baseline: read.baseline,
  style: read.style,
  order: read.order,
  spaceAfter: true,
  visual: false,
  struck: read.struck ?? false,
  underlined: read.underlined ?? false,
  confidence: read.confidence,
  tag: read.tag,
});

/** The reading of a page, from the words of each line that an engine found in `image`. Lines may come in any order. */
export function createOcrReading(lines: readonly (readonly OcrWord[])[], { dpi }: Pick<PageImage, 'dpi'>): OcrReading {
  const scale = 72 / dpi;
  const spans: Span[] = [];
  for (const line of lines) {
    const words = line.filter(({ text }) => text.trim());
    if (words.length === 0) continue;
    const bounds = boundsOf(words);
    const [y0, y1, style] = [bounds.y0 * scale, bounds.y1 * scale, plainStyle(heightOf(bounds) * scale)];
    const baseline = y1 - DESCENT * style.size;
    for (const { text, x0, x1, confidence } of words) {
      const box = { x0: x0 * scale, y0, x1: x1 * scale, y1 };
      spans.push(readSpan(box, { text: text.trim(), baseline, style, order: spans.length, confidence }));
    }
  }
  const total = spans.reduce((sum, span) => sum + span.confidence, 0);
  return { spans, rules: [], precision: 'word', confidence: spans.length > 0 ? total / spans.length : 100 };
}
