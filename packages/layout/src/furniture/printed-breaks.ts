/** A filing that was printed from HTML has the page breaks of its original anywhere on the new pages. */

import { isBody } from '@pdfx/core/internal';
import { startsInLowerCase } from '@pdfx/languages';
import type { Draft } from '../draft.ts';
import { findPageNumber, isPageNumber, isSignature, labelKind, readPageNumber } from '../labels.ts';
import { relabel } from './aside.ts';
import { isSentence } from './signs.ts';
import { isLabelled, kindAt, numbersIn, wordingOf } from './wording.ts';

/** In characters: a footer that holds the page number is no longer. */
const MAX_FOOTER = 90;
/** Of fewer lone numbers that count up, each must look like a page number. */
const MIN_BREAKS = 3;
/** In characters: page numbers have a page's text between them, and the cells of a table do not. */
const MIN_PAGE_TEXT = 300;
/** This many blocks on each side of a break may be its footer and header. */
const BLOCKS_AROUND = 2;
/** A running header stands at this share of the breaks at least. */
const MIN_SHARE = 0.4;
/** In ems: no clause number is indented this far. */
const MIN_INDENT = 10;
/** In characters: pages that are numbered in mid-page hold more than this on average, and most sections less. */
const MIN_MEAN_PAGE_TEXT = 1200;

const FIRST_ITEM = /^\(?[aAiI1][.)]/;

interface Count {
  indices: number[];
  /** How much text came before its last number. */
  offset: number;
}

/** The number of a block that is only a number, or a short line with "Page 3" in it. */
function numberOf({ kind, text, look }: Draft): number | undefined {
  if (kind === 'table' || kind === 'contents' || text.length > MAX_FOOTER || text.endsWith(')')) return undefined;
  if (isPageNumber(text) || (look && look.indent > MIN_INDENT && /^\d+\.$/.test(text))) return numbersIn(text)[0];
  const named = findPageNumber(text);
  return named && (named.hasTotal || named.mark === 'word') && !isSentence(text) ? named.value : undefined;
}

/** The indices of the blocks that hold a page number, in series that count up through the document. */
function findCounts(blocks: readonly Draft[]): number[][] {
  const counts: number[][] = [];
  const awaiting = new Map<string, Count[]>();
  let offset = 0;
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!;
    offset += block.text.length;
    const number = numberOf(block);
    if (number === undefined) continue;
    const wording = wordingOf(block.text);
    // A typed filing prints two numbers at each break: that of the page that ends, and that of the one that starts.
    const open = awaiting.get(`${wording}${number}`) ?? [];
    const goesOn = (count: Count): boolean =>
      offset - count.offset >= MIN_PAGE_TEXT || block.page > blocks[count.indices.at(-1)!]!.page;
    const at = open.findLastIndex(goesOn);
    const indices = at < 0 ? [] : open.splice(at, 1)[0]!.indices;
    if (indices.push(index) === 1) counts.push(indices);
    const next = `${wording}${number + 1}`;
    awaiting.set(next, [...(awaiting.get(next) ?? []).slice(-1), { indices, offset }]);
  }
  return counts;
}

/**
 * A bare number at the margin heads a clause. A page number says what it is, is centred or far out, or ends its page; or
 * what follows it starts no clause of that number: it has a label or a number of its own, or goes on in mid sentence.
 */
function looksLikePageNumber(blocks: readonly Draft[], index: number): boolean {
  const { look, text, page } = blocks[index]!;
  if (!look || look.centred || look.indent > MIN_INDENT || (readPageNumber(text) ?? findPageNumber(text))?.mark)
    return true;
  const next = bodyBeside(blocks, index, 1);
  if (next?.page !== page || [blocks[index - 1], next].some((other) => other && isPageNumber(other.text))) return true;
  const isFirstItem = FIRST_ITEM.test(next.text) || next.text.startsWith(`${text}.`);
  return startsInLowerCase(next.text) || (labelKind(next.text) !== undefined && !isFirstItem);
}

function isPageOfPages(text: string): boolean {
  const number = readPageNumber(text);
  return number?.mark === 'word' && number.hasTotal;
}

/** Sections can be numbered like pages, centred and bare, but they are shorter and their numbers end no page. */
function numbersSections(blocks: readonly Draft[], indices: readonly number[]): boolean {
  const headsText = (index: number): boolean =>
    /^\d+\.?$/.test(blocks[index]!.text) && bodyBeside(blocks, index, 1)?.page === blocks[index]!.page;
  if (!indices.every(headsText)) return false;
  const between = blocks.slice(indices[0], indices.at(-1)).reduce((sum, { text }) => sum + text.length, 0);
  return between < MIN_MEAN_PAGE_TEXT * (indices.length - 1);
}

function findBreaks(blocks: readonly Draft[]): number[][] {
  const isPagination = (indices: number[]): boolean => {
    if (numbersSections(blocks, indices)) return false;
    const likely = indices.filter((index) => looksLikePageNumber(blocks, index)).length;
    if (indices.length >= MIN_BREAKS) return likely > indices.length / 2;
    return likely === 2 || (likely === 1 && isPageOfPages(blocks[indices[0]!]!.text));
  };
  return findCounts(blocks).filter(isPagination);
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
    if (!block || block.kind === 'table') continue;
    groups.set(block.text, (groups.get(block.text) ?? new Set<Draft>()).add(block));
  }
  for (const [text, group] of groups) {
    if (group.size < Math.max(MIN_BREAKS, MIN_SHARE * breaks.length) || isLabelled(text) || isSignature(text)) continue;
    for (const block of group) relabel(block, step > 0 ? 'header' : 'footer');
  }
}

/** Relabels the page numbers of the original, and the text that repeats beside them. */
export function markPrintedBreaks(blocks: readonly Draft[]): void {
  const series = findBreaks(blocks);
  const breaks = series.flat();
  for (const index of breaks) relabel(blocks[index]!, kindAt('bottom', blocks[index]!.text));
  // An exhibit that numbers its own pages has its own header too.
  for (const indices of series.length > 1 ? [breaks, ...series] : series) {
    for (let round = 0; round < BLOCKS_AROUND; round++) {
      markRepeatedBeside(blocks, indices, -1);
      markRepeatedBeside(blocks, indices, 1);
    }
  }
}
