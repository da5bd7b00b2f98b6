import { firstIndex, type Line } from '@pdfx/core/internal';

/** In ems: a line that starts this far left of its neighbour has more than a label out there. */
const MIN_OUTDENT = 3;
/** In points: words that are set at one tab stop start this near to each other. */
const SAME_START = 0.1;
/** The lines of a term and of its text take turns, so the tab stop shows within this many lines. */
const LINES_AROUND = 2;

/**
 * A term or a note may fill its column and all but touch its text. Gives the index of the word at which that text starts:
 * where the lines around it start, and in another font. Otherwise 0.
 */
export function wordAtTabStop(lines: readonly Line[], index: number): number {
  const { x0, size, words } = lines[index]!;
  const last = Math.min(lines.length - 1, index + LINES_AROUND);
  for (let other = Math.max(0, index - LINES_AROUND); other <= last; other++) {
    const stop = lines[other]!.x0;
    if (stop - x0 < MIN_OUTDENT * size || words[0]!.style === words[words.length - 1]!.style) continue;
    const at = firstIndex(words, (word) => word.x0 > stop - SAME_START);
    const [before, word] = [words[at - 1], words[at]];
    if (!before || !word || word.x0 > stop + SAME_START || word.style.monospace) continue;
    if (before.spaceAfter && before.style.font !== word.style.font && /\p{L}{3}/u.test(words[0]!.text)) return at;
  }
  return 0;
}
