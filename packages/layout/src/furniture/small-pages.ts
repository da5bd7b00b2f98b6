/** A condensed transcript prints two, four or more of its pages on one sheet, each with its own line numbers. */
import { type Box, boundsOf, centerX, containsCenter, type Line, type PageGeometry } from '@pdfx/core/internal';
import type { Draft, Flow } from '../draft.ts';
import { readPageNumber } from '../labels.ts';
import { lineText } from '../text/write.ts';
import { asideBlock } from './aside.ts';
import { type Count, numbersOf } from './counts.ts';

export interface SmallPage extends Box {
  count: Count;
  /** The line that holds its page number. */
  label: Line;
  number: number;
}

const MIN_LINES = 3;
const MAX_PAGES = 8;
/** In ems: how far above its first line, or below its last, a page's number stands. */
const LABEL_REACH = 5;
/** "Page 41 of 120". */
const MAX_LABEL_WORDS = 4;

function smallPageOf(count: Count, all: readonly Count[], lines: readonly Line[], above: boolean): SmallPage[] {
  const numbers = boundsOf(count.map(({ word }) => word));
  const { size } = count[0]!.line;
  const starts = all.map((other) => other.at(-1)!.word.x0).filter((x) => x > numbers.x1 + size);
  const [x0, x1] = [numbers.x0 - size, Math.min(...starts) - size];
  const distanceOf = (line: Line): number => (above ? numbers.y0 - line.y0 : line.y1 - numbers.y1);
  const isNear = (line: Line): boolean => distanceOf(line) > size / 2 && distanceOf(line) < LABEL_REACH * size;
  const near = lines.filter(
    (line) => line.words.length <= MAX_LABEL_WORDS && centerX(line) > x0 && centerX(line) < x1 && isNear(line),
  );
  for (const label of near.sort((a, b) => distanceOf(a) - distanceOf(b))) {
    const number = readPageNumber(lineText(label))?.value;
    if (number !== undefined)
      return [{ x0, x1, y0: numbers.y0 - size / 2, y1: numbers.y1 + size / 2, count, label, number }];
  }
  return [];
}

/** The pages of a sheet in the order of their numbers, or none. Some go down first, and some across. */
export function findSmallPages(lines: readonly Line[], counts: readonly Count[]): SmallPage[] {
  const own = counts.filter((count) => count.length >= MIN_LINES && count[0]!.value === 1);
  if (own.length < 2 || own.length > MAX_PAGES) return [];
  for (const above of [true, false]) {
    const pages = own.flatMap((count) => smallPageOf(count, own, lines, above)).sort((a, b) => a.number - b.number);
    if (pages.length === own.length && pages.every(({ number }, index) => number === pages[0]!.number + index))
      return pages;
  }
  return [];
}

/** Each small page between its number and its line numbers, and then whatever else the sheet holds. */
export function flowSmallPages(
  page: PageGeometry,
  smallPages: readonly SmallPage[],
  lines: Line[],
  flow: Flow,
): Draft[] {
  const drafts: Draft[] = [];
  const add = (part: Line[]): void => {
    const firstRegion = drafts.length;
    for (const draft of flow({ ...page, rules: [] }, part)) {
      if (draft.look) draft.look.region += firstRegion;
      drafts.push(draft);
    }
  };
  for (const small of smallPages) {
    drafts.push(asideBlock('page-number', [small.label], page.pageNum));
    add(lines.filter((line) => containsCenter(small, line)));
    drafts.push(asideBlock('line-number', numbersOf(small.count), page.pageNum));
  }
  add(lines.filter((line) => !smallPages.some((small) => containsCenter(small, line))));
  return drafts;
}
