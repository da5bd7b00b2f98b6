import { centerY, type PageGeometry, type Rule } from '@pdfx/core/internal';
import { DIGIT } from '@pdfx/languages';
import { patternTest } from '../vocabulary.ts';
import type { Row } from './row.ts';
import type { Setting } from './setting.ts';

/** Notes are set at most this share of the body's size, in a text layer and as OCR measures it. */
const SMALLER = { exact: 0.94, measured: 0.85 };
/** A raised mark is at most this share of its line's size. */
const MARK_SIZE = 0.85;
/** The share of the page's height below which notes end, unless a rule sets them off. */
const FOOT = 0.7;
/** In ems: a separator starts this near the margin, and is at least this long. */
const SEPARATOR = 3;
/** In ems: from the body's last line to the first note. */
const APART = 3;

const MARK = new RegExp(`^(?:[${DIGIT}]{1,3}|[*∗†‡§¶]{1,3}|[a-z])$`);
/** A number that a word such as "and" or "of" follows is part of a sentence. */
const startsWithMark = patternTest((vocabulary) => {
  const goesOn = `${vocabulary.phrases('conjunctions', 'ofWords', 'rangeWords')} `;
  return `^(?:[([]?[${DIGIT}]{1,3}[.)\\]-]?(?:\\s(?!${goesOn})|$)|[*∗†‡¹²³⁰-⁹]|\\d{1,3}[A-Z])`;
}, '');

const hasRaisedMark = ({ first, size, line }: Row): boolean =>
  first.style.size <= MARK_SIZE * size && line.words.length > 1 && MARK.test(first.text);

const hasMark = (row: Row): boolean => hasRaisedMark(row) || (row.line.words.length > 1 && startsWithMark(row.lead));

function hasSeparator(rules: readonly Rule[], above: Row | undefined, row: Row): boolean {
  const top = above ? above.line.y1 : row.line.y0 - SEPARATOR * row.size;
  const reach = SEPARATOR * row.size;
  return rules.some(
    ({ horizontal, x0, x1, y0 }) =>
      horizontal &&
      y0 > top &&
      y0 < centerY(row.line) &&
      x1 - x0 > reach &&
      Math.abs((row.start < 0 ? -x1 : x0) - row.start) < 2 * reach,
  );
}

/** The index of the first note: the top of the small type at the foot of a column, if it starts as notes do. */
function firstNote(rows: readonly Row[], page: PageGeometry, { bodySize, measured }: Setting): number {
  const largest = bodySize * (measured ? SMALLER.measured : SMALLER.exact);
  let top = rows.length;
  while (top > 0 && rows[top - 1]!.size <= largest) top--;
  if (top === rows.length) return top;
  const tagged = rows.findIndex((row, index) => index >= top && row.first.tag?.role === 'Note');
  if (tagged >= 0) return tagged;
  const isLow = rows.at(-1)!.baseline > FOOT * page.height;
  // Small type on its own, high on the page, belongs to a table or a figure.
  if (top === 0 && !isLow) return rows.length;
  const marked = rows.findIndex((row, index) => index >= top && hasMark(row));
  if (
    hasSeparator(page.rules, rows[top - 1], rows[top]!) &&
    rows[top]!.line.words.length > 1 &&
    (marked >= 0 || (isLow && top > 0))
  )
    return top;
  if (marked < 0) return rows.length;
  const row = rows[marked]!;
  if (hasRaisedMark(row)) return marked;
  // Small print that is numbered as clauses are must stand well apart to be notes.
  const isApart = top > 0 && row.baseline - rows[top - 1]!.baseline > APART * row.size;
  return isLow && marked === top && top > 0 && row.line.words.length > 2 && (isApart || !row.label) ? top : rows.length;
}

/** Marks the rows of the notes at the foot of a column, and where each note starts. */
export function markFootnotes(rows: readonly Row[], page: PageGeometry, setting: Setting): void {
  const notes = rows.slice(firstNote(rows, page, setting));
  if (notes.length === 0) return;
  const opensNote = notes.some(hasRaisedMark) ? hasRaisedMark : hasMark;
  let expected: number | undefined;
  for (const [index, row] of notes.entries()) {
    row.kind = 'footnote';
    const number = Number.parseInt(row.lead.replace(/^[([]/, ''), 10);
    // A wrapped line may start with a number too, but hardly with the next note's.
    const opens = opensNote(row) && (opensNote === hasRaisedMark || !expected || !number || number === expected);
    if (opens) expected = number + 1;
    row.opens ||= opens || index === 0;
  }
}
