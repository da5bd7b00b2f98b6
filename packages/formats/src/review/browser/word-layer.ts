/** Invisible words over a page's image, so that they can be selected there. */
import { type Result, wordBox, wordCount, wordEnd, wordStart } from '@pdfx/core/internal';
import { uprightBox } from '../turn.ts';
import { all, one, shape } from './dom.ts';
import { frameOf } from './pages.ts';
import { storedDocument } from './stored.ts';

/** The share of a word's height that is above its baseline. */
const ASCENT = 0.8;
/** In heights of a word. */
const SPACE_WIDTH = 0.25;

function* wordsOn(figure: HTMLElement, { blocks, pages }: Result): Generator<SVGElement> {
  const [pageNum, frame] = [Number(figure.dataset.page), frameOf(figure)];
  if (pages.find((page) => page.pageNum === pageNum)?.precision !== 'word') return;
  for (const block of blocks) {
    if (block.kind === 'watermark' || !block.boxes.some(({ page }) => page === pageNum)) continue;
    for (let index = 0; index < wordCount(block); index++) {
      const [place, end] = [wordBox(block, index), wordEnd(block, index)];
      const text = block.text.slice(wordStart(block, index), end);
      if (place.page !== pageNum || !text) continue;
      const { x0, y0, x1, y1 } = uprightBox(place, frame);
      const space = /\S/.test(block.text.charAt(end)) ? '' : ' ';
      const textLength = x1 - x0 + space.length * SPACE_WIDTH * (y1 - y0);
      const size = { 'font-size': y1 - y0, textLength, lengthAdjust: 'spacingAndGlyphs' };
      const word = shape('text', { x: x0, y: y0 + ASCENT * (y1 - y0), ...size });
      word.textContent = text + space;
      yield word;
    }
  }
}

/** A page gets its words when it comes into view. */
export function layWords(root: HTMLElement): void {
  const observer = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      observer.unobserve(target);
      const result = await storedDocument(root, target);
      if (result) one(target, 'svg').append(...wordsOn(target as HTMLElement, result));
    }
  });
  for (const figure of all(root, 'figure')) observer.observe(figure);
}
