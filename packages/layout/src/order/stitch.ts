import { overlapX } from '@pdfx/core';
import type { Piece, Region } from './piece.ts';

/** In ems: the next line of a column is no further down, even after paragraph spacing. */
const MAX_PITCH = 2.6;
/** In ems: how far a first line is indented. */
const MAX_INDENT = 2.5;

function paintedEnds({ pieces }: Region): { head: Piece; tail: Piece } {
  let head = pieces[0]!;
  let tail = head;
  for (const piece of pieces) {
    if (piece.order < head.order) head = piece;
    if (piece.order > tail.order) tail = piece;
  }
  return { head, tail };
}

function isNextLine(tail: Piece, head: Piece): boolean {
  const pitch = (head.y1 - tail.y1) / tail.size;
  const isUnder = Math.abs(head.x0 - tail.x0) < MAX_INDENT * tail.size || overlapX(head, tail) > 0;
  return head.size === tail.size && head.y0 > tail.y1 && pitch < MAX_PITCH && isUnder;
}

/**
 * Cuts take a column apart where it runs round a picture or a pulled quote. Where the painter went straight on from
 * one region to the line below it in a later one, this moves the later region up to follow.
 */
export function stitch(regions: readonly Region[]): readonly Region[] {
  if (regions.length < 3) return regions;
  const painted = regions
    .map((region, index) => ({ index, ...paintedEnds(region) }))
    .sort((a, b) => a.head.order - b.head.order);
  const followers = new Map<number, number>();
  for (const [at, { index, tail }] of painted.entries()) {
    const next = painted[at + 1];
    if (
      next &&
      next.index > index &&
      next.head.order > tail.order &&
      !regions[index]!.hangs &&
      isNextLine(tail, next.head)
    ) {
      followers.set(index, next.index);
    }
  }
  const moved = new Set(followers.values());
  const stitched: Region[] = [];
  for (let index = 0; index < regions.length; index++) {
    if (moved.has(index)) continue;
    for (let at: number | undefined = index; at !== undefined; at = followers.get(at)) stitched.push(regions[at]!);
  }
  return stitched;
}
