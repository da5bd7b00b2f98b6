import type { Line, Span } from '@pdfx/core';
import { repairGlyphs } from './arabic.ts';
import { chainSpans } from './chain.ts';
import { joinDropCaps } from './drop-caps.ts';
import { joinStretched } from './stretched.ts';
import { joinWords } from './words.ts';

/** Groups upright spans into lines, from top to bottom. The words of lines can be grouped again, as a table cell's are. */
export function buildLines(spans: readonly Span[]): Line[] {
  const lines = joinDropCaps(chainSpans(repairGlyphs(spans)));
  for (let index = 0; index < lines.length; index++) lines[index]!.words = joinWords(lines[index]!.words);
  return joinStretched(lines);
}
