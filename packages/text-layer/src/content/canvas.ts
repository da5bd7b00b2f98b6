import type { Box, Tag, TextStyle } from '@pdfx/core';
import type { Face } from '../fonts/face.ts';
import { type Glyph, SILENT_GLYPH } from '../fonts/glyph.ts';
import { filledList } from '../lists.ts';
import type { BaseStream } from '../pdfjs/objects.ts';
import type { Matrix } from './matrix.ts';
import type { Outline } from './outline.ts';

/** The colour of a pattern, a shading or an image. */
export const MIXED_COLOR = -1;
/** The colour of the separation `None`, which leaves no mark. */
export const NO_COLOR = -2;

/** What text shows: its colour alone, that with an outline of another, what a pattern or a blend mode makes of it, or what a soft mask leaves. */
export type Finish = 'plain' | 'outlined' | 'mixed' | 'masked';

/** Glyphs that follow one another on one baseline, painted in one way. */
export interface Run {
  /** Its glyphs are those from `first` to below `end`. */
  first: number;
  end: number;
  /** The paint order of its first glyph. */
  order: number;
  style: TextStyle;
  face: Face;
  /** The unit vector along the baseline. */
  dx: number;
  dy: number;
  /** Where the baseline lies, measured at a right angle to it: its y, for upright text. */
  across: number;
  /** How far its glyphs reach along the baseline. */
  from: number;
  to: number;
  /** One of its glyphs starts well within an earlier one. */
  backtracks: boolean;
  /** The character spacing, in points. */
  tracking: number;
  /** The width of an em over its height. */
  stretch: number;
  /** The text rendering mode. */
  mode: number;
  finish: Finish;
  clip: Box;
  clipOutline: Outline | undefined;
  /** In a layer that is switched off. */
  switchedOff: boolean;
  tag: Tag | undefined;
}

export type ShapeKind = 'rule' | 'fill' | 'image' | 'drawing';

/** An image as it is painted. */
export interface Placement {
  stream: BaseStream;
  /** From the unit square to the page. */
  ctm: Matrix;
  /** What a stencil paints with. */
  color: number;
}

/** Anything painted that is not text, within its clip. */
export interface Shape extends Box {
  kind: ShapeKind;
  color: number;
  /** The colours of a gradient. */
  tones: readonly number[] | undefined;
  /** How much of what lies under it it hides, where it paints. */
  opacity: number;
  /** It is painted in a blend mode or through a soft mask. */
  blended: boolean;
  /** It paints all of its box, or all within its outline. */
  solid: boolean;
  outline: Outline | undefined;
  /** It paints enough to be a background, not only a thin outline. */
  filled: boolean;
  /** It is one side of a frame or, as a drawing, all of a small ring. */
  side: boolean;
  /** It is a reviewer's mark, which can hide text but is no part of the page's design. */
  markup: boolean;
  order: number;
  /** Of an image. */
  dpi: number;
  placement: Placement | undefined;
}

export const WITHHELD = 1;
export const STRUCK = 2;
export const UNDERLINED = 4;
/** Painted twice over, to look bold. */
export const DOUBLED = 8;
/** Part of the unseen transcript of an image. */
export const SCANNED = 16;

/** Room for the glyphs of a full page. */
const USUAL_GLYPHS = 1 << 13;

/** The columns of the canvas that was last released, which the next one takes. */
let released: Pick<Canvas, 'glyphs' | 'starts' | 'ends' | 'flags'> | undefined;

function copyInto<T extends Float64Array | Uint8Array>(longer: T, column: T): T {
  longer.set(column);
  return longer;
}

/** All that a page paints, seen or not. Glyphs are columns of numbers, since there are thousands. */
export class Canvas {
  /** The columns are longer, to leave room. */
  glyphCount = 0;
  glyphs: Glyph[] = released?.glyphs ?? filledList(USUAL_GLYPHS, SILENT_GLYPH);
  /** Where each glyph starts and ends, measured along its baseline: its x, for upright text. */
  starts: Float64Array = released?.starts ?? new Float64Array(USUAL_GLYPHS);
  ends: Float64Array = released?.ends ?? new Float64Array(USUAL_GLYPHS);
  flags: Uint8Array = released?.flags.fill(0) ?? new Uint8Array(USUAL_GLYPHS);
  /** `isOverlay` may be true of some glyph. */
  hasOverlays = false;
  readonly runs: Run[] = [];
  readonly shapes: Shape[] = [];
  /** The run that the next glyph may join. */
  openRun: Run | undefined = undefined;

  constructor() {
    released = undefined;
  }

  get order(): number {
    return this.glyphCount + this.shapes.length;
  }

  /** Makes room for `count` more glyphs, perhaps in new columns. */
  reserve(count: number): void {
    if (this.glyphCount + count <= this.starts.length) return;
    const room = Math.max(this.glyphCount + count, 2 * this.starts.length);
    this.starts = copyInto(new Float64Array(room), this.starts);
    this.ends = copyInto(new Float64Array(room), this.ends);
    this.flags = copyInto(new Uint8Array(room), this.flags);
    while (this.glyphs.length < room) this.glyphs.push(SILENT_GLYPH);
  }

  /** Its glyphs are not looked at again. */
  release(): void {
    const { glyphs, starts, ends, flags } = this;
    if (glyphs.length === USUAL_GLYPHS) released = { glyphs, starts, ends, flags };
  }

  /** Takes a glyph out of the text, and leaves no gap. */
  silence(index: number): void {
    this.glyphs[index] = SILENT_GLYPH;
    this.ends[index] = this.starts[index]!;
  }

  addShape(shape: Shape): void {
    this.shapes.push(shape);
    this.openRun = undefined;
  }
}

/** Where the baseline starts: its y, or its x when the text runs up or down the page. */
export const baselineOf = ({ dx, dy, across }: Run, start: number): number =>
  dx === 1 ? across : Math.abs(dy) > Math.abs(dx) ? start * dx - across * dy : start * dy + across * dx;

/** Sets `box` to the bounds of a run's text from `start` to `end`, and from `above` its baseline to `below` it. */
export function placeBox(
  box: Box,
  { dx, dy, across }: Run,
  start: number,
  end: number,
  above: number,
  below: number,
): void {
  const top = across - above;
  const bottom = across + below;
  if (dx === 1) {
    box.x0 = start;
    box.y0 = top;
    box.x1 = end;
    box.y1 = bottom;
    return;
  }
  box.x0 = Math.min(start * dx, end * dx) - Math.max(top * dy, bottom * dy);
  box.y0 = Math.min(start * dy, end * dy) + Math.min(top * dx, bottom * dx);
  box.x1 = Math.max(start * dx, end * dx) - Math.min(top * dy, bottom * dy);
  box.y1 = Math.max(start * dy, end * dy) + Math.max(top * dx, bottom * dx);
}
