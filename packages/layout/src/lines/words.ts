import { growBox, type Span } from '@pdfx/core';
import { isRightToLeftCode } from '../text/direction.ts';

/** In ems: the narrowest word space of tightly justified text. */
const SPACE = 0.15;

function spaceBetween(left: Span, right: Span): boolean {
  if (left.spaceAfter && (right.order > left.order || !left.visual)) return true;
  return right.x0 - left.x1 > SPACE * Math.max(left.style.size, right.style.size);
}

const isRightToLeftGlyph = (span: Span): boolean => span.visual && isRightToLeftCode(span.text.charCodeAt(0));

/** Joins the fragments of a line, from left to right, into words. Spans are copied, never changed. */
export function joinWords(spans: readonly Span[]): Span[] {
  const words: Span[] = [];
  for (let index = 0; index < spans.length; index++) {
    const first = spans[index]!;
    const backwards = isRightToLeftGlyph(first);
    let word = backwards ? { ...first, visual: false } : first;
    let spaceAfter = true;
    for (; index + 1 < spans.length; index++) {
      const next = spans[index + 1]!;
      if (spaceBetween(spans[index]!, next)) break;
      if (next.style !== first.style || next.struck !== first.struck || isRightToLeftGlyph(next) !== backwards) {
        spaceAfter = false;
        break;
      }
      if (word === first) word = { ...first };
      word.text = backwards ? next.text + word.text : word.text + next.text;
      growBox(word, next);
    }
    words.push(word.spaceAfter === spaceAfter ? word : { ...word, spaceAfter });
  }
  return words;
}
