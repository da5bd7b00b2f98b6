/** A filing that was printed from HTML has the page breaks of its original anywhere on the new pages. */
import { type AsideKind, isBody } from '@pdfx/core';
import type { Draft } from '../draft.ts';
import { labelKind } from '../labels.ts';
import { isPageNumber, numbersIn, wordingOf } from './wording.ts';

/** Fewer lone numbers that count up may be anything. */
const MIN_BREAKS = 3;
/** In characters: page numbers have a page's text between them, and the cells of a table do not. */
const MIN_PAGE_TEXT = 300;
/** This many blocks on each side of a break may be its footer and header. */
const BLOCKS_AROUND = 2;
/** A running header stands at this share of the breaks at least. */
const MIN_SHARE = 0.4;

interface Count {
  indices: number[];
  /** How much text came before its last number. */
  offset: number;
}

function relabel(block: Draft, kind: AsideKind): void {
  block.kind = kind;
  block.look = undefined;
}

/** The indices of the blocks that are only a number, and count up through the document. */
function findBreaks(blocks: readonly Draft[]): number[] {
  const counts: Count[] = [];
  const awaiting = new Map<string, Count>();
  let offset = 0;
  for (const [index, { kind, text }] of blocks.entries()) {
    offset += text.length;
    const [number] =
      kind !== 'table' && kind !== 'contents' && isPageNumber(text) && !text.endsWith(')') ? numbersIn(text) : [];
    if (number === undefined) continue;
    const wording = wordingOf(text);
    let count = awaiting.get(`${wording}${number}`);
    if (!count || offset - count.offset < MIN_PAGE_TEXT) {
      count = { indices: [], offset };
      counts.push(count);
    }
    count.indices.push(index);
    count.offset = offset;
    awaiting.delete(`${wording}${number}`);
    awaiting.set(`${wording}${number + 1}`, count);
  }
  // A lone number at the margin heads a clause or a paragraph; a page number is centred or stands at the far side.
  const standsApart = (index: number): boolean => {
    const { look } = blocks[index]!;
    return !look || look.centred || look.indent > 10;
  };
  return counts.flatMap(({ indices }) =>
    indices.length >= MIN_BREAKS && indices.filter(standsApart).length > indices.length / 2 ? indices : [],
  );
}

/** The body block nearest to `index` in the direction of `step`, past furniture. */
function bodyBeside(blocks: readonly Draft[], index: number, step: number): Draft | undefined {
  for (let distance = 1; distance <= 4 * BLOCKS_AROUND; distance++) {
    const block = blocks[index + distance * step];
    if (!block || isBody(block)) return block;
  }
  return undefined;
}

function markRepeatedBeside(blocks: readonly Draft[], breaks: readonly number[], step: number): void {
  const groups = new Map<string, Set<Draft>>();
  for (const index of breaks) {
    const block = bodyBeside(blocks, index, step);
    if (!block || block.kind === 'table' || labelKind(block.text)) continue;
    groups.set(block.text, (groups.get(block.text) ?? new Set<Draft>()).add(block));
  }
  for (const group of groups.values()) {
    if (group.size < Math.max(MIN_BREAKS, MIN_SHARE * breaks.length)) continue;
    for (const block of group) relabel(block, step > 0 ? 'header' : 'footer');
  }
}

/** Relabels the page numbers of the original, and the text that repeats beside them. */
export function markPrintedBreaks(blocks: readonly Draft[]): void {
  const breaks = findBreaks(blocks);
  for (const index of breaks) relabel(blocks[index]!, 'page-number');
  for (let round = 0; round < BLOCKS_AROUND; round++) {
    markRepeatedBeside(blocks, breaks, -1);
    markRepeatedBeside(blocks, breaks, 1);
  }
}
