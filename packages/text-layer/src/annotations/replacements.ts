/** "Replace text" is a strike-out and a caret, whose note holds the new words. */
import { type Comment, centerY, overlapX, type PageGeometry, type Span, spanWith } from '@pdfx/core/internal';
import { RTL_LETTER } from '../fonts/glyph.ts';
import { nearestTo, WordIndex } from '../page/word-index.ts';

/** In points: a caret lies about its line's baseline. */
const BASELINE_REACH = 8;
/** In ems: a caret stands at the end of what it replaces. */
const MAX_GAP = 1;
/** In points. The new words have no room on the page, so each takes a sliver of the last struck word's end. */
const SLIVER = 0.01;

function wordsAfter(struck: Span, text: string): Span[] {
  const words = text.split(' ');
  const rightToLeft = RTL_LETTER.test(struck.text);
  return words.map((word, index) => {
    const x0 = rightToLeft ? struck.x0 - (index + 1) * SLIVER : struck.x1 + index * SLIVER;
    const spaceAfter = struck.spaceAfter || rightToLeft || index < words.length - 1;
    return spanWith(struck, {
      text: word,
      x0,
      x1: x0 + SLIVER,
      visual: false,
      struck: false,
      underlined: true,
      spaceAfter,
    });
  });
}

/** Adds to the page the new words of each caret that stands at struck text. Any other caret is a comment. */
export function applyCarets({ spans, comments }: PageGeometry, carets: readonly Comment[]): void {
  const index = new WordIndex(spans.filter(({ struck }) => struck));
  for (const caret of carets) {
    const line = index.between(centerY(caret) - BASELINE_REACH, centerY(caret) + BASELINE_REACH);
    const struck = nearestTo(caret, line);
    if (struck && overlapX(struck, caret) > -MAX_GAP * struck.style.size)
      for (const word of wordsAfter(struck, caret.text)) spans.push(word);
    else comments.push(caret);
  }
}
