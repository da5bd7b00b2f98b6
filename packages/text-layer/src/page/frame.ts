import { areaOf, type Box, heightOf, widthOf } from '@pdfx/core/internal';
import { attempt } from '../allowance.ts';
import { IDENTITY, intersect, type Matrix, matrix, multiply, transformRect } from '../content/matrix.ts';
import { type Dict, holderOf, numberAt, numbersAt } from '../pdfjs/objects.ts';

/** The page as it is displayed. */
export interface Frame {
  box: Box;
  /** From the page's own space to `box`. */
  ctm: Matrix;
}

/** What viewers assume. */
const US_LETTER: Box = { x0: 0, y0: 0, x1: 612, y1: 792 };

/** For each quarter turn clockwise; all turn the y axis downwards. */
const TURNS = [
  matrix(1, 0, 0, -1, 0, 0),
  matrix(0, 1, 1, 0, 0, 0),
  matrix(-1, 0, 0, 1, 0, 0),
  matrix(0, -1, -1, 0, 0, 0),
];

const hasArea = (box: Box): boolean => widthOf(box) > 0 && heightOf(box) > 0 && Number.isFinite(areaOf(box));

function boxAt(page: Dict, key: string): Box | undefined {
  const rect = attempt(() => numbersAt(holderOf(page, key), key, 4));
  const box = rect && transformRect(rect, IDENTITY);
  return box && hasArea(box) ? box : undefined;
}

export function frameOf(page: Dict): Frame {
  const media = boxAt(page, 'MediaBox') ?? US_LETTER;
  const cropped = intersect(media, boxAt(page, 'CropBox') ?? media);
  const { x0, y0, x1, y1 } = hasArea(cropped) ? cropped : media;
  const unit = Math.abs(numberAt(page, 'UserUnit') ?? 1) || 1;
  const quarters = (attempt(() => numberAt(holderOf(page, 'Rotate'), 'Rotate')) ?? 0) / 90;
  const turn = multiply(TURNS[Number.isInteger(quarters) ? quarters & 3 : 0]!, matrix(unit, 0, 0, unit, 0, 0));
  const turned = transformRect([x0, y0, x1, y1], turn);
  return {
    box: { x0: 0, y0: 0, x1: widthOf(turned), y1: heightOf(turned) },
    ctm: multiply(turn, matrix(1, 0, 0, 1, -turned.x0, -turned.y0)),
  };
}
