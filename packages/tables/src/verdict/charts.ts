import {
  areaOf,
  type Box,
  centerY,
  type Fill,
  heightOf,
  overlapX,
  overlapY,
  type PageGeometry,
  sharedArea,
  sum,
  widthOf,
} from '@pdfx/core/internal';
import { between, count, runsOf } from '../lists.ts';
import type { Survey } from './survey.ts';
import { misalignment } from './traits.ts';

/** A page's shapes, each kind sorted out when it is first asked for. */
export class Artwork {
  readonly #page: PageGeometry;
  #drawings: Box[] | undefined;
  #bars: Box[] | undefined;

  constructor(page: PageGeometry) {
    this.#page = page;
  }

  /** From top to bottom. */
  get drawings(): Box[] {
    this.#drawings ??= this.#page.drawings.toSorted((a, b) => centerY(a) - centerY(b));
    return this.#drawings;
  }

  get bars(): Box[] {
    this.#bars ??= barsOf(this.#page.fills);
    return this.#bars;
  }
}

/** The share of a shape that lies in a grid when it is part of it. */
const WITHIN = 0.8;
/** Ems. A smaller drawing is a tick or a bullet. */
const MIN_CURVE = 2.5;
/** A drawing that covers more of a grid than this is its frame. */
const FRAME_SHARE = 0.9;
/** Curves that cover this share of a grid make it a picture. */
const PICTURE_SHARE = 0.2;
const MIN_BARS = 3;
/** The share of bars that have a length of their own. The shaded cells of a table have their row's. */
const DISTINCT_BARS = 0.6;
const MIN_TICKS = 4;

/** The share of its places that a chart's labels leave empty, or of labels that line up with no other. */
const SPARSE = 0.2;
const MISALIGNED_LABELS = 0.3;
/** Ems from a bar to its label. */
const LABEL_REACH = 2;
/** Bounds the work on a page that is all bars. */
const MAX_BARS = 200;

type Size = (shape: Box) => number;

/** Rectangles of one colour and thickness, of many lengths, that stand apart. */
function findBars(fills: readonly Fill[], thickness: Size, length: Size, place: Size): Fill[] {
  const sorted = fills.toSorted((a, b) => a.color - b.color || thickness(a) - thickness(b));
  const alike = runsOf(sorted, (fill, first) => fill.color === first.color && thickness(fill) - thickness(first) < 1);
  return alike.flatMap((bars) => {
    if (bars.length < MIN_BARS) return [];
    const places = bars.map(place).sort((a, b) => a - b);
    const apart = count(places, (at, index) => at - (places[index - 1] ?? -Infinity) > thickness(bars[0]!) + 1);
    const lengths = new Set(bars.map((bar) => Math.round(length(bar)))).size;
    return Math.min(apart, lengths) >= Math.max(MIN_BARS, DISTINCT_BARS * bars.length) ? bars : [];
  });
}

function barsOf(fills: readonly Fill[]): Box[] {
  if (fills.length < MIN_BARS) return [];
  const upright = findBars(fills, widthOf, heightOf, ({ x0 }) => x0);
  const level = findBars(fills, heightOf, widthOf, ({ y0 }) => y0);
  return [...upright, ...level].slice(0, MAX_BARS);
}

const isSparse = ({ entries, rows, columns }: Survey): boolean =>
  entries.length < (1 - SPARSE) * rows.length * columns.length;

const shapesIn = (shapes: readonly Box[], box: Box): Box[] =>
  between(shapes, centerY, box.y0, box.y1).filter((shape) => sharedArea(box, shape) > WITHIN * areaOf(shape));

/** Curves and diagonals among the text. */
export function likeDrawing({ grid: { box }, size }: Survey, artwork: Artwork): number {
  const curves = shapesIn(artwork.drawings, box).filter(
    (shape) =>
      Math.max(widthOf(shape), heightOf(shape)) > MIN_CURVE * size && areaOf(shape) < FRAME_SHARE * areaOf(box),
  );
  return Math.min(1, sum(curves, areaOf) / areaOf(box) / PICTURE_SHARE);
}

/** Bars show values by their length. A table with highlighted or blacked-out words has few empty cells. */
export function likeBars(survey: Survey, { bars }: Artwork): number {
  const { box } = survey.grid;
  const crossing = count(bars, (bar) => Math.min(overlapX(box, bar), overlapY(box, bar)) > -LABEL_REACH * survey.size);
  return Number(crossing >= MIN_BARS && (isSparse(survey) || misalignment(survey) > MISALIGNED_LABELS));
}

/** Numbers down the left that fall in equal steps, with little beside them. */
export function likeAxis(survey: Survey): number {
  if (!isSparse(survey)) return 0;
  const ticks = survey.columns[0]!.filter((entry) => entry.value).map(({ text }) =>
    Number(text.replace(/[^\d.-]/g, '')),
  );
  const steps = ticks.slice(1).map((tick, above) => ticks[above]! - tick);
  const even = count(steps, (step, index) => step > 0 && Math.abs(step - (steps[index - 1] ?? 0)) < step / 100);
  return Number(even + 2 >= Math.max(MIN_TICKS, ticks.length / 2));
}
