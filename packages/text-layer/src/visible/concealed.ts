import type { Box, TextStyle } from '@pdfx/core';
import { boundsOf } from '@pdfx/core/internal';
import { baselineOf, type Canvas, placeBox } from '../content/canvas.ts';
import { SPACE } from '../fonts/glyph.ts';
import type { Concealment } from './point.ts';
import type { Withheld } from './sight.ts';

/** A piece of a line that a bar takes up. */
export interface Bar extends Box {
  baseline: number;
  style: TextStyle;
  order: number;
}

/** What a page conceals that is worth a warning. */
export interface Concealed {
  reasons: Set<Concealment>;
  /** The bounds of each stretch of covered text. */
  covered: Box[];
  bars: Bar[];
  /** Some text could be judged only by its likelihood, since the page could not be rendered. */
  unchecked: boolean;
}

/** Producers hide spaces, dots and blanks to fill in all the time, and nothing is lost with them. */
export const isWorthAWarning = (text: string): boolean => /[\p{L}\p{N}\ufffd]/u.test(text);

/** Comes after overprint is dropped: a hidden copy of text that is shown in the same place conceals nothing. */
export function summarize({ glyphs, starts, ends }: Canvas, withheld: readonly Withheld[]): Concealed {
  const concealed: Concealed = { reasons: new Set(), covered: [], bars: [], unchecked: false };
  for (const { run, first, end, reason } of withheld) {
    if (!glyphs.slice(first, end).some(({ text }) => isWorthAWarning(text))) continue;
    concealed.reasons.add(reason);
    if (reason !== 'covered' && reason !== 'barred') continue;
    const { style, face } = run;
    const extent = { from: Infinity, to: -Infinity };
    for (let i = first; i < end; i++) {
      if (glyphs[i]!.kind === SPACE) continue;
      extent.from = Math.min(extent.from, starts[i]!);
      extent.to = Math.max(extent.to, ends[i]!);
    }
    const box = boundsOf([]);
    placeBox(box, run, extent.from, extent.to, face.ascent * style.size, face.descent * style.size);
    concealed.covered.push(box);
    if (reason === 'barred')
      concealed.bars.push({
        ...box,
        baseline: baselineOf(run, extent.from),
        style,
        order: run.order + first - run.first,
      });
  }
  return concealed;
}
