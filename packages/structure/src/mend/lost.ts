/** Labels that OCR lost altogether, put back where the run of the others needs them. */
import { gather } from '@pdfx/core/internal';
import { isAllCaps, isLower, skipSpace, type Vocabulary } from '@pdfx/languages';
import { indentOf, isScanned, type Line, lengthOfParagraph, paragraphStart, paragraphText } from '../lines.ts';
import { countsOn, isNumbered, type Marker, restOfLine } from '../markers.ts';
import { startsWith } from '../numbers.ts';
import { MAX_TITLE_LENGTH, shapeOf } from '../titles.ts';
import { follows, numberOf, readingBefore } from './misread.ts';

/** Paragraphs that can stand between a clause's label and its first sub-clause: its caption, and that one's. */
const MAX_HEAD_PARAGRAPHS = 3;
/** What is left of a number that OCR could not read. */
const REMAINS = /^\S{1,2}[.,](?= )|^\d\S?(?= )/;
/** Numbers in a row that may be lost, and the points by which a title without its number stands further in. */
const MAX_LOST = 3;
const MAX_LABEL_WIDTH = 45;

const titleOf = (line: Line): string => paragraphText(line, MAX_TITLE_LENGTH).replace(REMAINS, '').trim();

const isTitle = (line: Line, vocabulary: Vocabulary): boolean =>
  line.opens &&
  lengthOfParagraph(line) <= MAX_TITLE_LENGTH &&
  !isLower(titleOf(line)[0]) &&
  shapeOf(titleOf(line), vocabulary) !== 'sentence';

function headAt(lines: readonly Line[], index: number, number: number, model: Marker): Marker {
  const line = lines[index]!;
  const end = line.start + (REMAINS.exec(paragraphText(line, MAX_TITLE_LENGTH))?.[0].length ?? 0);
  return {
    ...model,
    line,
    index,
    start: line.start,
    end,
    next: skipSpace(line.source.text, end),
    readings: [numberOf([number])],
  };
}

/** Where the other clauses have a numbered title before their first sub-clause, the title before 4.1 is that of 4. */
export function headsOfSubclauses(
  lines: readonly Line[],
  markers: readonly Marker[],
  vocabulary: Vocabulary,
): Marker[] {
  const numbered = markers.filter((marker) => isNumbered(marker) && marker.line.opens);
  const firsts = gather(numbered, (first, place) => {
    const { parts, depth } = first.readings[0]!;
    const before = numbered[place - 1];
    const isHeaded = before !== undefined && startsWith(parts, before.readings[0]!.parts);
    return depth === 2 && parts[1] === 1 ? { first, before, isHeaded } : [];
  });
  const model = firsts.find(({ isHeaded }) => isHeaded)?.before;
  const headless = firsts.filter(({ isHeaded }) => !isHeaded);
  if (!model || headless.length * 2 > firsts.length) return [];
  return headless.flatMap(({ first, before }) => {
    let index = first.index;
    for (let count = 0; count < (model.word ? MAX_HEAD_PARAGRAPHS : 1) && index > 0; count++) {
      const above = paragraphStart(lines, index - 1);
      if (above <= (before?.index ?? -1) || !isScanned(lines[above]!) || !isTitle(lines[above]!, vocabulary)) break;
      index = above;
    }
    return index < first.index ? headAt(lines, index, first.readings[0]!.parts[0]!, model) : [];
  });
}

/** Where clauses 3 and 5 are numbered titles with just one such title between them, that one is 4. */
export function headsInGaps(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Marker[] {
  const labelled = new Set(markers.filter(isNumbered).map(({ index }) => index));
  const heads = markers.filter(
    (marker) =>
      isNumbered(marker) &&
      !marker.word &&
      marker.readings[0]!.depth === 1 &&
      isScanned(marker.line) &&
      restOfLine(marker) !== '' &&
      isTitle({ ...marker.line, start: marker.next }, vocabulary),
  );
  return heads.flatMap((head, place) => {
    const before = heads[place - 1];
    const last = before ? before.readings[0]!.parts[0]! : 0;
    const lost = head.readings[0]!.parts[0]! - last - 1;
    if (lost < 1 || lost > MAX_LOST || heads.length <= lost) return [];
    const isAlike = (line: Line): boolean =>
      isTitle(line, vocabulary) &&
      isAllCaps(titleOf(line)) === isAllCaps(restOfLine(head)) &&
      !titleOf(line).endsWith(':') &&
      Math.abs(indentOf(line) - indentOf(head.line)) <= MAX_LABEL_WIDTH;
    const titles: number[] = [];
    for (let index = (before?.index ?? -1) + 1; index < head.index; index++)
      if (!labelled.has(index) && isAlike(lines[index]!)) titles.push(index);
    return titles.length === lost ? titles.map((index, step) => headAt(lines, index, last + step + 1, head)) : [];
  });
}

/** What is left of an item's label: its mark or its letter alone, or brackets around something that is no numeral. */
const ITEM_REMAINS = /^(?:[({[][^\s()]{0,2}[)}\]]|[^\s()]?\)|[©®]|[^\s\d]{0,2} ?-|\p{Ll},?(?= \p{Lu}))(?= )/u;
/** Labels that are searched for the item before a lost one, past its sub-items. */
const MAX_LOOK_BACK = 12;

/** The paragraph before (c) that opens with the remains of a label is (b), where there is no other. */
export function lostItems(lines: readonly Line[], markers: readonly Marker[], vocabulary: Vocabulary): Marker[] {
  return gather(markers, (marker, place) => {
    if (marker.word || isNumbered(marker) || !marker.line.opens || !isScanned(marker.line) || marker.index === 0)
      return [];
    const index = paragraphStart(lines, marker.index - 1);
    const line = lines[index]!;
    const remains = ITEM_REMAINS.exec(paragraphText(line, MAX_TITLE_LENGTH))?.[0];
    const earlier = markers.slice(Math.max(0, place - MAX_LOOK_BACK), place);
    const last = earlier.at(-1);
    // A dash is also a bullet, so it counts only in a list that is marked with dashes.
    if (!remains || last?.index === index || remains.endsWith('-') !== (marker.marks === '-')) return [];
    const missing = marker.readings.map((reading) => readingBefore(reading, vocabulary.words('alphabets')));
    const meant = missing.find(
      (reading) => reading && (reading.parts[0] === 1 || earlier.some((before) => follows(before, reading))),
    );
    if (!meant || (last && countsOn(last, marker))) return [];
    const end = line.start + remains.length;
    return {
      ...marker,
      line,
      index,
      start: line.start,
      end,
      next: skipSpace(line.source.text, end),
      readings: [meant],
    };
  });
}
