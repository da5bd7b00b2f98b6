import { overlapX } from '@pdfx/core/internal';
import { isUpper, startsInLowerCase } from '@pdfx/languages';
import { labelKind } from '../labels.ts';
import { endsSentence } from '../punctuation.ts';
import type { Piece, Region } from './piece.ts';

/** A region's first and last pieces, as it is read and as it is painted. */
interface Ends {
  top: Piece;
  bottom: Piece;
  firstPainted: Piece;
  lastPainted: Piece;
}

/** In ems: the next line of a column is no further down: with paragraph spacing, and without. */
const MAX_PITCH = { spaced: 2.6, plain: 1.5 };
/** In ems: how far a first line is indented. */
const MAX_INDENT = 2.5;
/** The share by which the sizes of a column's lines differ, as OCR measures them. */
const SIZE_SLACK = 0.05;
/** A column's next part is among this many regions after it. */
const MAX_SKIPPED = 12;

function endsOf({ pieces }: Region): Ends {
  let firstPainted = pieces[0]!;
  let lastPainted = firstPainted;
  for (let index = 0; index < pieces.length; index++) {
    const piece = pieces[index]!;
    if (piece.order < firstPainted.order) firstPainted = piece;
    if (piece.order > lastPainted.order) lastPainted = piece;
  }
  return { top: pieces[0]!, bottom: pieces.at(-1)!, firstPainted, lastPainted };
}

function isNextLine(above: Piece, below: Piece, maxPitch: number): boolean {
  const { size } = above;
  const isUnder = Math.abs(below.x0 - above.x0) < MAX_INDENT * size || overlapX(below, above) > 0;
  const isNear = below.y0 > above.y1 && below.y1 - above.y1 < maxPitch * size;
  return isUnder && isNear && Math.abs(below.size - size) <= SIZE_SLACK * size;
}

/** For each region, the one that the painter went straight on to, if that is its next line. */
function paintedFollowers(ends: readonly Ends[]): Map<number, number> {
  const painted = [...ends.keys()].sort((a, b) => ends[a]!.firstPainted.order - ends[b]!.firstPainted.order);
  const followers = new Map<number, number>();
  for (let at = 1; at < painted.length; at++) {
    const [index, next] = [painted[at - 1]!, painted[at]!];
    const [tail, head] = [ends[index]!.lastPainted, ends[next]!.firstPainted];
    if (next <= index || head.order <= tail.order || !isNextLine(tail, head, MAX_PITCH.spaced)) continue;
    // Under a wide line, a reader of rows comes first to whichever column starts higher.
    const { top } = ends[index + 1]!;
    const isBesideHead = top.y0 > tail.y1 && overlapX(top, tail) > 0 && overlapX(top, head) < 0;
    if (next === index + 1 || !isBesideHead) followers.set(index, next);
  }
  return followers;
}

/** A label, a bold heading or a capital further out starts the text under a list, whose items have no stops. */
function startsAnew(above: Piece, below: Piece): boolean {
  const [first] = below.words;
  if (!first || startsInLowerCase(first.text)) return false;
  const isOutdented = isUpper(first.text[0]) && below.x0 < above.x0 - below.size;
  return isOutdented || labelKind(first.text) !== undefined || first.style.bold !== above.words.at(-1)!.style.bold;
}

/** The first later region that starts right under a line of running text which stops in mid sentence. */
function placedFollower(ends: readonly Ends[], index: number): number | undefined {
  const { top, bottom } = ends[index]!;
  const ending = bottom.words.at(-1)?.text;
  if (top === bottom || !ending || bottom.words.length < 3 || endsSentence(ending)) return undefined;
  const later = ends.slice(index + 1, index + 1 + MAX_SKIPPED);
  const offset = later.findIndex(
    (next) => isNextLine(bottom, next.top, MAX_PITCH.plain) && !startsAnew(bottom, next.top),
  );
  return offset < 0 ? undefined : index + 1 + offset;
}

/** Cuts take a column apart where it runs round a picture or a pulled quotation. This moves its later parts up. */
export function stitch(regions: readonly Region[]): readonly Region[] {
  if (regions.length < 3) return regions;
  const ends = regions.map(endsOf);
  const followers = paintedFollowers(ends);
  for (const [index, next] of followers) if (regions[index]!.leads || regions[next - 1]!.leads) followers.delete(index);
  const moved = new Set(followers.values());
  for (const [index, { leads }] of regions.entries()) {
    const next = leads || followers.has(index) ? undefined : placedFollower(ends, index);
    if (next === undefined || moved.has(next) || regions[next - 1]!.leads) continue;
    followers.set(index, next);
    moved.add(next);
  }
  const stitched: Region[] = [];
  for (let index = 0; index < regions.length; index++) {
    if (moved.has(index)) continue;
    for (let at: number | undefined = index; at !== undefined; at = followers.get(at)) stitched.push(regions[at]!);
  }
  return stitched;
}
