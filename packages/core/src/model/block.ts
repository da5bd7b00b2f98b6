import type { PlacedText } from '../text/words.ts';
import type { PageBox } from './box.ts';
import type { CellPlace } from './geometry.ts';

export type BodyKind = 'paragraph' | 'heading' | 'list-item' | 'table' | 'caption' | 'footnote' | 'contents' | 'code';
/** Kinds that are labelled and kept, but stay out of the body. */
export type AsideKind =
  'header' | 'footer' | 'page-number' | 'bates' | 'line-number' | 'watermark' | 'struck' | 'comment';
export type BlockKind = BodyKind | AsideKind;

/** A cell's text is `start` to `end` of its table's text. */
export interface CellRange extends CellPlace {
  start: number;
  end: number;
  box: PageBox;
}

/** Cells come row by row, empty ones too. Column 0 is read first: it is the rightmost of a right-to-left table. */
export interface TableGrid {
  rows: number;
  columns: number;
  headerRows: number;
  cells: CellRange[];
}

/**
 * The only home of a document's text. A paragraph is one line of text, with its printed label;
 * a table has a tab between cells and a line feed between rows.
 */
export interface Block extends PlacedText {
  kind: BlockKind;
  /** The page on which it starts. */
  page: number;
  /** An ISO 639-1 code, or `und`. */
  language: string;
  /** A heading's level, from 1. */
  level?: number;
  /** The size of most of its text, in points. */
  size?: number;
  /** From 0 to 100, for text that OCR read. */
  confidence?: number;
  table?: TableGrid;
  /** Where struck text was taken out. The `struck` blocks that follow hold it, one for each offset. */
  deletions?: number[];
}

const ASIDE_KINDS: ReadonlySet<BlockKind> = new Set<AsideKind>([
  'header',
  'footer',
  'page-number',
  'bates',
  'line-number',
  'watermark',
  'struck',
  'comment',
]);

export const isBody = (block: Pick<Block, 'kind'>): boolean => !ASIDE_KINDS.has(block.kind);

/** `start` to `end` of the text of the block at index `block`. */
export interface TextRange {
  block: number;
  start: number;
  end: number;
}
