import { type Box, centerY, type Fill, heightOf, type PageGeometry, widthOf } from '@pdfx/core/internal';
import { count, runsOf } from '../lists.ts';

export const MIN_BARS = 3;
/** The share of bars that have a length of their own. The shaded cells of a table have their row's. */
const DISTINCT_BARS = 0.6;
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
