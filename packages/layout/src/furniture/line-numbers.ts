import { type Block, type Line, type PageGeometry, type Span, widthOf } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import { lineOf } from '../line-parts.ts';
import { endsSentence } from '../punctuation.ts';
import { isDigit } from '../text/direction.ts';
import { asideBlock } from './aside.ts';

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
const NUMBER = /^\d{1,4}$/;

interface Counter {
  line: Line;
  word: Span;
  value: number;
}

function countersOf(lines: readonly Line[], width: number): Counter[] {
  const counters: Counter[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const word = line.words[0]!;
    if (isDigit(word.text.charCodeAt(0)) && word.spaceAfter && word.x1 < MARGIN * width && NUMBER.test(word.text)) {
      counters.push({ line, word, value: Number(word.text) });
    }
  }
  return counters;
}

/** The longest column of numbers that count up. */
function longestCount(counters: readonly Counter[]): Counter[] {
  const counts = new Map<number, Counter[]>();
  let longest: Counter[] = [];
  for (const counter of counters) {
    const before = counts.get(counter.value - 1);
    const isBelow = before && Math.abs(before.at(-1)!.word.x1 - counter.word.x1) < counter.line.size;
    if (!isBelow && counts.has(counter.value)) continue;
    const count = isBelow ? before : [];
    if (isBelow) counts.delete(counter.value - 1);
    counts.set(counter.value, count);
    if (count.push(counter) > longest.length) longest = count;
  }
  return longest;
}

/** The numbers of a list or a table each start an item. Line numbers also count blank lines and the middles of sentences. */
function startsNoItem(count: readonly Counter[], rest: readonly Line[], pageWidth: number): number {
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

/** The numbers have the margin to themselves, and about one for each line. */
function standsLikeLineNumbers(count: readonly Counter[], rest: readonly Line[]): boolean {
  const edge = count.at(-1)!.word.x1;
  const counted = count.length;
  if (counted < MIN_LINES_COUNTED.any && rest.length > counted + UNNUMBERED_LINES) return false;
  if (rest.length > MAX_PIECES * (counted + UNNUMBERED_LINES)) return false;
  return rest.filter((line) => line.x0 < edge).length <= MAX_INTRUDERS * rest.length + 1;
}

interface Numbered {
  /** The lines without their numbers. */
  lines: Line[];
  blocks: Block[];
  /** The page alone shows that they are no list. */
  certain: boolean;
}

/** Finds the numbers down the margin of a pleading, a transcript or a bill. */
export function findLineNumbers(page: PageGeometry, lines: readonly Line[]): Numbered | undefined {
  const count = longestCount(countersOf(lines, page.width));
  const isFew = count.length < MIN_LINES_COUNTED.all;
  if (count.length === 0 || (isFew && lines.length > 2 * count.length + UNNUMBERED_LINES)) return undefined;
  const numbered = new Set(count.map(({ line }) => line));
  const rest = lines.flatMap((line) => {
    if (!numbered.has(line)) return line;
    return line.words.length > 1 ? lineOf(line.words.slice(1), line) : [];
  });
  if (!standsLikeLineNumbers(count, rest)) return undefined;
  const numbers = count.map(({ line, word }) => lineOf([word], line));
  const certain = !isFew && startsNoItem(count, rest, page.width) >= MIN_NO_ITEM_SHARE * count.length;
  return { lines: rest, blocks: [asideBlock('line-number', numbers, page.pageNum)], certain };
}
