/** The labels in the words that an amendment gives another document, which are text of the clause that gives them. */
import { matchAt, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Line } from '../lines.ts';
import { countsOn, isNumbered, type Marker } from '../markers.ts';
import { isSame } from '../numbers.ts';
import { MAX_ON_A_LINE } from './candidates.ts';
import type { Candidate } from './model.ts';

/** Characters before a colon in which the amending words stand. */
const CUE_LENGTH = 300;
/** Lines after a label in which it announces new words. */
const MAX_ANNOUNCING_LINES = 12;
const OPENING_QUOTE = /["“«]/y;

const compile = (vocabulary: Vocabulary): RegExp =>
  new RegExp(`${WORD_START}${vocabulary.any('amendingCues')}[^:]*:$`, 'i');

/** The line after words such as "is replaced by the following:", where those stand between two lines. */
function announcedLine(lines: readonly Line[], from: number, to: number, vocabulary: Vocabulary): number | undefined {
  for (let index = from; index < Math.min(to, from + MAX_ANNOUNCING_LINES, lines.length - 1); index++) {
    const { source, end, paragraphEnd } = lines[index]!;
    if (end < paragraphEnd || source.text[end - 1] !== ':') continue;
    if (vocabulary.compiled(compile).test(source.text.slice(Math.max(0, end - CUE_LENGTH), end))) return index + 1;
  }
  return undefined;
}

/** Quoted articles are set in another type than the amendment's own, even where their numbers fit. */
const goesOn = (before: Candidate, after: Candidate): boolean =>
  countsOn(before.marker, after.marker) && (before.marker.word === '' || before.isBold === after.isBold);

/** Whether a label is numbered as clauses are, and is neither the next sibling nor the first child of another. */
function isForeign(own: Candidate, other: Candidate): boolean {
  const { word, readings } = other.marker;
  if (!isNumbered(other.marker) || (word === '' && readings[0]!.depth === 1) || goesOn(own, other)) return false;
  const isChild = isSame(readings[0]!.parts, [...(own.marker.readings[0]?.parts ?? []), 1]);
  return !(isChild && (word === '' || own.marker.word !== ''));
}

const styleOf = (marker: Marker): string =>
  `${marker.word} ${isNumbered(marker) ? marker.readings[0]!.depth : marker.marks}`;

/** The new words end where the amendment's own numbers go on. */
export function amendingItems(
  lines: readonly Line[],
  candidates: readonly Candidate[],
  vocabulary: Vocabulary,
): Candidate[] {
  const found: Candidate[] = [];
  /** The amendment's own latest label of each style. */
  const own = new Map<string, Candidate>();
  let quoting: Candidate | undefined;
  for (const [place, candidate] of candidates.entries()) {
    const { marker, part, evidence } = candidate;
    if (quoting) {
      const before = own.get(styleOf(marker));
      const isInner = before !== quoting && !isNumbered(marker);
      if (part === quoting.part && (isInner || !before || !goesOn(before, candidate))) {
        found.push(candidate);
        continue;
      }
      quoting = undefined;
    }
    if (evidence <= 0) continue;
    own.set(styleOf(marker), candidate);
    const next = candidates.slice(place + 1, place + 1 + MAX_ON_A_LINE).find(({ host }) => !host);
    const announced = next && announcedLine(lines, marker.index, next.marker.index, vocabulary);
    if (announced === undefined) continue;
    const { source, start } = lines[announced]!;
    if (next!.marker.index === announced ? isForeign(candidate, next!) : matchAt(OPENING_QUOTE, source.text, start))
      quoting = candidate;
  }
  return found;
}
