import { areaOf, type Box, containsCenter, heightOf, type PageGeometry, sharedArea, widthOf } from '@pdfx/core';
import { labelKind, startsInLowerCase } from '@pdfx/layout';
import { count, share, sum } from '../lists.ts';
import { isProse } from '../regions/shape.ts';
import { isLabel } from '../text/tokens.ts';
import type { Entry, Survey } from './survey.ts';

/** Things that line up like tables and are not. Each measure goes from 0, not at all like it, to 1. */

const PAGE_NUMBER = /^(?:[A-Z]{1,2}-)?(?:\d{1,4}|[ivxlc]{1,6})$|^[٠-٩]{1,4}$/;
const SIGNING =
  /^(?:(?:by|name|title|its|date|signed|signature|print(?:ed)? name|witness|attest|par|nom|titre|qualité|الاسم|التوقيع|الصفة) ?:|by\b|\/s\/|_{4})|\/s\//i;
const DEFINED_TERM = /^["“«‘'].*["”»’'][:.,]?$/;
const DEFINING = /^(?:shall (?:mean|have)|means?|has the meaning|désigne|signifie|s['’]entend|يقصد|تعني|يعني)/i;
const MATHS = /[=∑∫∂√≡≈∈⊂⊗∀∃∇→⇒≤≥⎛-⎭\uD835]/;

const isMarker = ({ text }: Entry): boolean => isLabel(text) || /^(?:\d{1,3}|\[\w+\]|[^\p{L}\p{N}])$/u.test(text);
const isMarkerColumn = (column: readonly Entry[]): boolean =>
  share(column, (entry) => isMarker(entry) || (entry.words <= 2 && labelKind(entry.text) === 'division')) >= 0.6;

/** Titles with page numbers that only go up. */
export function likeContents({ columns, rows }: Survey): number {
  const pages = rows.map((row) => row.at(-1)!).filter(({ text }) => PAGE_NUMBER.test(text));
  const numbers = pages.map(({ text }) => Number(text)).filter((number) => number > 0);
  const rising = share(numbers.slice(1), (number, before) => number >= numbers[before]!);
  const valueColumns = count(
    columns.slice(1, -1),
    (column) => share(column, (entry) => entry.value) > 0.5 && !isMarkerColumn(column),
  );
  const titled = share(rows, (row) => row.some((entry) => /\p{L}{3}/u.test(entry.text)));
  return Number(
    pages.length > rows.length / 2 && rising >= 0.85 && valueColumns === 0 && titled > 0.7 && columns.length <= 4,
  );
}

/** Bullets or numbers that hang beside text, with no more than one text to a label. */
export function likeList({ rows }: Survey): number {
  return share(rows, (row) => {
    const texts = count(row, (entry) => !isMarker(entry));
    if (texts === 0 || row.some((entry) => entry.value && !isMarker(entry))) return false;
    if (row.length === 1) return labelKind(row[0]!.text) !== undefined || row[0]!.words > 8;
    if (isMarker(row.at(-1)!) && !isMarker(row[0]!)) return isLabel(row.at(-1)!.text) && texts === 1;
    const labelled = isMarker(row[0]!) || labelKind(row[0]!.text) !== undefined;
    return (
      labelled &&
      (texts <= row.length - texts ||
        (texts === 2 && row.at(-1)!.words > 8) ||
        (!isMarker(row[0]!) && row.length === 2 && !row[1]!.value))
    );
  });
}

export const likeDefinitions = ({ rows }: Survey): number =>
  share(rows, (row) => row.some((entry) => DEFINED_TERM.test(entry.text) || DEFINING.test(entry.text)));

export const likeSignatures = ({ rows }: Survey): number =>
  Math.min(1, 3 * share(rows, (row) => row.some((entry) => SIGNING.test(entry.text))));

/** Fields of a form or of an address: a name with a colon, then its value. */
export const likeFields = ({ rows }: Survey): number =>
  share(rows, (row) => row.length > 1 && row.some(({ text }) => /^\D{0,30}:(?: |$)/.test(text)));

export const likeFormula = ({ rows }: Survey): number =>
  share(rows, (row) => row.some(({ text, value }) => !value && MATHS.test(text)));

/** The share of words that stand in lines of prose. */
export const proseShare = (entries: readonly Entry[]): number =>
  sum(entries, (entry) => sum(entry.phrases.filter(isProse), (phrase) => phrase.words.length)) /
  sum(entries, (entry) => entry.words);

/** Rows that start in the middle of a sentence are slices of running text. */
export const likeRunningText = ({ rows }: Survey): number =>
  share(rows, (row) => row.some((entry) => isProse(entry.phrases[0]!) && startsInLowerCase(entry.text)));

/** Curves, bars and pictures among the text. */
export function likeChart({ grid, entries }: Survey, page: PageGeometry): number {
  const { box } = grid;
  const size = entries[0]!.phrases[0]!.size;
  const within = (shape: Box): boolean => sharedArea(box, shape) > 0.8 * areaOf(shape) && containsCenter(box, shape);
  const curves = page.drawings.filter(
    (shape) =>
      within(shape) &&
      Math.min(widthOf(shape), heightOf(shape)) > size / 2 &&
      Math.max(widthOf(shape), heightOf(shape)) > 2.5 * size &&
      areaOf(shape) < 0.9 * areaOf(box),
  );
  return Math.min(1, (5 * sum(curves, areaOf)) / areaOf(box));
}
