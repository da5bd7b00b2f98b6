/** Numbers that OCR misread, put right from the run of the numbers around them. */
import type { Reading } from '@pdfx/languages';
import { isScanned } from '../lines.ts';
import { countsOn, isNumbered, type Marker } from '../markers.ts';
import { missingBetween, startsWith, stepped } from '../numbers.ts';

export const numberOf = (parts: number[]): Reading => ({
  series: '1',
  parts,
  depth: parts.length,
  text: parts.join('.'),
});

/** The dotted numbers that can follow one: 4.2.1 and 4.3 after 4.2. */
const dottedAfter = (parts: readonly number[]): number[][] => [
  [...parts, 1],
  ...parts.slice(1).map((_, level) => stepped(parts, level + 2)),
];

/** "12" after 1.1 is 1.2. A text layer may come from someone else's OCR, but there the next number must agree. */
export function restoreStops(markers: readonly Marker[]): void {
  const numbered = markers.filter(isNumbered);
  const dottedWords = new Set(numbered.filter(({ readings }) => readings[0]!.depth > 1).map(({ word }) => word));
  let last: number[] = [];
  for (const [place, marker] of numbered.entries()) {
    const { parts, depth, text } = marker.readings[0]!;
    const meant = dottedAfter(last).find((next) => next.length > depth && next.join('') === text.replaceAll('.', ''));
    const next = numbered[place + 1]?.readings[0];
    const isBorneOut = meant && next && next.depth > 1 && missingBetween(meant, next.parts) === 0;
    const countsWhole = place > 0 && countsOn(numbered[place - 1]!, marker);
    if (meant && dottedWords.has(marker.word) && !countsWhole && (isBorneOut || isScanned(marker.line)))
      marker.readings = [numberOf(meant)];
    if (marker.readings[0]!.depth > 1 || countsWhole || parts[0] === (last[0] ?? 0) + 1)
      last = marker.readings[0]!.parts;
  }
}

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
/** Lists rarely count further in letters. */
const MAX_LETTERED = 26;

/** The reading one before another, where it can be written. `alphabets` are those beside a to z. */
export function readingBefore(
  { series, parts, depth }: Reading,
  alphabets: readonly string[] = [],
): Reading | undefined {
  const value = parts.at(-1)! - 1;
  if (value < 1 || depth !== parts.length) return undefined;
  if (series === '1') return numberOf([...parts.slice(0, -1), value]);
  if (value > MAX_LETTERED || depth > 1) return undefined;
  const roman = 'x'.repeat(value / 10) + ROMAN_UNITS[value % 10];
  const letter = String.fromCharCode(96 + value);
  const text =
    { i: roman, I: roman.toUpperCase(), a0: letter, A0: letter.toUpperCase() }[series] ??
    alphabets[Number(series.slice(1)) - 1]?.[value - 1];
  return text === undefined ? undefined : { series, parts: [value], depth, text };
}

export const follows = (before: Marker | undefined, { series, parts }: Reading): boolean =>
  before?.readings.some((own) => own.series === series && missingBetween(own.parts, parts) === 0) === true;

/** The "(c)" between (d) and (f) is (e), and the "4.8" between 4.2 and 4.4 is 4.3. */
export function fillBetween(markers: readonly Marker[]): void {
  const bare = markers.filter(({ word, line }) => word === '' && isScanned(line));
  for (const alike of [bare.filter(isNumbered), bare.filter(({ marks }) => marks === '()')]) {
    for (const [place, marker] of alike.entries()) {
      const before = alike[place - 1];
      const between = alike[place + 1]?.readings
        .map((reading) => readingBefore(reading))
        .find((meant) => meant && follows(before, meant));
      if (!between || !marker.line.opens) continue;
      const isRead = marker.readings.some(
        ({ series, parts }) => series === between.series && startsWith(parts, between.parts),
      );
      if (!isRead && !(isNumbered(marker) && follows(before, marker.readings[0]!))) marker.readings = [between];
    }
  }
}

/** What OCR takes a letter in brackets for. */
const LOOKALIKES: Record<string, string> = {
  b: '6',
  c: 'e',
  e: 'c',
  f: 't1',
  g: '9q',
  i: '1l',
  j: '3i',
  l: '1I',
  o: '0',
  q: '9g',
  s: '5',
};

/** The "(1)" after (h) is (i), unless a (2) follows. */
export function restoreLetters(markers: readonly Marker[]): void {
  const items = markers.filter(
    ({ word, marks, line }) => word === '' && marks === '()' && line.opens && isScanned(line),
  );
  for (const [place, marker] of items.entries()) {
    const value = items[place - 1]?.readings.find(({ series }) => series === 'a0')?.parts[0];
    const letter = value === undefined ? '' : String.fromCharCode(97 + value);
    const next = items[place + 1];
    if (!LOOKALIKES[letter]?.includes(marker.readings[0]!.text) || (next && countsOn(marker, next))) continue;
    marker.readings = [{ series: 'a0', parts: [value! + 1], depth: 1, text: letter }];
  }
}
