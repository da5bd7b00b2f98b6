import { type Block, type Line, type PageGeometry, sum, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { endsSentence } from '../punctuation.ts';
import { asideBlock } from './aside.ts';
import { type Count, numbersOf, withoutCounts } from './counts.ts';

/** Numbers count at least this many lines, or else all the lines of a last page. A pleading has 28, a transcript 25. */
const MIN_LINES_COUNTED = { any: 15, all: 3 };
/** Numbers stand in this share of the page's width. */
const MARGIN = 0.25;
/** This share of the page's other lines, such as a firm's name or a footer, may reach into the numbers' column. */
const MAX_INTRUDERS = 0.12;
/** A header and a footer have no numbers. */
const UNNUMBERED_LINES = 4;
/** Single-spaced quotations and a caption put up to this many lines beside a number; a table has more cells. */
const MAX_PIECES = 2.5;
/** As a share of the page's width: a line that is shorter did not wrap. */
const MIN_WRAPPED_WIDTH = 0.4;
const MIN_NO_ITEM_SHARE = 0.2;
/** In words: the mean length of the lines of a column of prose. A table's cells are shorter. */
const MIN_PROSE_WORDS = 4;

/** The numbers of a list or a table each start an item. Line numbers also count blank lines and the middles of sentences. */
function startsNoItem(count: Count, rest: readonly Line[], pageWidth: number): number {
  let below = 0;
  return count.filter(({ line: { baseline, size } }) => {
    while (below < rest.length && rest[below]!.baseline < baseline - size / 2) below++;
    const [above, beside] = [rest[below - 1], rest[below]];
    if (!beside || beside.baseline > baseline + size / 2) return true;
    if (!above || widthOf(above) < MIN_WRAPPED_WIDTH * pageWidth || endsSentence(above.words.at(-1)!.text))
      return false;
    return startsInLowerCase(beside.words[0]!.text);
  }).length;
}

const standsLeft = (count: Count, { width }: PageGeometry): boolean => count[0]!.word.x1 < MARGIN * width;
const standsRight = (count: Count, { width }: PageGeometry): boolean =>
  count[0]!.word.x0 > (1 - MARGIN) * width && count.every(({ line }) => line.words.length === 1);

/** Hardly any other line reaches into the numbers' column, or stands between it and the edge. */
function hasMarginToItself(count: Count, rest: readonly Line[], page: PageGeometry): boolean {
  const { x0, x1 } = count.at(-1)!.word;
  const intrudes = (line: Line): boolean =>
    (line.x0 < x1 || standsRight(count, page)) && (line.x1 > x0 || standsLeft(count, page));
  return rest.filter(intrudes).length <= MAX_INTRUDERS * rest.length + 1;
}

/** There is about one number for each line. */
function countsTheLines(counted: number, rest: readonly Line[]): boolean {
  if (counted < MIN_LINES_COUNTED.any && rest.length > counted + UNNUMBERED_LINES) return false;
  return rest.length <= MAX_PIECES * (counted + UNNUMBERED_LINES);
}

/** The count of a second column of text: it goes on from the first, or is the same. */
function partnerOf(first: Count, counts: readonly Count[]): Count | undefined {
  const starts = [first[0]!.value, first.at(-1)!.value + 1];
  return counts.find(
    (count) =>
      count.length >= MIN_LINES_COUNTED.all &&
      count[0]!.word.x0 > first[0]!.word.x1 &&
      count[0]!.line.baseline < first.at(-1)!.line.baseline &&
      starts.includes(count[0]!.value),
  );
}

interface Numbered {
  /** The lines without their numbers. */
  lines: Line[];
  blocks: Block[];
  /** The page alone shows that they are no list. */
  certain: boolean;
}

/** Many lines of running text start in mid sentence, and few items of a list do. */
const hasLowerCaseStarts = (lines: readonly Line[]): boolean =>
  lines.filter(({ words }) => startsInLowerCase(words[0]!.text)).length >= MIN_NO_ITEM_SHARE * lines.length;

function numberedBy(counts: Count[], lines: readonly Line[], page: PageGeometry): Numbered | undefined {
  const [first] = counts as [Count];
  const rest = withoutCounts(lines, counts);
  const counted = sum(counts, ({ length }) => length);
  if (!countsTheLines(counted, rest) || !counts.every((count) => hasMarginToItself(count, rest, page)))
    return undefined;
  const isProse = sum(rest, ({ words }) => words.length) >= MIN_PROSE_WORDS * rest.length;
  const certain =
    (counts.length > 1 && first.length >= MIN_LINES_COUNTED.any && isProse) ||
    (first.length >= MIN_LINES_COUNTED.all &&
      startsNoItem(first, rest, page.width) >= MIN_NO_ITEM_SHARE * first.length);
  // Two lists side by side may count on too, and no other page can tell.
  if (counts.length > 1 && !(certain && hasLowerCaseStarts(rest))) return undefined;
  const blocks = counts.map((count) => asideBlock('line-number', numbersOf(count), page.pageNum));
  return { lines: rest, blocks, certain };
}

/** Finds the numbers down the margins of a pleading, a transcript, a bill or a manuscript in one or two columns. */
export function findLineNumbers(
  page: PageGeometry,
  lines: readonly Line[],
  counts: readonly Count[],
): Numbered | undefined {
  const left = counts.find((count) => standsLeft(count, page));
  const partner = left && partnerOf(left, counts);
  const both = partner && numberedBy([left, partner], lines, page);
  if (both) return both;
  const right = counts.find((count) => count.length >= MIN_LINES_COUNTED.any && standsRight(count, page));
  const count = right && right.length > (left?.length ?? 0) ? right : left;
  if (!count || (count.length < MIN_LINES_COUNTED.all && lines.length > 2 * count.length + UNNUMBERED_LINES))
    return undefined;
  return numberedBy([count], lines, page);
}
