/** A page that was printed from HTML ends wherever its text does, and its running footer stands there. */
import { isBody, sum } from '@pdfx/core/internal';
import { LETTER } from '@pdfx/languages';
import type { Draft } from '../draft.ts';
import { isSignature } from '../labels.ts';
import { relabel } from './aside.ts';
import { isLabelled, kindAt, numbersIn, wordingOf } from './wording.ts';

/** A legend, a title and a number may stand one over the other. */
const MAX_LAYERS = 3;
/** In characters: a legend may be this long. */
const MAX_LENGTH = 500;
/** With no place to go by, it must end this many pages and this share of them, or else many pages. */
const REPEATS = { least: 3, share: 0.4, many: 8 };
/** A schedule's closing line also ends pages, but seldom the next one too. */
const MAX_PAGES_APART = 2;
/** In characters: a page with less before its last block is a form, whose last line may well be the same on each. */
const MIN_PAGE_TEXT = 400;
const WORD = new RegExp(`[${LETTER}]{2}`);

/** The last block of a page's body, if it could be a footer. */
function endingOf(blocks: readonly Draft[]): Draft[] {
  const body = blocks.filter(isBody);
  const last = body.pop();
  if (!last?.look || last.text.length > MAX_LENGTH || !WORD.test(last.text) || isLabelled(last.text)) return [];
  const signs = [last, ...body.slice(-2)].some(({ text }) => isSignature(text));
  return signs || sum(body, ({ text }) => text.length) < MIN_PAGE_TEXT ? [] : [last];
}

/** The numbers of the two are the same, or have gone up with the page. */
function follows(block: Draft, before: Draft | undefined): boolean {
  const pages = block.page - (before?.page ?? -Infinity);
  if (!before || pages > MAX_PAGES_APART) return false;
  const earlier = numbersIn(before.text);
  return numbersIn(block.text).every(
    (number, index) => number === earlier[index] || number === earlier[index]! + pages,
  );
}

/** Relabels the blocks that end page after page, at whatever height. */
export function markFloating(pages: readonly (readonly Draft[])[]): void {
  const needed = Math.min(REPEATS.many, Math.max(REPEATS.least, REPEATS.share * pages.length));
  const running = new Set<string>();
  for (let layer = 0, found = true; found && layer < MAX_LAYERS; layer++) {
    const groups = new Map<string, Draft[]>();
    for (const block of pages.flatMap(endingOf)) {
      const wording = wordingOf(block.text);
      if (!groups.get(wording)?.push(block)) groups.set(wording, [block]);
    }
    found = false;
    for (const [wording, group] of groups) {
      const steps = group.filter((block, index) => follows(block, group[index - 1])).length;
      if (steps + 1 < needed && !running.has(wording)) continue;
      running.add(wording);
      for (const block of group) relabel(block, kindAt('bottom', block.text));
      found = true;
    }
  }
}
