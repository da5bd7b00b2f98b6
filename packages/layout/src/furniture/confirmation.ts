import { type Block, centerY, wordBox } from '@pdfx/core/internal';
import { decision } from '../decisions/decision.ts';
import { divisionRank } from '../labels.ts';
import type { Furniture } from './aside.ts';
import { isImprint, isLabelled } from './wording.ts';

/** With a fair score a header needs a little support from other pages, and with a strong one, such as a letterhead's, none. */
const FAIR_SCORE = 1.5;
const STRONG_SCORE = 3.5;
/** In points: headers that change with the chapter, or that OCR misreads, still stand in one band of this height. */
const BAND = 6;
/** The share of the pages, and the least number, that have a running header in a band when the band is its place. */
const HABIT = { share: 0.3, pages: 3 };

const bandOf = (block: Block): number => Math.round(wordBox(block, 0).y0 / BAND);

/** Tells on how many pages one of `blocks` stands at the height of a given block. */
function pagesAtHeight(blocks: readonly Block[]): (block: Block) => number {
  const bands = new Map<number, Set<number>>();
  for (const block of blocks) {
    const band = bandOf(block);
    for (const near of [band - 1, band, band + 1])
      bands.set(near, (bands.get(near) ?? new Set<number>()).add(block.page));
  }
  return (block) => bands.get(bandOf(block))?.size ?? 0;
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

/** On a line of its own, under the running header. */
function holdsDivisionTitle({ side, blocks }: Claim): boolean {
  const [above, last] = blocks.slice(-2);
  return (
    side === 'top' &&
    !!above &&
    !!last &&
    divisionRank(last.text) >= 0 &&
    wordBox(last, 0).y0 > centerY(wordBox(above, 0))
  );
}

/** The number of a clause beside its caption reads like a page number beside a running title. */
const hasStrayNumber = ({ blocks, isInPlace }: Claim): boolean =>
  !blocks.every(isInPlace) &&
  blocks.length > 1 &&
  blocks.some(({ kind }) => kind === 'page-number') &&
  !blocks.some(({ text }) => isImprint(text));

/** The more pages there are, the more it needs their support. */
const confirmation = decision<Claim>({
  name: 'running header or footer',
  bar: 0,
  evidence: [
    {
      firstOf: [
        ['repeats on other pages', 1, ({ running, blocks }) => running > blocks.length / 2],
        ['set like the body or a title', -1, ({ mayBeBody = false, pageCount }) => mayBeBody && pageCount <= 2],
        ['no other page to compare', 1, ({ pageCount }) => pageCount === 1],
        ['weak on its own page', -1, ({ score }) => score < FAIR_SCORE],
        ['only one other page to compare', 1, ({ pageCount }) => pageCount === 2],
        ['holds the title of a division', -1, holdsDivisionTitle],
        ['partly repeats on other pages', 1, ({ running }) => running > 0],
        ['starts with a label', -1, ({ blocks }) => blocks.some(({ text }) => isLabelled(text))],
        ['a number where no other page has one', -1, hasStrayNumber],
        ['strong on its own page', 1, ({ score }) => score >= STRONG_SCORE],
        ['the notice on a first page', 1, isFirstPageNotice],
        ['where other pages have theirs', 1, ({ blocks, isInPlace }) => blocks.every(isInPlace)],
      ],
    },
  ],
  describe: ({ blocks }) => ({ page: blocks[0]!.page, text: blocks.map(({ text }) => text).join(' ') }),
});

/** Tells whether what a page took for furniture is so. */
export function judgeOf(
  taken: readonly Block[],
  repeats: ReadonlyMap<Block, number>,
  pageCount: number,
): (item: Furniture) => boolean {
  const isRunning = (block: Block): boolean => Boolean(repeats.get(block)) && !isLabelled(block.text);
  const runningAt = pagesAtHeight(taken.filter((block) => block.kind !== 'page-number' && isRunning(block)));
  const isInPlace = (block: Block): boolean => runningAt(block) >= Math.max(HABIT.pages, HABIT.share * pageCount);
  return (item) => {
    const running = item.blocks.filter(isRunning).length;
    return confirmation({ pageCount, running, isInPlace, ...item }) > 0;
  };
}
