import { type Box, boundsOf } from '@pdfx/core/internal';
import { type Canvas, placeBox } from '../content/canvas.ts';
import type { Concealment, Withheld } from './sight.ts';

/** What a page conceals that is worth a warning. */
export interface Concealed {
  reasons: Set<Concealment>;
  /** The bounds of each stretch of covered text. */
  covered: Box[];
}

/** Producers hide spaces, dots and blanks to fill in all the time, and nothing is lost with them. */
export const isWorthAWarning = (text: string): boolean => /[\p{L}\p{N}\ufffd]/u.test(text);

/** Comes after overprint is dropped: a hidden copy of text that is shown in the same place conceals nothing. */
export function summarize({ glyphs, starts, ends }: Canvas, withheld: readonly Withheld[]): Concealed {
  const concealed: Concealed = { reasons: new Set(), covered: [] };
  for (const { run, first, end, reason } of withheld) {
    if (!glyphs.slice(first, end).some(({ text }) => isWorthAWarning(text))) continue;
    concealed.reasons.add(reason);
    if (reason !== 'covered') continue;
    const box = boundsOf([]);
    placeBox(box, run, starts[first]!, ends[end - 1]!, run.face.ascent * run.style.size, 0);
    concealed.covered.push(box);
  }
  return concealed;
}
