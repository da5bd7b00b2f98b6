import {
  type Box,
  centerX,
  centerY,
  type OcrReading,
  plainStyle,
  type Rule,
  readSpan,
  type Span,
  type TextStyle,
} from '@pdfx/core/internal';
import type { Sheet } from '../image/sheet.ts';
import type { InkLine } from '../lines/measure.ts';
import { barMarks } from './bars.ts';
import { type Typeface, typefacesOf } from './typeface.ts';
import type { ReadLine, Word } from './words.ts';

/** In ems below the baseline: the extent of a span's box, and where underlines and strike-throughs run. */
const BOX = { from: -0.8, to: 0.2 };
const UNDERLINE = { from: 0, to: 0.33 };
const STRIKE = { from: -0.42, to: -0.18 };

/** From pixels of the upright sheet to points of the page, which may show it turned. */
function toPage({ x0, y0, x1, y1 }: Box, { image: { width, height }, angle }: Sheet, scale: number): Box {
  const [left, top, right, bottom] = {
    90: [height - y1, x0, height - y0, x1],
    180: [width - x1, height - y1, width - x0, height - y0],
    270: [y0, width - x1, y1, width - x0],
  }[angle] ?? [x0, y0, x1, y1];
  return { x0: left! * scale, y0: top! * scale, x1: right! * scale, y1: bottom! * scale };
}

/** Where a box of the page as it was given lies once the page is level. */
function straightened(box: Box, { image, skew }: Sheet): Box {
  const [right, down] = [skew * (centerY(box) - image.height / 2), -skew * (centerX(box) - image.width / 2)];
  return { x0: box.x0 + right, y0: box.y0 + down, x1: box.x1 + right, y1: box.y1 + down };
}

/** The rules at one height of a line. One that runs on past the line by half an em belongs to a table. */
function marksOn(line: InkLine, em: number, { from, to }: typeof UNDERLINE, rules: readonly Rule[]): Rule[] {
  return rules.filter((rule) => {
    const depth = (centerY(rule) - line.baseline) / em;
    return rule.horizontal && depth > from && depth < to && rule.x0 > line.x0 - em / 2 && rule.x1 < line.x1 + em / 2;
  });
}

const isMarked = ({ x0, x1 }: Word, marks: readonly Rule[]): boolean =>
  marks.some((mark) => Math.min(x1, mark.x1) - Math.max(x0, mark.x0) > (x1 - x0) / 2);

/** Lines that look alike share one style object. Sizes are rounded to half a point. */
function createStyles(angle: number, scale: number): (typeface: Typeface) => TextStyle {
  const styles = new Map<string, TextStyle>();
  return ({ em, bold, monospace }) => {
    const size = Math.round(em * scale * 2) / 2;
    const key = `${size} ${bold}`;
    if (!styles.has(key)) styles.set(key, { ...plainStyle(size), bold, monospace, angle });
    return styles.get(key)!;
  };
}

export function toReading(sheet: Sheet, lines: readonly ReadLine[], dpi: number): Omit<OcrReading, 'confidence'> {
  const scale = 72 / dpi;
  const isUpright = sheet.angle % 180 === 0;
  const styleOf = createStyles(sheet.angle, scale);
  const spans: Span[] = [];
  const freeRules = new Set(sheet.rules);
  for (const [index, typeface] of typefacesOf(lines).entries()) {
    const [{ line, words }, { em }] = [lines[index]!, typeface];
    const underlines = marksOn(line, em, UNDERLINE, sheet.rules);
    const strikes = marksOn(line, em, STRIKE, sheet.rules);
    for (const mark of [...underlines, ...strikes]) freeRules.delete(mark);
    const foot = toPage({ x0: 0, y0: line.baseline, x1: 0, y1: line.baseline }, sheet, scale);
    for (const word of words) {
      const box = { x0: word.x0, y0: line.baseline + BOX.from * em, x1: word.x1, y1: line.baseline + BOX.to * em };
      spans.push(
        readSpan(toPage(box, sheet, scale), {
          text: word.text,
          baseline: isUpright ? foot.y0 : foot.x0,
          style: styleOf(typeface),
          order: spans.length,
          struck: isMarked(word, strikes),
          underlined: isMarked(word, underlines),
          confidence: Math.round(word.confidence),
        }),
      );
    }
  }
  const rules = [...freeRules].map((rule) => ({
    ...toPage(rule, sheet, scale),
    horizontal: rule.horizontal === isUpright,
  }));
  const skew = (sheet.skew * 180) / Math.PI;
  const bars = sheet.bars.map((bar) => toPage(straightened(bar, sheet), { ...sheet, angle: 0 }, scale));
  return { spans: [...spans, ...(isUpright ? barMarks(bars, spans) : [])], rules, precision: 'word', skew };
}
