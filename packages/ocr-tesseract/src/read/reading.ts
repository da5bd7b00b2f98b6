import type { Box, OcrReading, Rule, Span, TextStyle } from '@pdfx/core';
import type { Sheet } from '../image/sheet.ts';
import { quantile, sum } from '../statistics.ts';
import type { ReadLine, Word } from './words.ts';

/** The tall letters of most typefaces rise by this share of the em. */
const ASCENT_OF_EM = 0.71;
/** Lines whose ascents differ from the body's by less than this ratio are set in the body's size. */
const SAME_SIZE = 1.2;
/** Strokes this much thicker than the body's, for their size, are bold. */
const BOLD_RATIO = 1.28;

/** The mean thickness of the strokes, in pixels: twice their area over their outline. */
function strokeWidth(words: readonly Word[]): number {
  let [area, outline] = [0, 0];
  for (const { runs, area: ink } of words.flatMap((word) => word.blobs)) {
    let shared = 0;
    for (let at = 0; at < runs.length; at += 3) {
      for (let next = at + 3; next < runs.length && runs[next]! <= runs[at]! + 1; next += 3) {
        if (runs[next] === runs[at]) continue;
        shared += Math.max(0, Math.min(runs[at + 2]!, runs[next + 2]!) - Math.max(runs[at + 1]!, runs[next + 1]!));
      }
    }
    area += ink;
    outline += 2 * (runs.length / 3 + ink - shared);
  }
  return (2 * area) / (outline || 1);
}

/** The widths of a typewriter's letters, word by word, differ by less than this between the quartiles. */
const MAX_PITCH_SPREAD = 0.055;
const MIN_PITCH_WORDS = 8;

function isTypewritten(lines: readonly ReadLine[]): boolean {
  const words = lines.flatMap((line) => line.words).filter(({ text }) => /^\p{Script=Latin}{4,}$/u.test(text));
  const pitch = (share: number): number => quantile(words, share, ({ text, x0, x1 }) => (x1 - x0) / text.length);
  return words.length >= MIN_PITCH_WORDS && pitch(0.75) - pitch(0.25) < MAX_PITCH_SPREAD * pitch(0.5);
}

/** From pixels of the upright sheet to points of the page, which may show it turned. */
function toPage({ x0, y0, x1, y1 }: Box, { image: { width, height }, angle }: Sheet, scale: number): Box {
  const [left, top, right, bottom] = {
    90: [height - y1, x0, height - y0, x1],
    180: [width - x1, height - y1, width - x0, height - y0],
    270: [y0, width - x1, y1, width - x0],
  }[angle] ?? [x0, y0, x1, y1];
  return { x0: left! * scale, y0: top! * scale, x1: right! * scale, y1: bottom! * scale };
}

function toSpans(sheet: Sheet, lines: readonly ReadLine[], scale: number): Span[] {
  const { angle } = sheet;
  const length = ({ words }: ReadLine): number => sum(words, (word) => word.text.length);
  const bodyAscent = quantile(lines, 0.5, ({ line }) => line.ascent, length);
  const strokes = new Map(lines.map((each) => [each, strokeWidth(each.words)]));
  const bodyStroke = quantile(lines, 0.4, (each) => strokes.get(each)!, length);
  const monospace = isTypewritten(lines);
  const styles = new Map<string, TextStyle>();
  const styleOf = (size: number, bold: boolean): TextStyle => {
    const key = `${size} ${bold}`;
    if (!styles.has(key)) {
      styles.set(key, { font: 'OCR', size, bold, italic: false, monospace, color: 0, opacity: 1, angle });
    }
    return styles.get(key)!;
  };
  let order = 0;
  return lines.flatMap((each) => {
    const { line, words } = each;
    // A line of short letters, or of digits, is lower than its type size.
    const isBodySize =
      line.ascent < SAME_SIZE * bodyAscent && line.ascent * SAME_SIZE ** (length(each) < 12 ? 2 : 1) > bodyAscent;
    const ascent = isBodySize ? bodyAscent : line.ascent;
    const em = ascent / ASCENT_OF_EM;
    const bold = strokes.get(each)! > BOLD_RATIO * bodyStroke * Math.max(1, ascent / bodyAscent) ** 0.5;
    const style = styleOf(Math.round(em * scale * 2) / 2, bold);
    const foot = toPage({ x0: 0, y0: line.baseline, x1: 0, y1: line.baseline }, sheet, scale);
    return words.map(({ text, x0, x1, confidence }) => ({
      ...toPage({ x0, y0: line.baseline - 0.8 * em, x1, y1: line.baseline + 0.2 * em }, sheet, scale),
      text,
      baseline: angle % 180 === 0 ? foot.y0 : foot.x0,
      style,
      order: order++,
      spaceAfter: true,
      visual: false,
      struck: false,
      underlined: false,
      confidence: Math.min(99, Math.round(confidence)),
      tag: undefined,
    }));
  });
}

export function toReading(sheet: Sheet, lines: readonly ReadLine[], dpi: number): Omit<OcrReading, 'confidence'> {
  const scale = 72 / dpi;
  const rules = sheet.rules.map(
    (rule): Rule => ({ ...toPage(rule, sheet, scale), horizontal: rule.horizontal === (sheet.angle % 180 === 0) }),
  );
  return {
    spans: toSpans(sheet, lines, scale),
    rules,
    precision: 'word',
    skew: (sheet.skew * 180) / Math.PI,
  };
}
