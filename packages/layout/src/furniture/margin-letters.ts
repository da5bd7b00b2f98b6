/** Law reports print A, B, C down their margins at even steps, to cite a passage by. */
import type { Block, Line, PageGeometry } from '@pdfx/core';
import { asideBlock } from './aside.ts';

const FIRST = 'A'.charCodeAt(0);
const MIN_LETTERS = 5;
/** The share of the page's height that they run down. */
const MIN_REACH = 0.5;
/** The share by which one step differs from their mean: letters may be moved to the nearest line. Lettered paragraphs differ by more. */
const STEP_SLACK = 0.2;
/** A line of fewer words may be a header or a page number, which can stand over the margin. */
const TEXT_WORDS = 8;
/** One for each side. */
const MARGINS = 2;

const isLetter = ({ words }: Line): boolean => words.length === 1 && words[0]!.text.length === 1;

/** The letters that go on from `first`, under it. Some courts leave out I. */
function ladderFrom(first: Line, letters: readonly Line[]): Line[] {
  const ladder = [first];
  for (const line of letters) {
    const last = ladder.at(-1)!;
    const [from, to] = [last.words[0]!.text, line.words[0]!.text];
    const isNext = to.charCodeAt(0) === from.charCodeAt(0) + 1 || from + to === 'HJ';
    if (isNext && line.baseline > last.baseline && Math.abs(line.x0 - first.x0) < first.size) ladder.push(line);
  }
  return ladder;
}

/** The letters of a list start their lines, and those of a margin stand beside any line or none. */
function isScale(ladder: readonly Line[], lines: readonly Line[], { height }: PageGeometry): boolean {
  const reach = ladder.at(-1)!.baseline - ladder[0]!.baseline;
  if (ladder.length < MIN_LETTERS || reach < MIN_REACH * height) return false;
  const step = reach / (ladder.length - 1);
  const isEven = ladder
    .slice(1)
    .every((line, above) => Math.abs(line.baseline - ladder[above]!.baseline - step) < STEP_SLACK * step);
  const opensItem = (letter: Line): boolean =>
    lines.some(
      (line) =>
        line.x0 > letter.x1 &&
        !isLetter(line) &&
        Math.abs(line.baseline - letter.baseline) < 1 &&
        !/^\p{Ll}/u.test(line.words[0]!.text),
    );
  const isOutside = ({ x0, x1 }: Line): boolean =>
    lines.every((line) => line.words.length < TEXT_WORDS || line.x0 > x1 || line.x1 < x0);
  return isEven && isOutside(ladder[0]!) && ladder.filter(opensItem).length <= ladder.length / 2;
}

export function takeMarginLetters(page: PageGeometry, lines: Line[]): { lines: Line[]; blocks: Block[] } {
  const letters = lines.filter(isLetter);
  if (letters.length < MIN_LETTERS) return { lines, blocks: [] };
  const ladders = letters
    .filter(({ words }) => words[0]!.text.charCodeAt(0) === FIRST)
    .slice(0, MARGINS)
    .map((first) => ladderFrom(first, letters))
    .filter((ladder) => isScale(ladder, lines, page));
  const taken = new Set(ladders.flat());
  return {
    lines: lines.filter((line) => !taken.has(line)),
    blocks: ladders.map((ladder) => asideBlock('footer', ladder, page.pageNum)),
  };
}
