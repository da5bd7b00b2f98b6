import { type Box, overlapY, sharedArea } from '../model/box.ts';
import { type PageImage, type Span, spanWith } from '../model/geometry.ts';
import type { OcrPage, OcrReading } from './backend.ts';
import { turnAboutCenter } from './skew.ts';

const WHITE = 255;

/** The image with all that lies outside the boxes made white. */
export function onlyWithin(image: PageImage, boxes: readonly Box[]): PageImage {
  const { data, width, height, dpi } = image;
  const pixels = (points: number, most: number): number => Math.min(most, Math.max(0, Math.round((points * dpi) / 72)));
  const shown = new Uint8Array(data.length).fill(WHITE);
  for (const box of boxes) {
    const [left, right] = [pixels(box.x0, width), pixels(box.x1, width)];
    for (let y = pixels(box.y0, height); y < pixels(box.y1, height); y++)
      shown.set(data.subarray(y * width + left, y * width + right), y * width + left);
  }
  return { ...image, data: shown };
}

const joinWords = (words: readonly Span[]): string =>
  words
    .map((word, index) => (index === 0 ? '' : overlapY(word, words[index - 1]!) > 0 ? ' ' : '\n') + word.text)
    .join('');

/** The text that a second reading of the page has in each box. */
export function textsWithin(boxes: readonly Box[], { spans, skew }: OcrReading, page: OcrPage): string[] {
  const words = boxes.map((): Span[] => []);
  for (const span of spans.toSorted((a, b) => a.order - b.order)) {
    const shares = boxes.map((box) => sharedArea(box, turnAboutCenter(span, page, skew)));
    words[shares.indexOf(Math.max(...shares))]!.push(span);
  }
  return words.map(joinWords);
}

/** The reading with a text put into each of its gaps. */
export function fillGaps({ gaps = [], ...reading }: OcrReading, texts: readonly string[]): OcrReading {
  const spans = [...reading.spans];
  for (const [index, { span, offset }] of [...gaps.entries()].reverse()) {
    const { text } = spans[span]!;
    const parts = [text.slice(0, offset).trimEnd(), texts[index], text.slice(offset).trimStart()];
    spans[span] = spanWith(spans[span]!, { text: parts.filter(Boolean).join(' ') });
  }
  return { ...reading, spans: spans.filter(({ text, tag }) => text || tag?.cell) };
}
