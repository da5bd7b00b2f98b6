import type { AsideKind, Block, BlockKind, Line, PageGeometry } from '@pdfx/core';
import { recordPage } from '../decisions/record.ts';
import type { Draft } from '../draft.ts';
import { flowOf } from '../flow.ts';
import { writeLines } from '../text/write.ts';

export type Side = 'top' | 'bottom';

/** Lines on an otherwise empty page. Few go back to the body, so they are laid out only then. */
export interface Unflowed {
  page: PageGeometry;
  lines: Line[];
}

/** Text that was taken out of a page before its reading order was found. */
export interface Furniture {
  blocks: Block[];
  /** The end of the page at which its blocks go. */
  side: Side;
  /** How strongly its own page speaks for it. */
  score: number;
  /** The same text as body, where only its place speaks for it and the other pages may say otherwise. */
  body?: Draft[] | Unflowed;
  /** It is set like the body or a title, so it needs another page to repeat it. */
  mayBeBody?: boolean;
}

/** A block of lines that take no part in the page's flow. */
export function asideBlock(kind: BlockKind, lines: readonly Line[], page: number): Block {
  const { text, words } = writeLines(lines, page);
  return { kind, text, words, page, language: 'und', size: lines[0]!.size };
}

export function flowed(body: Draft[] | Unflowed): Draft[] {
  if (Array.isArray(body)) return body;
  recordPage(body.page.pageNum);
  return flowOf(body.page, body.lines, []);
}

export function relabel(block: Draft, kind: AsideKind): void {
  block.kind = kind;
  block.look = undefined;
}

/** Blocks that are certainly furniture, to follow the page's body. */
export const atEnd = (blocks: Block[]): Furniture[] =>
  blocks.length > 0 ? [{ blocks, side: 'bottom', score: Infinity }] : [];
