import { growBox, overlapX, type PageBox } from '../model/box.ts';
import {
  boxOfWords,
  hasBox,
  type PlacedText,
  WordFlag,
  wordAt,
  wordCount,
  wordFlags,
  wordPage,
  wordStart,
  wordsBefore,
} from './words.ts';

export const pageAt = (placed: PlacedText, offset: number): number => wordPage(placed, wordAt(placed, offset));

export interface PageRun {
  page: number;
  start: number;
  end: number;
}

/** The text cut where it passes to another page. */
export function pageRuns(placed: PlacedText): PageRun[] {
  const count = wordCount(placed);
  if (count === 0) return [];
  let run = { page: wordPage(placed, 0), start: 0, end: placed.text.length };
  const runs = [run];
  if (wordPage(placed, count - 1) === run.page) return runs;
  for (let index = 1; index < count; index++) {
    const page = wordPage(placed, index);
    if (page === run.page) continue;
    run.end = wordStart(placed, index);
    run = { page, start: run.end, end: placed.text.length };
    runs.push(run);
  }
  return runs;
}

const startsLine = (placed: PlacedText, index: number, pageBefore: number): boolean =>
  (wordFlags(placed, index) & WordFlag.LineStart) !== 0 || wordPage(placed, index) !== pageBefore;

/** One box for each line that a range of text stands on. Text without geometry has none. */
export function lineBoxes(placed: PlacedText, start = 0, end: number = placed.text.length): PageBox[] {
  const boxes: PageBox[] = [];
  const last = wordsBefore(placed, end);
  for (let first = wordAt(placed, start), next = first + 1; first < last; first = next++) {
    if (!hasBox(placed, first)) continue;
    const page = wordPage(placed, first);
    while (next < last && !(startsLine(placed, next, page) && hasBox(placed, next))) next++;
    boxes.push(boxOfWords(placed, first, next));
  }
  return boxes;
}

/** Joins boxes that follow each other down one column of one page. */
export function columnBoxes(lines: readonly PageBox[]): PageBox[] {
  const boxes: PageBox[] = [];
  for (const line of lines) {
    const last = boxes.at(-1);
    if (last?.page === line.page && line.y1 > last.y0 && (overlapX(last, line) > 0 || line.y0 < last.y1))
      growBox(last, line);
    else boxes.push({ ...line });
  }
  return boxes;
}
