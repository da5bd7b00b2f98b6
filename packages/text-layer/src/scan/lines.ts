/** A transcript's words in their lines, which tell more than each word alone. */
import { type Span, spanWith, sum, widthOf } from '@pdfx/core/internal';
import type { Bar } from '../visible/concealed.ts';
import { type Ink, isBarAt, isWordGap } from './ink.ts';
import type { Picture } from './picture.ts';

// In ems.
/** Baselines that differ by less are one: a scan is seldom quite straight. */
const SAME_LINE = 0.5;
/** A narrower gap lies within a word, and a wider one between columns. */
const WORD_GAP = { least: 0.15, most: 2 };
/** Spans this near, with no space between them, are pieces of one word. */
const PIECE_GAP = 0.25;
/** No bar fits a narrower gap. */
const MIN_BAR = 0.9;
/** What a bar leaves to a space at each end. */
const BAR_SPACE = 0.25;
/** How far beyond each end of a line a bar is looked for. */
const LINE_END = 2;

/** In characters: a longer piece of a word that has no ink was erased. */
const MAX_PIECE = 2;
/** Where this share of the gaps between its words have ink, a transcript does not lie word for word on its print. */
const LOOSE_SHARE = 0.3;
/** A transcript that is set in a wider font than its print runs past it by less than this share of its own length. */
const MAX_OVERRUN = 0.5;

const gapOf = (a: Span, b: Span): number => Math.max(b.x0 - a.x1, a.x0 - b.x1) / a.style.size;

/** Splits words, in paint order, wherever the next is not on the line or is further than `maxGap`. */
function chains(words: readonly Span[], maxGap: (last: Span) => number): Span[][] {
  const all: Span[][] = [];
  for (const [index, word] of words.entries()) {
    const last = words[index - 1];
    const isOnLine = last && Math.abs(last.baseline - word.baseline) < SAME_LINE * word.style.size;
    if (isOnLine && gapOf(last, word) <= maxGap(last)) all.at(-1)!.push(word);
    else all.push([word]);
  }
  return all;
}

const between = (a: Span, b: Span): Span => spanWith(a, { x0: Math.min(a.x1, b.x1), x1: Math.max(a.x0, b.x0) });

const gapsOf = (line: readonly Span[], least: number): Span[] =>
  line.slice(1).flatMap((word, index) => (gapOf(line[index]!, word) >= least ? between(line[index]!, word) : []));

/**
 * The words over blank paper that are print all the same. Many transcripts place only the start of each line, in a font
 * of their own, and drift off the print. Where the words do lie on theirs, one over blank paper was erased or planted.
 */
export function driftedWords(words: readonly Span[], inks: ReadonlyMap<Span, Ink>, picture: Picture): Span[] {
  const isBlank = (word: Span): boolean => inks.get(word) === 'blank';
  const lines = chains(words, () => WORD_GAP.most);
  const inDoubt = lines.filter(
    (line) => line.some(isBlank) && sum(line.filter(isBlank), widthOf) <= MAX_OVERRUN * sum(line, widthOf),
  );
  if (inDoubt.length === 0) return [];
  const isLoose = (some: readonly Span[][]): boolean => {
    const gaps = some.flatMap((line) => gapsOf(line, WORD_GAP.least));
    return gaps.filter((gap) => !isWordGap(picture, gap)).length >= LOOSE_SHARE * gaps.length;
  };
  const pageIsLoose = isLoose(lines);
  return inDoubt.filter((line) => pageIsLoose || isLoose([line])).flatMap((line) => line.filter(isBlank));
}

/** The blank pieces of words that have print, such as a last letter that is set apart. */
export function blankEnds(words: readonly Span[], inks: ReadonlyMap<Span, Ink>): Span[] {
  return chains(words, (last) => (last.spaceAfter ? -Infinity : PIECE_GAP))
    .filter((pieces) => pieces.some((piece) => inks.get(piece) === 'print'))
    .flatMap((pieces) => pieces.filter((piece) => inks.get(piece) === 'blank' && piece.text.length <= MAX_PIECE));
}

/** The bars that were on the paper before it was read, and so have no words in the transcript. */
export function barsBeside(words: readonly Span[], picture: Picture): Bar[] {
  return chains(words, () => Infinity).flatMap((unsorted) => {
    const line = unsorted.toSorted((a, b) => a.x0 - b.x0);
    const [first, last] = [line[0]!, line.at(-1)!];
    const reach = LINE_END * first.style.size;
    const places = [
      spanWith(first, { x0: first.x0 - reach, x1: first.x0 }),
      ...gapsOf(line, MIN_BAR),
      spanWith(last, { x0: last.x1, x1: last.x1 + reach }),
    ];
    const space = BAR_SPACE * first.style.size;
    return places
      .filter((place) => isBarAt(picture, place))
      .map((bar) => spanWith(bar, { x0: bar.x0 + space, x1: bar.x1 - space }));
  });
}
