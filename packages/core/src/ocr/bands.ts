import type { Box } from '../model/box.ts';
import type { Span } from '../model/geometry.ts';

/** In points: the height of the bands by which spans are looked up. */
const BAND = 24;

/** Finds the spans that may lie at the height of a box's middle. */
export function indexByBand(spans: readonly Span[], pageHeight: number): (box: Box) => Span[] {
  const bands = new Map<number, Span[]>();
  for (const span of spans) {
    for (let band = Math.floor(Math.max(0, span.y0) / BAND); band * BAND < Math.min(span.y1, pageHeight); band++) {
      if (!bands.has(band)) bands.set(band, []);
      bands.get(band)!.push(span);
    }
  }
  return (box) => bands.get(Math.floor((box.y0 + box.y1) / 2 / BAND)) ?? [];
}
