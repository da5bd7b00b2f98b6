import { type Box, centerY, heightOf, overlapX, overlapY, type Span, spanWith, widthOf } from '@pdfx/core/internal';
import { best } from '../statistics.ts';

/** In ems of the text beside it: a bar is a line high, and stands among its words. Further off, it is a chart's. */
const IN_LINE = { height: 2, gap: 1.5 };
/** In ems: a bar on lines of its own is this wide, starts where the text above or below does, and is this near it. */
const OWN_LINES = { width: 8, indent: 4, leading: 1.5 };

function markOf(bar: Box, words: readonly Span[]): Span | undefined {
  const beside = best(words, (word) => (overlapY(word, bar) > heightOf(word) / 2 ? overlapX(word, bar) : -Infinity));
  if (
    beside &&
    heightOf(bar) <= IN_LINE.height * beside.style.size &&
    -overlapX(beside, bar) <= IN_LINE.gap * beside.style.size
  )
    return spanWith(beside, { x0: bar.x0, x1: bar.x1 });
  const model = words.find(
    (word) =>
      widthOf(bar) >= OWN_LINES.width * word.style.size &&
      Math.min(Math.abs(word.x0 - bar.x0), Math.abs(word.x1 - bar.x1)) <= OWN_LINES.indent * word.style.size &&
      -overlapY(word, bar) <= OWN_LINES.leading * word.style.size,
  );
  if (!model || beside) return undefined;
  const shift = centerY(bar) - centerY(model);
  return spanWith(model, {
    x0: bar.x0,
    x1: bar.x1,
    y0: model.y0 + shift,
    y1: model.y1 + shift,
    baseline: model.baseline + shift,
  });
}

/** A sign for each black bar that stands in the text: "may █ disclose" is not "may disclose". Boxes are in points. */
export const barMarks = (bars: readonly Box[], words: readonly Span[]): Span[] =>
  bars.flatMap((bar) => {
    const mark = markOf(bar, words);
    return mark ? spanWith(mark, { text: '█', struck: false, underlined: false, confidence: 100 }) : [];
  });
