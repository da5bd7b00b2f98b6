import type { Span } from '@pdfx/core';

const known = new WeakMap<readonly Span[], Span[]>();

/**
 * The first span of each stretch that has one style and tag, and is struck or not. A page has few, so a test
 * that looks at nothing else need not visit every word.
 */
export function samplesOf(spans: readonly Span[]): readonly Span[] {
  let samples = known.get(spans);
  if (samples) return samples;
  if (spans.length === 0) return spans;
  samples = [spans[0]!];
  for (let index = 1, last = spans[0]!; index < spans.length; index++) {
    const span = spans[index]!;
    if (span.style === last.style && span.tag === last.tag && span.struck === last.struck) continue;
    samples.push(span);
    last = span;
  }
  known.set(spans, samples);
  return samples;
}
