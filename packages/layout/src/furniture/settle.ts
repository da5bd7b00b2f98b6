import { type Block, gather, isBody, wordBox, wordCount } from '@pdfx/core/internal';
import type { Draft } from '../draft.ts';
import { isSignature } from '../labels.ts';
import { type Furniture, flowed, relabel, type Side } from './aside.ts';
import { judgeOf } from './confirmation.ts';
import { markFloating } from './floating.ts';
import type { Sorted } from './index.ts';
import { markPrintedBreaks } from './printed-breaks.ts';
import { countRepeats, ENOUGH_REPEATS } from './repetition.ts';
import { markKnownLegends, markRunningTitles } from './reprints.ts';
import { isSentence } from './signs.ts';
import { withoutStranded } from './stranded.ts';
import { isLabelled, kindAt } from './wording.ts';

export interface FurnishedPage extends Sorted {
  height: number;
}

/** This many blocks at each end of a page may be furniture that the page alone did not show. */
const OUTER_BLOCKS = 3;
/** As a share of the page's height. */
const OUTER_DEPTH = 0.2;
/** In characters: a legend may be this long. */
const MAX_LENGTH = 500;
/** Type this many times as large as the page's text is a title where it first stands, however often it is repeated. */
const TITLE_SIZE = 1.15;
/** In ems: wider than any word space. */
const CELL_GAP = 4;

function isOuter(block: Draft, side: Side, height: number): boolean {
  if (block.kind === 'table' || block.kind === 'footnote' || block.text.length > MAX_LENGTH) return false;
  if (side === 'top') return wordBox(block, wordCount(block) - 1).y1 < OUTER_DEPTH * height;
  return wordBox(block, 0).y0 > (1 - OUTER_DEPTH) * height;
}

/** Two such blocks in a row are a table that was not recognised, whose header may repeat. */
const isRow = (block: Draft | undefined): boolean => (block?.look?.widestGap ?? 0) > CELL_GAP;

/** The body blocks at one end of a page, from the edge inwards. */
function outerBlocks({ blocks, height }: FurnishedPage, side: Side): Draft[] {
  const ends = side === 'top' ? blocks.slice(0, OUTER_BLOCKS) : blocks.slice(-OUTER_BLOCKS).reverse();
  const inner = ends.findIndex(
    (block, index) => !isBody(block) || !isOuter(block, side, height) || (isRow(block) && isRow(ends[index + 1])),
  );
  return inner < 0 ? ends : ends.slice(0, inner);
}

const longestOf = ({ blocks }: FurnishedPage): Block =>
  blocks.reduce((a, b) => (b.text.length > a.text.length ? b : a));

const isTitle = (block: Block, page: FurnishedPage): boolean =>
  (block.size ?? 0) >= TITLE_SIZE * (longestOf(page).size ?? Infinity);

/** The longest block, or a long one away from the edges. A near empty page, whose legend is longer, has none. */
function mainOf(page: FurnishedPage): Block | undefined {
  const isInner = (block: Draft): boolean =>
    !isOuter(block, 'top', page.height) && !isOuter(block, 'bottom', page.height);
  const longest = longestOf(page);
  if (isInner(longest)) return longest;
  return page.blocks.find((block) => 2 * block.text.length > longest.text.length && isInner(block));
}

/** The pages whose main paragraph is another's too, as in a batch of form letters. Their other sentences repeat as well. */
function formLetters(pages: readonly FurnishedPage[]): Set<FurnishedPage> {
  const letters = new Set<FurnishedPage>();
  const firsts = new Map<string, FurnishedPage>();
  for (const page of pages) {
    if (page.blocks.length === 0) continue;
    const main = mainOf(page);
    if (!main) continue;
    const first = firsts.get(main.text);
    if (first) letters.add(first).add(page);
    else firsts.set(main.text, page);
  }
  return letters;
}

/** Relabels the body blocks at one end of each page, from the edge inwards, that repeat on enough pages. */
function markRepeated(
  pages: readonly FurnishedPage[],
  side: Side,
  repeats: ReadonlyMap<Block, number>,
  letters: ReadonlySet<FurnishedPage>,
): void {
  // A first page often has no header, so of three pages only two may have one.
  const needed = pages.length <= 3 ? 1 : ENOUGH_REPEATS;
  const seen = new Set<string>();
  for (const page of pages) {
    for (const block of outerBlocks(page, side)) {
      if ((repeats.get(block) ?? 0) < needed || isLabelled(block.text) || isSignature(block.text)) break;
      if (letters.has(page) && isSentence(block.text)) break;
      const isNew = seen.size < seen.add(block.text).size;
      if (isNew && side === 'top' && isTitle(block, page)) break;
      relabel(block, kindAt(side, block.text));
    }
  }
}

const hasLineNumbers = (page: Sorted | undefined): boolean =>
  page?.furniture.some(({ blocks }) => blocks.some(({ kind }) => kind === 'line-number')) ?? false;

/** Numbers that one page leaves in doubt count lines when those of the page before or after it do. */
const withLineNumbers = (page: FurnishedPage, index: number, pages: readonly FurnishedPage[]): FurnishedPage =>
  page.ifNumbered && (hasLineNumbers(pages[index - 1]) || hasLineNumbers(pages[index + 1]))
    ? { ...page, ...page.ifNumbered }
    : page;

/** Confirms or reverses what each page took for furniture, and finds more by repetition. Returns each page's blocks. */
export function settleFurniture(given: readonly FurnishedPage[]): Draft[][] {
  const pages = given.map(withLineNumbers);
  const takenOf = ({ furniture }: FurnishedPage): Block[] => gather(furniture, ({ blocks }) => blocks);
  const repeats = countRepeats(
    gather(pages, (page) => outerBlocks(page, 'top').concat(outerBlocks(page, 'bottom'), takenOf(page))),
  );
  const isFurniture = judgeOf(gather(pages, takenOf), repeats, pages.length);
  const letters = formLetters(pages);
  markRepeated(pages, 'top', repeats, letters);
  markRepeated(pages, 'bottom', repeats, letters);
  const blocksOf = (item: Furniture): Draft[] => (item.body && !isFurniture(item) ? flowed(item.body) : item.blocks);
  const settled = pages.map(({ blocks, furniture }) => {
    const at = (side: Side): Draft[] => gather(furniture, (item) => (item.side === side ? blocksOf(item) : []));
    return at('top').concat(blocks, at('bottom'));
  });
  const cleared = withoutStranded(
    settled,
    pages.map(({ height }) => height),
  );
  const blocks = gather(cleared, (drafts) => drafts);
  const unique = cleared.filter((_, index) => !letters.has(pages[index]!));
  markPrintedBreaks(blocks);
  markFloating(unique);
  markRunningTitles(unique);
  markKnownLegends(blocks);
  return cleared;
}
