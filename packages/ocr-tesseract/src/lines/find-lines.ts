import {
  type Box,
  centerX,
  centerY,
  firstIndex,
  growBox,
  heightOf,
  overlapX,
  overlapY,
  sum,
  widthOf,
} from '@pdfx/core/internal';
import { addRun, type Blob, emptyBlob, isLetterSized } from '../image/blobs.ts';
import { best, quantile } from '../statistics.ts';

/** Blobs that follow each other along a line. */
interface Chain extends Box {
  /** The blobs that show where the line runs, from left to right. */
  letters: Blob[];
  /** Dots, accents, punctuation and whatever else was drawn in. */
  others: Blob[];
}

/** In heights of the line: a wider gap parts columns or cells, and is not worth reading. */
const MAX_GAP = 2;
/** Pieces that are exactly level may be further apart: a typewriter's space is wide beside its small letters. */
const MAX_LEVEL_GAP = 2.9;
/** In letter heights: anything taller is a picture. */
const MAX_LETTER_HEIGHT = 9;
/** How many letters near a place show where the line runs there. */
const NEAR = 7;
/** In pixels: the height of the bands by which chains are looked up. */
const BAND = 32;

/** The rows that a chain's letters fill near column `x`. Medians, so that one odd blob does not bend the line. */
function coreAt({ letters, x0, x1 }: Chain, x: number): Box {
  const next = firstIndex(letters, (blob) => blob.x0 >= x);
  const first = Math.max(0, Math.min(next - (NEAR >> 1), letters.length - NEAR));
  const near = letters.slice(first, first + NEAR);
  return { x0, y0: quantile(near, 0.4, (blob) => blob.y0), x1, y1: -quantile(near, 0.4, (blob) => -blob.y1) };
}

/** Chains by the rows that they cross, which keeps the search for neighbours short. */
class ChainIndex {
  readonly all: Chain[] = [];
  readonly #bands: Set<Chain>[] = [];

  add(chain: Chain): void {
    this.all.push(chain);
    this.update(chain);
  }

  update(chain: Chain): void {
    for (let band = Math.floor(chain.y0 / BAND); band * BAND < chain.y1; band++) {
      this.#bands[band] ??= new Set();
      this.#bands[band]!.add(chain);
    }
  }

  /** The chains that come within a gap's width of `box`, and within `rows` above or below it. */
  near(box: Box, rows = 0): Chain[] {
    const found: Chain[] = [];
    for (let band = Math.floor((box.y0 - rows) / BAND); band * BAND < box.y1 + rows; band++) {
      for (const chain of this.#bands[band] ?? []) {
        const reach = MAX_LEVEL_GAP * Math.max(heightOf(chain), heightOf(box));
        if (-overlapX(chain, box) <= reach && !found.includes(chain)) found.push(chain);
      }
    }
    return found;
  }
}

/** How well two boxes continue each other along a line; -Infinity when they do not. */
function alignment(a: Box, b: Box): number {
  const [low, high] = [Math.min(heightOf(a), heightOf(b)), Math.max(heightOf(a), heightOf(b))];
  const gap = Math.max(0, -overlapX(a, b));
  const widest = overlapY(a, b) > 0.8 * high ? MAX_LEVEL_GAP * low : MAX_GAP * Math.min(high, 1.3 * low);
  if (overlapY(a, b) < 0.5 * low || high > 3 * low || gap > widest) return -Infinity;
  return overlapY(a, b) / high - (0.1 * gap) / high;
}

function chainUp(blobs: readonly Blob[]): Chain[] {
  const chains = new ChainIndex();
  for (const blob of blobs.toSorted((a, b) => a.x0 - b.x0)) {
    const chain = best(chains.near(blob), (near) => alignment(coreAt(near, blob.x0), blob));
    if (chain) {
      chain.letters.push(blob);
      growBox(chain, blob);
      chains.update(chain);
    } else chains.add({ x0: blob.x0, y0: blob.y0, x1: blob.x1, y1: blob.y1, letters: [blob], others: [] });
  }
  return chains.all;
}

/** How well `mark` sits on a line as a dot, an accent or punctuation; -Infinity when it is too far off. */
function closeness(line: Chain, mark: Box): number {
  const core = coreAt(line, centerX(mark));
  const size = heightOf(core);
  const off = Math.max(core.y0 - centerY(mark), centerY(mark) - core.y1, 0) / size;
  const beyond = Math.max(0, -overlapX(core, mark)) / size;
  // Only what hangs right on the line, like a final meem or the loop of a broken g, may be as tall as its letters.
  const tallest = -overlapY(core, mark) < 0.25 * size ? 1.5 : 0.7;
  if (off > 0.75 || beyond > (off > 0.2 ? 1 : MAX_GAP) || heightOf(mark) > tallest * size) return -Infinity;
  return -off - 0.2 * beyond;
}

