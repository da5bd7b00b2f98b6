import { type Vocabulary, WORD_START } from '@pdfx/languages';
import { type Line, textOf } from './lines.ts';
import type { Marker } from './markers.ts';

/** Labels that the parties and the recitals can have between them. */
const MAX_PREAMBLE_LABELS = 40;
/** Lines above the first clause in which the operative words stand. */
const CUE_LINES = 8;

const compile = (vocabulary: Vocabulary): RegExp => new RegExp(`${WORD_START}${vocabulary.any('operativeCues')}`, 'i');

/** The line of the first clause, where numbered recitals or parties come before it and words such as "now, therefore" part them. */
export function findOperativeStart(
  lines: readonly Line[],
  markers: readonly Marker[],
  vocabulary: Vocabulary,
): number | undefined {
  const first = markers.slice(0, MAX_PREAMBLE_LABELS).find(({ readings: [number], marks, index }, place) => {
    const before = markers[place - 1];
    if (!before || number?.series !== '1' || number.text !== '1' || marks === '()') return false;
    const between = lines
      .slice(Math.max(before.index, index - CUE_LINES), index)
      .filter(({ block }) => block !== before.line.block);
    return vocabulary.compiled(compile).test(between.map(textOf).join(' '));
  });
  return first?.index;
}
