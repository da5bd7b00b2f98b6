import type { CellPlace } from '@pdfx/core';
import { type ChildNode, type Element, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { markdownToHtml } from './markdown.ts';
import { raise } from './tex.ts';

/** A heading, a paragraph or a cell, under its standard structure type. Line feeds are the printed line breaks. */
export interface Piece {
  role: string;
  text: string;
  cell?: CellPlace;
}

/** No printed table is wider, and a larger span would only make a huge grid. */
const MAX_COLUMN_SPAN = 100;

/** The elements that start a line. Their texts must not run together: two paragraphs of 10 and 20 are not 1020. */
const OWN_LINE = /^(?:p|div|li|[oud]l|d[td]|h[1-6r]|blockquote|pre|table|caption|tr)$/;
/** Stands for the edge of such an element, until edges that meet have become one line break. */
const EDGE = '\0';

function rawTextOf(node: ChildNode): string {
  if (isText(node)) return node.data;
  if (!isTag(node)) return '';
  const text = node.name === 'br' ? '\n' : node.children.map(rawTextOf).join('');
  if (node.name === 'sup') return raise(text);
  if (node.name === 'td' || node.name === 'th') return `${text} `;
  return OWN_LINE.test(node.name) ? EDGE + text + EDGE : text;
}

const textOf = (node: ChildNode): string =>
  rawTextOf(node)
    .split(EDGE)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

const spanOf = (cell: Element, name: string, most: number): number =>
  Math.min(Math.max(1, Number.parseInt(cell.attribs[name] ?? '', 10) || 1), most);

function cellsOf(table: Element): Piece[] {
  const sections = table.children.filter(isTag);
  const rows = sections.flatMap((section) =>
    section.name === 'tr' ? [section] : DomUtils.getElementsByTagName('tr', section.children, false),
  );
  const cells: Piece[] = [];
  /** For each column, the first row that no cell above reaches into. */
  const freeFrom: number[] = [];
  for (const [row, { children }] of rows.entries()) {
    let column = 0;
    for (const cell of children.filter(isTag)) {
      while ((freeFrom[column] ?? 0) > row) column++;
      const rowSpan = spanOf(cell, 'rowspan', rows.length - row);
      const columnSpan = spanOf(cell, 'colspan', MAX_COLUMN_SPAN);
      const role = cell.name === 'th' ? 'TH' : 'TD';
      cells.push({ role, text: textOf(cell), cell: { row, column, rowSpan, columnSpan } });
      for (const end = column + columnSpan; column < end; column++) freeFrom[column] = row + rowSpan;
    }
  }
  const captions = sections.filter(({ name }) => name === 'caption');
  return [...captions.map((caption) => ({ role: 'Caption', text: textOf(caption) })), ...cells];
}

function piecesOfNode(node: ChildNode): Piece[] {
  const name = isTag(node) ? node.name : '';
  if (name === 'table') return cellsOf(node as Element);
  if (name === 'blockquote' || name === 'div') return (node as Element).children.flatMap(piecesOfNode);
  const text = textOf(node);
  if (!text) return [];
  if (/^h[1-6]$/.test(name)) return [{ role: name.toUpperCase(), text }];
  if (name === 'pre') return [{ role: 'Code', text }];
  return [{ role: 'P', text: text.replace(/^[ \t]*[*+-] +/gm, '• ') }];
}

/** What a page's Markdown says, without its marks and entities. */
export const piecesOf = (markdown: string): Piece[] =>
  parseDocument(markdownToHtml(markdown)).children.flatMap(piecesOfNode);
