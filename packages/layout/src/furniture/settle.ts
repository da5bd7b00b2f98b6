import { type Block, gather, isBody, wordBox, wordCount } from '@pdfx/core/internal';
import { decision } from '../decisions/decision.ts';
import type { Draft } from '../draft.ts';
import { divisionRank, isPageNumber, isSignature, labelKind } from '../labels.ts';
import { type Furniture, relabel, type Side } from './aside.ts';
import type { Sorted } from './index.ts';
import { markPrintedBreaks } from './printed-breaks.ts';
import { countRepeats, ENOUGH_REPEATS } from './repetition.ts';
import { isSentence } from './signs.ts';
import { withoutStranded } from './stranded.ts';
import { isImprint, kindAt } from './wording.ts';

export interface FurnishedPage extends Sorted {
  height: number;
}

/** With a fair score a header needs a little support from other pages, and with a strong one, such as a letterhead's, none. */
const FAIR_SCORE = 1.5;
const STRONG_SCORE = 3.5;
/** This many blocks at each end of a page may be furniture that the page alone did not show. */
const OUTER_BLOCKS = 3;
/** As a share of the page's height. */
const OUTER_DEPTH = 0.2;
/** In characters: a legend may be this long. */
const MAX_LENGTH = 500;
/** In points: headers that change with the chapter, or that OCR misreads, still stand in one band of this height. */
const BAND = 6;
/** The share of the pages, and the least number, that have a running header in a band when the band is its place. */
const HABIT = { share: 0.3, pages: 3 };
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

/** A heading or an item may well open several pages in a row: "Article 5", "Article 6". */
const isLabelled = ({ text }: Block): boolean => divisionRank(text) >= 0 || (!!labelKind(text) && !isPageNumber(text));

const bandOf = (block: Block): number => Math.round(wordBox(block, 0).y0 / BAND);

/** Tells whether a block stands where many pages have one of the `running` blocks. */
function habitOf(running: readonly Block[], pageCount: number): (block: Block) => boolean {
  const bands = new Map<number, Set<number>>();
  for (const block of running.filter(({ kind }) => kind !== 'page-number')) {
    const band = bandOf(block);
    for (const near of [band - 1, band, band + 1])
      bands.set(near, (bands.get(near) ?? new Set<number>()).add(block.page));
  }
  return (block) => (bands.get(bandOf(block))?.size ?? 0) >= Math.max(HABIT.pages, HABIT.share * pageCount);
}

/** What one page took for furniture, beside what the other pages show. */
interface Claim extends Furniture {
  pageCount: number;
  /** How many of its blocks repeat on the pages around it. */
  running: number;
  isInPlace(block: Block): boolean;
}

const isFirstPageNotice = ({ side, blocks }: Claim): boolean =>
  side === 'bottom' && blocks[0]!.page === 1 && blocks.some(({ text }) => isImprint(text));

/** The more pages there are, the more it needs their support. */
const confirmation = decision<Claim>({
  name: 'running header or footer',
  bar: 0,
  evidence: [
    {
      firstOf: [
        ['no other page to compare', 1, ({ pageCount }) => pageCount === 1],
        ['repeats on other pages', 1, ({ running, blocks }) => running > blocks.length / 2],
        ['weak on its own page', -1, ({ score }) => score < FAIR_SCORE],
        ['only one other page to compare', 1, ({ pageCount }) => pageCount === 2],
        ['partly repeats on other pages', 1, ({ running }) => running > 0],
        ['starts with a label', -1, ({ blocks }) => blocks.some(isLabelled)],
        ['strong on its own page', 1, ({ score }) => score >= STRONG_SCORE],
        ['the notice on a first page', 1, isFirstPageNotice],
        ['where other pages have theirs', 1, ({ blocks, isInPlace }) => blocks.every(isInPlace)],
      ],
    },
  ],
  describe: ({ blocks }) => ({ page: blocks[0]!.page, text: blocks.map(({ text }) => text).join(' ') }),
});

/** Tells whether what a page took for furniture is so. */
function judgeOf(
  taken: readonly Block[],
  repeats: ReadonlyMap<Block, number>,
  pageCount: number,
): (item: Furniture) => boolean {
  const isRunning = (block: Block): boolean => Boolean(repeats.get(block)) && !isLabelled(block);
  const isInPlace = habitOf(taken.filter(isRunning), pageCount);
  return (item) => confirmation({ ...item, pageCount, running: item.blocks.filter(isRunning).length, isInPlace }) > 0;
}

const longestOf = ({ blocks }: FurnishedPage): Block =>
  blocks.reduce((a, b) => (b.text.length > a.text.length ? b : a));

const isTitle = (block: Block, page: FurnishedPage): boolean =>
  (block.size ?? 0) >= TITLE_SIZE * (longestOf(page).size ?? Infinity);

/** The pages whose main paragraph is another's too, as in a batch of form letters. Their other sentences repeat as well. */
function formLetters(pages: readonly FurnishedPage[]): Set<FurnishedPage> {
  const letters = new Set<FurnishedPage>();
  const firsts = new Map<string, FurnishedPage>();
  for (const page of pages) {
    if (page.blocks.length === 0) continue;
    const main = longestOf(page);
    if (isOuter(main, 'top', page.height) || isOuter(main, 'bottom', page.height)) continue;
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
      if ((repeats.get(block) ?? 0) < needed || isLabelled(block) || isSignature(block.text)) break;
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
  const blocksOf = (item: Furniture): Draft[] => (item.body && !isFurniture(item) ? item.body : item.blocks);
  const settled = pages.map(({ blocks, furniture }) => {
    const at = (side: Side): Draft[] => gather(furniture, (item) => (item.side === side ? blocksOf(item) : []));
    return at('top').concat(blocks, at('bottom'));
  });
  const cleared = withoutStranded(
    settled,
    pages.map(({ height }) => height),
  );
  markPrintedBreaks(gather(cleared, (drafts) => drafts));
  return cleared;
}
