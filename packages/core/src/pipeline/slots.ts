import type { Limits } from '../limits.ts';
import type { Block } from '../model/block.ts';
import type { Box } from '../model/box.ts';
import type { Document, FileInfo } from '../model/document.ts';
import type { CellPlace, Line, PageGeometry, PageImage, PageLayers, Span } from '../model/geometry.ts';
import type { Outline } from '../model/outline.ts';
import type { OcrBackend } from '../ocr/backend.ts';
import type { Warning } from '../warnings.ts';

export interface OpenOptions {
  password?: string;
  limits: Limits;
}

/** A file within an open file. */
export interface EmbeddedFile {
  name: string;
  /** Rejects with `TOO_LARGE` when it unpacks to more than `maxBytes`. */
  read(maxBytes: number): Promise<Uint8Array>;
}

export interface OpenFile {
  pageCount: number;
  /** Its content is its embedded files, and its own pages are a cover. */
  isPortfolio?: boolean;
  embeddedFiles?(): Promise<EmbeddedFile[]>;
  info(): Promise<FileInfo>;
  /** Pages count from 1. Rejects when the page cannot be read. */
  readPage(pageNum: number): Promise<PageGeometry>;
  /** The image may have a lower `dpi` than was asked for, to stay within the pixel limit. */
  renderPage(pageNum: number, dpi: number): Promise<PageImage>;
  /** `overlays` are the boxes of words that lie over other text, as a watermark's do, and are to be left out. */
  renderLayers?(pageNum: number, dpi: number, overlays: readonly Box[]): Promise<PageLayers>;
  /** Those of a page's pictures that look like print. Without it, all are taken to. */
  findPrint?<Picture extends Box & { inline: boolean }>(pageNum: number, pictures: Picture[]): Promise<Picture[]>;
  /** Called once all is read. It frees what was kept for that; the file must still serve. */
  forget?(): void;
  close(): Promise<void>;
}

export interface Reader {
  /** Leaves `bytes` as they are. */
  open(bytes: Uint8Array, options: OpenOptions): Promise<OpenFile>;
}

export interface FoundCell extends CellPlace, Box {
  /** The very objects that the page's lines hold. */
  words: Span[];
}

/** Cells come row by row, empty ones too, with column 0 at the left. */
export interface FoundTable extends Box {
  rows: number;
  columns: number;
  headerRows: number;
  cells: FoundCell[];
  /** Leader dots and rules typed in characters. They are the table's lines, and no part of a cell's text. */
  fillers?: Span[];
  /** The columns are parallel texts, as in a bilingual contract, and are read as flows of paragraphs. */
  parallel: boolean;
}

export interface Tables {
  /** `lines` are the page's upright lines, from top to bottom. No word is in two tables. */
  find(page: PageGeometry, lines: readonly Line[]): FoundTable[];
  /** Joins tables that run over pages. */
  join(blocks: Block[]): Block[];
}

export interface JoinedPages {
  blocks: Block[];
  warnings: Warning[];
  /** Takes the place of the file's own, with the numbers that the pages print. */
  pageLabels?: string[];
}

/** `LaidOut` is the layout's own record of a page. It is plain data, because it crosses threads. */
export interface Layout<LaidOut = unknown> {
  layOutPage(page: PageGeometry, tables?: Tables): LaidOut;
  /** Does what needs every page: running headers, heading levels, paragraphs over pages, languages. */
  joinPages(pages: LaidOut[], info: FileInfo, tables?: Tables): JoinedPages;
}

/** What the file says beside its blocks. */
export interface StructureContext {
  bookmarks?: FileInfo['bookmarks'];
  /** Whether only some of the file's pages were read, so that clauses may be missing for no fault. */
  isPartial?: boolean;
}

export interface StructureFinder {
  find(blocks: readonly Block[], context?: StructureContext): Outline;
}

export interface PiiStage {
  /** Fills `pii` and, where its policy says so, redacts. A rejection fails the extraction. */
  apply(document: Document): Promise<Document>;
  /** Takes the place of `apply` for a file and its attachments, so that what one gives away goes from all. */
  applyTogether?(documents: readonly Document[]): Promise<Document[]>;
}

/** The stages. Their order is fixed, so redaction cannot come too late. */
export interface Slots {
  reader: Reader;
  /** Several are tried in turn. */
  ocr?: OcrBackend | readonly OcrBackend[];
  layout: Layout;
  tables?: Tables;
  structure?: StructureFinder;
  pii?: PiiStage;
}
