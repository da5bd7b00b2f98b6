import type { Warning } from '../warnings.ts';
import type { Box } from './box.ts';

/** Spans that look alike share one style object. */
export interface TextStyle {
  font: string;
  /** The em size as displayed, in points. */
  size: number;
  bold: boolean;
  italic: boolean;
  monospace: boolean;
  /** 0xRRGGBB. */
  color: number;
  /** From 0 (invisible) to 1 (opaque). */
  opacity: number;
  /** Degrees clockwise from upright, from 0 to below 360: 90 reads downwards. */
  angle: number;
  /** OCR read the text, so its letters and its size are estimates. The pipeline sets it on all that a backend gives. */
  recognized?: boolean;
}

/** What the document, or an OCR service, says a piece of text is. The spans of one element share one tag object. */
export interface Tag {
  /** A standard structure type (`H1`, `P`, `LI`, `TD`, `Note`...), `Artifact`, `Header`, `Footer`, `Watermark` or `Form`. */
  role: string;
  cell?: CellPlace & { table: number };
}

export interface CellPlace {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

/** A word or part of one, in one style; on a page with coarse boxes, a paragraph or a cell. */
export interface Span extends Box {
  text: string;
  /** Where the baseline starts: its y, or its x when the text runs up or down the page. */
  baseline: number;
  style: TextStyle;
  /** Its place in paint order. */
  order: number;
  /** The source puts a space between this span and the one that it paints next. */
  spaceAfter: boolean;
  /**
   * `text` is in the order of its glyphs from left to right, as in a text layer, and not in reading order, as OCR gives it.
   * Each right-to-left glyph is then a span of its own, whose letters (a ligature's) are in reading order.
   */
  visual: boolean;
  struck: boolean;
  underlined: boolean;
  /** From 0 to 100. A text layer gives 100, or less for a glyph that may be another character than the file says. */
  confidence: number;
  tag: Tag | undefined;
}

/** Written out because `{ ...span }` has another hidden class, which slows every loop that meets both. */
export const copySpan = (span: Span): Span => ({
  x0: span.x0,
  y0: span.y0,
  x1: span.x1,
  y1: span.y1,
  text: span.text,
  baseline: span.baseline,
  style: span.style,
  order: span.order,
  spaceAfter: span.spaceAfter,
  visual: span.visual,
  struck: span.struck,
  underlined: span.underlined,
  confidence: span.confidence,
  tag: span.tag,
});

/** A copy of a span with some of its fields changed. */
export const spanWith = (span: Span, changes: Partial<Span>): Span => Object.assign(copySpan(span), changes);

/** A horizontal or vertical line, as thick as its box. */
export interface Rule extends Box {
  horizontal: boolean;
}

/** A filled rectangle. */
export interface Fill extends Box {
  color: number;
  order: number;
}

export interface ImageBox extends Box {
  /** Pixels an inch as displayed. */
  dpi: number;
  order: number;
}

/** A reviewer's note. */
export interface Comment extends Box {
  text: string;
}

export interface Link extends Box {
  url: string;
}

/** What is on a page, whichever backend read it. It holds only what a reader of the page sees. */
export interface PageGeometry {
  pageNum: number;
  width: number;
  height: number;
  /** `word`: each span has its own box. Otherwise spans come in reading order, with their block's or the page's box. */
  precision: 'word' | 'block' | 'page';
  spans: Span[];
  rules: Rule[];
  fills: Fill[];
  images: ImageBox[];
  /** The bounds of painted paths that are neither rules nor fills: curves, diagonals, outlined letters. */
  drawings: Box[];
  comments: Comment[];
  links: Link[];
  /** The text is the invisible layer of a searchable scan. */
  scanLayer: boolean;
  warnings: Warning[];
}

/** Words on one baseline with no wide gap between them, from left to right. */
export interface Line extends Box {
  /** Each word's text is in reading order. `spaceAfter` is false where the word goes on, in another style, to its right. */
  words: Span[];
  baseline: number;
  /** The size of most of its text. */
  size: number;
}

/** Grey pixels, row by row; 0 is black. */
export interface PageImage {
  data: Uint8Array;
  width: number;
  height: number;
  dpi: number;
}

/** A page in colour, as RGBA row by row, with its text and without. */
export interface PageLayers extends Omit<PageImage, 'data'> {
  shown: Uint8Array;
  /** Its pictures and drawings alone. The same array as `shown` when the page has no text of its own. */
  bare: Uint8Array;
  /** Where its images lie. */
  images: Box[];
  /** Those of the overlays that `shown` lacks. */
  omitted: Box[];
}

export function emptyGeometry(pageNum: number, width: number, height: number): PageGeometry {
  return {
    pageNum,
    width,
    height,
    precision: 'word',
    spans: [],
    rules: [],
    fills: [],
    images: [],
    drawings: [],
    comments: [],
    links: [],
    scanLayer: false,
    warnings: [],
  };
}
