import type { Span } from '../types.ts';

/** Sorts spans and leaves each character to one: the earliest, then the longest, then the first in the list. */
export function withoutOverlaps<S extends Span>(spans: readonly S[]): S[] {
  const kept: S[] = [];
  let end = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (span.end <= Math.max(end, span.start)) continue;
    kept.push(span.start < end ? { ...span, start: end } : span);
    end = span.end;
  }
  return kept;
}

export function mark(marks: Uint8Array, spans: readonly Span[]): Uint8Array {
  for (const { start, end } of spans) marks.fill(1, start, end);
  return marks;
}

/** The span cut at line ends and cell borders, without white space at the ends of its pieces. */
export function linePieces<S extends Span>(text: string, span: S): S[] {
  return [...text.slice(span.start, span.end).matchAll(/[^\s\0](?:[^\n\r\t\f\v\0\u2028\u2029]*[^\s\0])?/g)].map(
    (piece) => ({
      ...span,
      start: span.start + piece.index,
      end: span.start + piece.index + piece[0].length,
    }),
  );
}
