import { type Box, heightOf, type Span, type Tag, type TextStyle, widthOf } from '@pdfx/core/internal';
import { allowance } from '../allowance.ts';
import { makeGlyph, RTL_LETTER } from '../fonts/glyph.ts';

// In ems.
const LETTER_WIDTH = 0.5;
const SPACE_WIDTH = 0.3;
const LEADING = 1.2;
const ASCENT = 0.8;

/** In points. */
const USUAL_SIZE = 10;
const MIN_SIZE = 4;

const widthInEms = (words: readonly string[]): number =>
  words.reduce((sum, word) => sum + word.length * LETTER_WIDTH + SPACE_WIDTH, 0);

function wrap(paragraph: string, ems: number): string[][] {
  const lines: string[][] = [];
  let used = Infinity;
  for (const word of makeGlyph(paragraph, 0).text.split(' ').filter(Boolean)) {
    const width = widthInEms([word]);
    if (used + width > ems) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)!.push(word);
    used += width;
  }
  return lines;
}

/** How an annotation asks for its text to be set. A size of 0 leaves that to the viewer. */
export interface Pen {
  color: number;
  opacity: number;
  size: number;
  multiline: boolean;
  tag: Tag | undefined;
}

/** Sets text that has no appearance of its own in its box, much as a viewer would. Its words are in reading order. */
export function typeset(text: string, box: Box, pen: Pen, order: number): Span[] {
  const { color, opacity, multiline, tag } = pen;
  allowance.spendOperators(text.length * 5);
  const size = Math.min(pen.size || Infinity, Math.max(MIN_SIZE, Math.min(USUAL_SIZE, heightOf(box))));
  const lines = multiline
    ? text.split(/[\r\n]+/).flatMap((paragraph) => wrap(paragraph, widthOf(box) / size))
    : wrap(text, Number.MAX_VALUE);
  const style: TextStyle = {
    font: '',
    size,
    bold: false,
    italic: false,
    monospace: false,
    color,
    opacity,
    angle: 0,
  };
  const rightToLeft = RTL_LETTER.test(/\p{L}/u.exec(text)?.[0] ?? '');
  const top = multiline ? box.y0 : (box.y0 + box.y1 - size) / 2;
  let index = 0;
  return lines.flatMap((words, row) => {
    const em = Math.min(size, widthOf(box) / widthInEms(words));
    const y0 = top + row * LEADING * size;
    let offset = 0;
    return words.map((word): Span => {
      const width = word.length * LETTER_WIDTH * em;
      const x0 = rightToLeft ? box.x1 - offset - width : box.x0 + offset;
      offset += width + SPACE_WIDTH * em;
      const place = { x0, y0, x1: x0 + width, y1: y0 + size, text: word, baseline: y0 + ASCENT * size };
      return {
        ...place,
        style,
        order: order + index++,
        spaceAfter: true,
        visual: false,
        struck: false,
        underlined: false,
        confidence: 100,
        tag,
      };
    });
  });
}
