/** A page that was scanned on its side is shown upright. Its boxes stay those of the file, and are turned to be drawn. */
import {
  type Box,
  centerX,
  centerY,
  type PageImage,
  type Result,
  WordFlag,
  wordBox,
  wordCount,
  wordFlags,
  wordStart,
} from '@pdfx/core/internal';
import { isRightToLeft } from '@pdfx/languages';

/** Quarter turns clockwise that set a page upright. */
export type Turn = 0 | 1 | 2 | 3;

/** A page as it is shown: its size is that after the turn. */
export interface Frame {
  width: number;
  height: number;
  turn: Turn;
}

/** A page with a sideways table under an upright heading and text is left as it is. */
const MIN_SHARE = 0.75;
const MIN_STEPS = 5;

/** By the way in which each word follows the one before it on its line. */
export function turnsByPage({ blocks }: Result): Map<number, Turn> {
  const votes = new Map<number, number[]>();
  for (const block of blocks) {
    const runsLeft = (word: number): boolean => isRightToLeft(block.text.charAt(wordStart(block, word)));
    for (let word = 1; word < wordCount(block); word++) {
      if (wordFlags(block, word) & WordFlag.LineStart || runsLeft(word) !== runsLeft(word - 1)) continue;
      const [from, to] = [wordBox(block, word - 1), wordBox(block, word)];
      const sign = runsLeft(word) ? -1 : 1;
      const [right, down] = [sign * (centerX(to) - centerX(from)), sign * (centerY(to) - centerY(from))];
      if (from.page !== to.page || (right === 0 && down === 0)) continue;
      const turn = Math.abs(right) >= Math.abs(down) ? (right > 0 ? 0 : 2) : down > 0 ? 3 : 1;
      if (!votes.has(to.page)) votes.set(to.page, [0, 0, 0, 0]);
      votes.get(to.page)![turn]!++;
    }
  }
  const winner = (counts: number[]): Turn => {
    const least = Math.max(MIN_STEPS, MIN_SHARE * counts.reduce((sum, count) => sum + count));
    return Math.max(
      0,
      counts.findIndex((count) => count >= least),
    ) as Turn;
  };
  return new Map([...votes].map(([page, counts]) => [page, winner(counts)]));
}

export function uprightBox({ x0, y0, x1, y1 }: Box, { width, height, turn }: Frame): Box {
  if (turn === 1) return { x0: width - y1, y0: x0, x1: width - y0, y1: x1 };
  if (turn === 2) return { x0: width - x1, y0: height - y1, x1: width - x0, y1: height - y0 };
  return turn === 3 ? { x0: y0, y0: height - x1, x1: y1, y1: height - x0 } : { x0, y0, x1, y1 };
}

export function uprightImage(image: PageImage, turn: Turn): PageImage {
  const { data, width, height, dpi } = image;
  if (turn === 0) return image;
  if (turn === 2) return { ...image, data: data.toReversed() };
  const turned = new Uint8Array(data.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++)
      turned[turn === 1 ? x * height + height - 1 - y : (width - 1 - x) * height + y] = data[at]!;
  }
  return { data: turned, width: height, height: width, dpi };
}
