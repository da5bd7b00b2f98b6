import { type Box, boundsOf, gather } from '@pdfx/core/internal';
import { between } from '../lists.ts';
import { type Rulings, type Segment, SNAP, segmentOver, tracksOf } from './segments.ts';

/** Lines that touch each other. A horizontal line that touches none is a lattice without walls. */
export interface Lattice extends Box {
  /** The vertical lines inside it, without those of its frame. */
  walls: Segment[];
  /** Vertical lines close its sides. */
  boxed: boolean;
  /** It has several rows between walls, so it needs no other lattice to be a table. */
  complete: boolean;
}

/** Points. A vertical line this near to the side of a lattice is part of its frame. */
const FRAME_WIDTH = 8;
/** Crossings for each line. A square grid with more has over 60,000 cells: it is hatching or graph paper. */
const MAX_CROSSINGS = 128;

/** Union-find over segments. */
class Groups {
  readonly #parents = new Map<Segment, Segment>();

  root(segment: Segment): Segment {
    let root = segment;
    for (let parent = this.#parents.get(root); parent; parent = this.#parents.get(root)) {
      const grandparent = this.#parents.get(parent);
      if (grandparent) this.#parents.set(root, grandparent);
      root = grandparent ?? parent;
    }
    return root;
  }

  join(a: Segment, b: Segment): void {
    const rootA = this.root(a);
    const rootB = this.root(b);
    if (rootA !== rootB) this.#parents.set(rootA, rootB);
  }
}

function groupTouching({ horizontals, verticals }: Rulings): Groups {
  const groups = new Groups();
  const tracks = tracksOf(horizontals);
  let budget = MAX_CROSSINGS * (horizontals.length + verticals.length);
  for (const vertical of verticals) {
    const passed = between(tracks, (track) => track[0]!.at, vertical.from - SNAP, vertical.to + SNAP);
    budget -= passed.length;
    if (budget < 0) return new Groups();
    for (const track of passed) {
      const horizontal = segmentOver(track, vertical.at, SNAP);
      if (horizontal) groups.join(horizontal, vertical);
    }
  }
  return groups;
}

const boxOf = (x0: number, y0: number, x1: number, y1: number): Box => ({ x0, y0, x1, y1 });

/** A frame with no walls says no more than its horizontal lines do, and may as well hold a page as a table. */
function toLattices({ horizontals, verticals }: Rulings): Lattice[] {
  const { x0, y0, x1, y1 } = boundsOf([
    ...horizontals.map(({ at, from, to }) => boxOf(from, at, to, at)),
    ...verticals.map(({ at, from, to }) => boxOf(at, from, at, to)),
  ]);
  const walls = verticals.filter(({ at }) => at > x0 + FRAME_WIDTH && at < x1 - FRAME_WIDTH);
  const boxed = verticals.length - walls.length > 1;
  if (walls.length > 0) return [{ x0, y0, x1, y1, walls, boxed, complete: horizontals.length > 2 }];
  return horizontals.map((line) => loneRule(line, boxed));
}

const loneRule = ({ at, from, to }: Segment, boxed = false): Lattice => ({
  x0: from,
  y0: at,
  x1: to,
  y1: at,
  walls: [],
  boxed,
  complete: false,
});

export function findLattices(rulings: Rulings): Lattice[] {
  if (rulings.verticals.length === 0) return rulings.horizontals.map((line) => loneRule(line));
  const groups = groupTouching(rulings);
  const members = new Map<Segment, Rulings>();
  for (const horizontal of rulings.horizontals) {
    const root = groups.root(horizontal);
    if (!members.has(root)) members.set(root, { horizontals: [], verticals: [] });
    members.get(root)!.horizontals.push(horizontal);
  }
  for (const vertical of rulings.verticals) members.get(groups.root(vertical))?.verticals.push(vertical);
  return gather([...members.values()], toLattices);
}
