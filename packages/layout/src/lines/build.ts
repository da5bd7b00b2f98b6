import type { Line, Span } from '@pdfx/core';
import { repairGlyphs } from './arabic.ts';
import { chainSpans } from './chain.ts';
import { joinDropCaps } from './drop-caps.ts';
import { joinStretched } from './stretched.ts';
import { joinWords } from './words.ts';

/** Groups upright spans into lines, from top to bottom. The words of lines can be grouped again, as a table cell's are. */
export function buildLines(spans: readonly Span[]): Line[] {
  const chains = chainSpans(repairGlyphs(spans)).sort((a, b) => a.baseline - b.baseline || a.x0 - b.x0);
  const lines = joinDropCaps(chains);
  for (const line of lines) line.words = joinWords(line.words);
  return joinStretched(lines);
}