/** Joins the pieces of each line: the longer chains take in the ones that continue them or hang on them. */
function joinChains(chains: readonly Chain[]): ChainIndex {
  const lines = new ChainIndex();
  const weight = (chain: Chain): number => sum(chain.letters, (blob) => blob.area);
  for (const [chain] of chains.map((each) => [each, weight(each)] as const).sort((a, b) => b[1] - a[1])) {
    const near = lines.near(chain, BAND);
    const meeting = (line: Chain): number => (Math.max(line.x0, chain.x0) + Math.min(line.x1, chain.x1)) / 2;
    const coreFor = (line: Chain): Box => coreAt(chain, meeting(line));
    const continued = best(near, (line) => alignment(coreAt(line, meeting(line)), coreFor(line)));
    if (continued) {
      continued.letters = [...continued.letters, ...chain.letters].sort((a, b) => a.x0 - b.x0);
      continued.others.push(...chain.others);
      growBox(continued, chain);
      lines.update(continued);
      continue;
    }
    const isSparse = chain.letters.length <= 3 || sum(chain.letters, widthOf) < 0.4 * widthOf(chain);
    const carrier = isSparse ? best(near, (line) => closeness(line, coreFor(line))) : undefined;
    if (carrier) carrier.others.push(...chain.letters, ...chain.others);
    else lines.add(chain);
  }
  return lines;
}

/** Shares a tall blob out between the lines that it ties together. False when it does not cross two. */
function cutBetweenLines(blob: Blob, lines: ChainIndex): boolean {
  const crossed = lines
    .near(blob)
    .filter((line) => line.letters.length >= 4)
    .map((line) => ({ line, core: coreAt(line, centerX(blob)), part: emptyBlob() }))
    .filter(({ core }) => overlapY(core, blob) > 0.5 * heightOf(core) && -overlapX(core, blob) < heightOf(core));
  const isStacked = crossed.some(({ core }) => overlapY(core, crossed[0]!.core) < 0);
  // An initial stands before the lines that it spans.
  if (!isStacked || crossed.every(({ line }) => line.x0 >= centerX(blob))) return false;
  const { runs } = blob;
  for (let at = 0; at < runs.length; at += 3) {
    const { part } = best(crossed, ({ core }) => Math.min(runs[at]! - core.y0, core.y1 - runs[at]!))!;
    addRun(part, runs[at]!, runs[at + 1]!, runs[at + 2]!);
  }
  for (const { line, part } of crossed) if (part.area > 0) line.others.push(part);
  return true;
}

/** Hangs each small blob on the nearest line, and returns those that belong to none. */
function attachMarks(marks: readonly Blob[], lines: ChainIndex): Blob[] {
  return marks.filter((mark) => {
    const line = best(lines.near(mark, BAND), (near) => closeness(near, mark));
    line?.others.push(mark);
    return !line;
  });
}

/** In pixels: the lowest print that can be read. */
const MIN_PRINT_HEIGHT = 7;

/** Groups ink into pieces of lines, each with its blobs from left to right. */
export function findLines(blobs: readonly Blob[], letter: number): Blob[][] {
  const isSpeck = (blob: Blob): boolean => blob.area < Math.max(2, (letter / 12) ** 2);
  const small = blobs.filter((blob) => heightOf(blob) < letter && !isLetterSized(blob, letter) && !isSpeck(blob));
  const tall = blobs.filter(
    (blob) => heightOf(blob) > letter && !isLetterSized(blob, letter) && heightOf(blob) < MAX_LETTER_HEIGHT * letter,
  );
  const body = joinChains(chainUp(blobs.filter((blob) => isLetterSized(blob, letter))));
  const large = tall.filter((blob) => !cutBetweenLines(blob, body));
  const lines = joinChains([...body.all, ...chainUp(large)]);
  const strays = attachMarks(small, lines);
  const smallPrint = joinChains(
    chainUp(strays.filter((blob) => heightOf(blob) >= MIN_PRINT_HEIGHT)).filter((chain) => chain.letters.length >= 4),
  );
  attachMarks(
    strays.filter((blob) => heightOf(blob) < MIN_PRINT_HEIGHT),
    smallPrint,
  );
  return [...lines.all, ...smallPrint.all]
    .sort((a, b) => a.y0 - b.y0)
    .map(({ letters, others }) => [...letters, ...others].sort((a, b) => a.x0 - b.x0));
}
