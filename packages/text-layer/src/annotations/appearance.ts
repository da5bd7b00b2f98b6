/** An annotation's appearance: its own, or the one that viewers make of its dictionary. */
import { type Box, centerX, centerY, heightOf, widened, widthOf } from '@pdfx/core/internal';
import { IDENTITY, type Matrix, matrix, matrixFrom, transformRect } from '../content/matrix.ts';
import { type BaseStream, type Dict, dictAt, listAt, nameAt, numberAt, numbersAt, streamAt } from '../pdfjs/objects.ts';
import type { Annotation } from './annotation.ts';

/** By the number of components. */
const FILL_OPERATORS: Record<number, string> = { 1: 'g', 3: 'rg', 4: 'k' };
/** The sides of the polygon that stands for an ellipse. */
const ELLIPSE_SIDES = 24;

export function appearanceOf(dict: Dict): BaseStream | undefined {
  const appearances = dictAt(dict, 'AP');
  return streamAt(appearances, 'N') ?? streamAt(dictAt(appearances, 'N'), nameAt(dict, 'AS') ?? '');
}

/** Takes an appearance's own bounds to its annotation's rectangle. */
export function fitting(appearance: Dict, annotation: Dict): Matrix {
  const target = transformRect(numbersAt(annotation, 'Rect', 4)!, IDENTITY);
  const source = transformRect(numbersAt(appearance, 'BBox', 4) ?? [], matrixFrom(numbersAt(appearance, 'Matrix', 6)));
  const across = widthOf(source) > 0 ? widthOf(target) / widthOf(source) : 1;
  const down = heightOf(source) > 0 ? heightOf(target) / heightOf(source) : 1;
  return matrix(across, 0, 0, down, target.x0 - source.x0 * across, target.y0 - source.y0 * down);
}

const written = (numbers: readonly unknown[]): string => numbers.map((value) => Number(value).toFixed(3)).join(' ');

function lineThrough(points: readonly unknown[]): string {
  const steps = Array.from({ length: points.length >> 1 }, (_, i) => written(points.slice(2 * i, 2 * i + 2)));
  return steps.map((step, i) => `${step} ${i === 0 ? 'm' : 'l'}`).join(' ');
}

function painted(paths: readonly (readonly unknown[])[], color: number[] | undefined, how: 'f' | 'S'): string {
  const operator = FILL_OPERATORS[color?.length ?? 0];
  if (!color || !operator) return '';
  return `${written(color)} ${how === 'S' ? operator.toUpperCase() : operator} ${paths.map(lineThrough).join(' ')} ${how}`;
}

const cornersOf = ({ x0, y0, x1, y1 }: Box): number[] => [x0, y0, x1, y0, x1, y1, x0, y1, x0, y0];

/** Without the room that it leaves for a call-out's line or a cloudy border. */
function innerRect(dict: Dict): Box {
  const { x0, y0, x1, y1 } = transformRect(numbersAt(dict, 'Rect', 4)!, IDENTITY);
  const [left = 0, bottom = 0, right = 0, top = 0] = numbersAt(dict, 'RD', 4) ?? [];
  return { x0: x0 + left, y0: y0 + bottom, x1: x1 - right, y1: y1 - top };
}

/** The content that paints the fill or the line of an annotation that has no appearance, in the page's own space. */
export function defaultContent({ dict, kind }: Annotation): string {
  const rect = innerRect(dict);
  const pen = numberAt(dictAt(dict, 'BS'), 'W') ?? 1;
  const corners = cornersOf(rect);
  const [color, interior] = [numbersAt(dict, 'C', 1), numbersAt(dict, 'IC', 1)];
  const stroked = (paths: unknown[][]): string => `${written([pen])} w ${painted(paths, color, 'S')}`;
  switch (kind) {
    case 'Square':
      return `${painted([corners], interior, 'f')} ${stroked([cornersOf(widened(rect, -pen / 2))])}`;
    case 'FreeText':
      return painted([corners], color, 'f');
    case 'Widget':
      return painted([corners], numbersAt(dictAt(dict, 'MK'), 'BG', 1), 'f');
    case 'Polygon':
      return painted([listAt(dict, 'Vertices')], interior, 'f');
    case 'Circle': {
      const turns = Array.from({ length: ELLIPSE_SIDES }, (_, side) => (2 * Math.PI * side) / ELLIPSE_SIDES);
      const pointAt = (turn: number): number[] => [
        centerX(rect) + (Math.cos(turn) * widthOf(rect)) / 2,
        centerY(rect) + (Math.sin(turn) * heightOf(rect)) / 2,
      ];
      return painted([turns.flatMap(pointAt)], interior, 'f');
    }
    case 'Line':
      return stroked([listAt(dict, 'L')]);
    case 'PolyLine':
      return stroked([listAt(dict, 'Vertices')]);
    case 'Ink':
      return stroked(listAt(dict, 'InkList').filter(Array.isArray));
    default:
      return '';
  }
}
