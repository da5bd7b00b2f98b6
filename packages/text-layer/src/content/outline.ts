import type { Box } from '@pdfx/core';
import { allowance } from '../allowance.ts';

export interface Subpath extends Box {
  /** Its points are those from `first` to below `end`. */
  first: number;
  end: number;
  closed: boolean;
}

export type FillRule = 'nonzero' | 'evenodd';

/** Where within its bounds a path paints or clips. A curve is kept as two chords. */
export interface Outline {
  xs: readonly number[];
  ys: readonly number[];
  curved: readonly boolean[];
  subpaths: readonly Subpath[];
  /** The rule by which it is filled, or half the width of the pen that strokes it. */
  paint: FillRule | number;
  /** The clip that it lies in, where that is no box. */
  within: Outline | undefined;
}

/** `edge`: too near a side to tell. */
export type Reach = 'inside' | 'edge' | 'outside';

/** The clip that text makes. The shapes of glyphs are not known. */
export const GLYPH_CLIP: Outline = { xs: [], ys: [], curved: [], subpaths: [], paint: 'nonzero', within: undefined };

/** A curve strays from its chord by less than this share of the chord's length. */
const BULGE = 0.15;
/** Measuring this many sides takes as long as one operator. */
const SIDES_AN_OPERATOR = 32;

function ownReach({ xs, ys, curved, subpaths, paint }: Outline, x: number, y: number, margin: number): Reach {
  const isStroke = typeof paint === 'number';
  let winding = 0;
  // The least and the most that the nearest side can be away.
  let least = Infinity;
  let most = Infinity;
  allowance.spendOperators((xs.length / SIDES_AN_OPERATOR) | 0);
  for (const { first, end } of subpaths) {
    for (let i = isStroke ? first + 1 : first, before = isStroke ? first : end - 1; i < end; before = i++) {
      const dx = xs[i]! - xs[before]!;
      const dy = ys[i]! - ys[before]!;
      const px = x - xs[before]!;
      const py = y - ys[before]!;
      if (py < 0 !== py < dy && px < (py * dx) / dy) winding += Math.sign(dy);
      const length = Math.sqrt(dx * dx + dy * dy);
      const along = Math.max(0, Math.min(1, (px * dx + py * dy) / length ** 2 || 0));
      const distance = Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
      const stray = curved[i] ? BULGE * length * 2 * Math.sqrt(along * (1 - along)) : 0;
      least = Math.min(least, distance - stray);
      most = Math.min(most, distance + stray);
    }
  }
  if (isStroke) return most + margin <= paint ? 'inside' : least > paint ? 'outside' : 'edge';
  const isInside = paint === 'evenodd' ? winding % 2 !== 0 : winding !== 0;
  if (least < (isInside ? margin : 0)) return 'edge';
  return isInside ? 'inside' : 'outside';
}

/** Whether a point lies in an outline and its clips, with `margin` points to spare. */
export function reachOf(outline: Outline | undefined, x: number, y: number, margin = 0): Reach {
  let reach: Reach = 'inside';
  for (let each = outline; each && reach !== 'outside'; each = each.within) {
    const own = each === GLYPH_CLIP ? 'edge' : ownReach(each, x, y, margin);
    if (own !== 'inside') reach = own;
  }
  return reach;
}
