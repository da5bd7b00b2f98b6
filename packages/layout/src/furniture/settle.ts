import { type Block, isBody, wordBox, wordCount } from '@pdfx/core';
import type { Draft } from '../draft.ts';
import { divisionRank, labelKind } from '../labels.ts';
import type { Furniture, Side } from './aside.ts';
import { markPrintedBreaks } from './printed-breaks.ts';
import { countRepeats } from './repetition.ts';
import { isPageNumber, isSignature, kindAt } from './wording.ts';

export interface FurnishedPage {
  height: number;
  /** In reading order. */
  blocks: Draft[];
  furniture: Furniture[];
}

/** With fewer pages, a header that stands on just one of them may still be a header. */
const MIN_PAGES_TO_REVERSE = 3;
/** With a fair score a strip needs a little support from other pages, and with a strong one, such as a letterhead's, none. */
const FAIR_SCORE = 1.5;
const STRONG_SCORE = 3.5;
/** This many blocks at each end of a page may be furniture that the page alone did not show. */
const OUTER_BLOCKS = 3;
/** As a share of the page's height. */
const OUTER_DEPTH = 0.2;
/** In characters: a legend may be this long. */
const MAX_LENGTH = 500;
/** In points: headers that change with the chapter still stand at one height, in one size. */
const SAME_PLACE = 1;

function isOuter(block: Draft, side: Side, height: number): boolean {
  if (block.kind === 'table' || block.kind === 'footnote' || block.text.length > MAX_LENGTH) return false;
  if (side === 'top') return wordBox(block, wordCount(block) - 1).y1 < OUTER_DEPTH * height;
  return wordBox(block, 0).y0 > (1 - OUTER_DEPTH) * height;
}

/** The body blocks at one end of a page, from the edge inwards. */
function outerBlocks({ blocks, height }: FurnishedPage, side: Side): Draft[] {
  const ends = side === 'top' ? blocks.slice(0, OUTER_BLOCKS) : blocks.slice(-OUTER_BLOCKS).reverse();
  const inner = ends.findIndex((block) => !isBody(block) || !isOuter(block, side, height));
  return inner < 0 ? ends : ends.slice(0, inner);
}

const placeOf = (block: Block): string =>
  `${Math.round(wordBox(block, 0).y0 / SAME_PLACE)} ${Math.round(block.size ?? 0)}`;

function countPlaces(blocks: readonly Block[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const place of blocks.map(placeOf)) counts.set(place, (counts.get(place) ?? 0) + 1);
  return counts;
}

/** A heading or an item may well open several pages in a row: "Article 5", "Article 6". */
const isLabelled = ({ text }: Block): boolean => divisionRank(text) >= 0 || (!!labelKind(text) && !isPageNumber(text));

/** Relabels the blocks, from the edge inwards, that repeat on enough pages. */
function markRepeated(outer: readonly Draft[], side: Side, isRepeated: (block: Block) => boolean): void {
  for (const block of outer) {
    if (!isRepeated(block) || isLabelled(block) || isSignature(block.text)) return;
    block.kind = kindAt(side, block.text);
    block.look = undefined;
  }
}

/** Confirms or reverses what each page took for furniture, and finds more by repetition. Returns each page's blocks. */
export function settleFurniture(pages: readonly FurnishedPage[]): Draft[][] {
  const outer = pages.map((page) => ({ top: outerBlocks(page, 'top'), bottom: outerBlocks(page, 'bottom') }));
  const taken = pages.map(({ furniture }) => furniture.flatMap(({ blocks }) => blocks));
  const repeats = countRepeats(outer.flatMap(({ top, bottom }, index) => [...top, ...bottom, ...taken[index]!]));
  const repeatsOf = (block: Block): number => repeats.get(block) ?? 0;
  const isRunning = (block: Block): boolean => repeatsOf(block) > 0 && !isLabelled(block);
  const places = countPlaces(taken.flat().filter(isRunning));
  const isInPlace = (block: Block): boolean => (places.get(placeOf(block)) ?? 0) >= MIN_PAGES_TO_REVERSE;
  const stays = ({ blocks, score }: Furniture): boolean => {
    if (pages.length < MIN_PAGES_TO_REVERSE && score >= FAIR_SCORE * (pages.length - 1)) return true;
    const running = blocks.filter(isRunning);
    if (running.length > blocks.length / 2 || (running.length > 0 && score >= FAIR_SCORE)) return true;
    if (blocks.some(isLabelled) && running.length === 0) return false;
    return score >= STRONG_SCORE || (score >= FAIR_SCORE && blocks.every(isInPlace));
  };
  const needed = pages.length === 2 ? 1 : 2;
  const settled = pages.map(({ blocks, furniture }, index) => {
    const at = (side: Side): Draft[] => {
      markRepeated(outer[index]![side], side, (block) => repeatsOf(block) >= needed);
      return furniture.flatMap((item) =>
        item.side !== side ? [] : item.body && !stays(item) ? item.body : item.blocks,
      );
    };
    return [...at('top'), ...blocks, ...at('bottom')];
  });
  markPrintedBreaks(settled.flat());
  return settled;
}
