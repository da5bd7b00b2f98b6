/** Pages whose backend gives paragraphs and cells in reading order, under their roles, but no box for a word. */

import {
  type Block,
  type BlockKind,
  boundsOf,
  type CellRange,
  type PageGeometry,
  type Span,
  TextBuilder,
  WordFlag,
} from '@pdfx/core/internal';
import { isCaption, isPlainPageNumber, labelKind } from './labels.ts';

const builder = new TextBuilder();

const KINDS: Record<string, BlockKind> = {
  Caption: 'caption',
  Code: 'code',
  Note: 'footnote',
  LI: 'list-item',
  Header: 'header',
  Footer: 'footer',
  Watermark: 'watermark',
};

const HEADING_ROLE = /^H([1-6]?)$/;

/** Every word takes the box of its span. */
function writeWords(text: string, span: Span, page: number): void {
  for (const [index, word] of (text.match(/\S+/g) ?? []).entries()) {
    if (index > 0) builder.separator(' ');
    builder.word(word, page, span, WordFlag.Recognized | (index === 0 ? WordFlag.LineStart : 0), span.confidence);
  }
}

/** A line break is only a wrap, unless a label follows it. */
function paragraphsOf(text: string): string[] {
  const paragraphs: string[] = [];
  for (const line of text.split('\n').map(withoutFalseBullet)) {
    if (paragraphs.length === 0 || labelKind(line)) paragraphs.push(line);
    else paragraphs[paragraphs.length - 1] += ` ${line}`;
  }
  return paragraphs.filter((paragraph) => paragraph.trim());
}

/** Markdown has no "(a)" list, so a service writes a bullet before the printed label. */
function withoutFalseBullet(line: string): string {
  const trimmed = line.trim();
  return trimmed.startsWith('• ') && labelKind(trimmed.slice(2)) === 'item' ? trimmed.slice(2) : trimmed;
}

function kindOf(role: string, text: string, atPageEdge: boolean): BlockKind {
  const declared = KINDS[role];
  if ((atPageEdge || declared === 'header' || declared === 'footer') && isPlainPageNumber(text)) return 'page-number';
  if (HEADING_ROLE.test(role)) return 'heading';
  if (declared) return declared;
  if (isCaption(text)) return 'caption';
  const label = labelKind(text);
  return label === 'bullet' || label === 'item' ? 'list-item' : 'paragraph';
}

function textBlocks(span: Span, page: number, atPageEdge: boolean): Block[] {
  const role = span.tag?.role ?? 'P';
  return paragraphsOf(span.text).map((text) => {
    writeWords(text, span, page);
    const kind = kindOf(role, text, atPageEdge);
    const block: Block = { kind, page, language: 'und', ...builder.build(), confidence: span.confidence };
    if (kind === 'heading') block.level = Number(role.slice(1)) || 1;
    return block;
  });
}

/** The cells row by row, with an empty one wherever a short row leaves a hole. */
function fullGrid(spans: readonly Span[]): { cells: Span[]; rows: number; columns: number } {
  const places = spans.map((span) => span.tag!.cell!);
  const rows = places.reduce((most, { row, rowSpan }) => Math.max(most, row + rowSpan), 0);
  const columns = places.reduce((most, { column, columnSpan }) => Math.max(most, column + columnSpan), 0);
  const starts = new Map(places.map(({ row, column }, index) => [row * columns + column, spans[index]!]));
  const covered = new Uint8Array(rows * columns);
  const blank = { ...spans[0]!, ...boundsOf(spans), text: '' };
  const cells: Span[] = [];
  for (let slot = 0; slot < covered.length; slot++) {
    if (covered[slot] && !starts.has(slot)) continue;
    const hole = { ...places[0]!, row: Math.floor(slot / columns), column: slot % columns, rowSpan: 1, columnSpan: 1 };
    const cell = starts.get(slot) ?? { ...blank, tag: { role: 'TD', cell: hole } };
    const { rowSpan, columnSpan } = cell.tag!.cell!;
    for (let below = 0; below < rowSpan; below++) {
      covered.fill(1, slot + below * columns, slot + below * columns + columnSpan);
    }
    cells.push(cell);
  }
  return { cells, rows, columns };
}

function tableBlock(spans: readonly Span[], page: number): Block {
  const grid = fullGrid(spans);
  const cells: CellRange[] = [];
  for (const span of grid.cells) {
    const { row, column, rowSpan, columnSpan } = span.tag!.cell!;
    if (cells.length > 0) builder.separator(cells.at(-1)!.row === row ? '\t' : '\n');
    const start = builder.length;
    writeWords(span.text, span, page);
    cells.push({ row, column, rowSpan, columnSpan, start, end: builder.length, box: { page, ...boundsOf([span]) } });
  }
  const headerRows = spans.find((span) => span.tag!.role !== 'TH')?.tag?.cell?.row ?? 0;
  const table = { rows: grid.rows, columns: grid.columns, headerRows, cells };
  return { kind: 'table', page, language: 'und', ...builder.build(), confidence: spans[0]!.confidence, table };
}

export function coarseBlocks({ spans, pageNum }: PageGeometry): Block[] {
  const blocks: Block[] = [];
  for (let start = 0, end = 1; start < spans.length; start = end++) {
    const table = spans[start]!.tag?.cell?.table;
    if (table === undefined) {
      blocks.push(...textBlocks(spans[start]!, pageNum, start === 0 || end === spans.length));
      continue;
    }
    while (spans[end]?.tag?.cell?.table === table) end++;
    blocks.push(tableBlock(spans.slice(start, end), pageNum));
  }
  return blocks;
}
