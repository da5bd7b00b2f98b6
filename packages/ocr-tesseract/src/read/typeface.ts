import { centerX, heightOf, sum } from '@pdfx/core/internal';
import { baselineAt } from '../lines/measure.ts';
import { quantile } from '../statistics.ts';
import type { ReadLine, Word } from './words.ts';

/** What the ink shows of the type that a line is set in. */
export interface Typeface {
  /** In pixels. */
  em: number;
  bold: boolean;
  monospace: boolean;
}

/** The tall letters of most typefaces rise by this share of the em. */
const ASCENT_OF_EM = 0.71;
/** Lines whose ascents differ from the body's by less than this ratio are set in the body's size. */
const SAME_SIZE = 1.2;
/** A line of fewer characters may have no tall letter, and so look smaller by another such step. */
const SHORT_LINE = 12;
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

/** The height of a line's short letters, where most of its characters are such. */
function xHeightOf({ line, words }: ReadLine): number {
  const text = words.map((word) => word.text).join('');
  const isLowerCase = 2 * (text.match(/[acegm-su-zàçéè]/g)?.length ?? 0) > text.length;
  return isLowerCase ? quantile(line.blobs, 0.4, (blob) => baselineAt(line, centerX(blob)) - blob.y0, heightOf) : 0;
}

/** The type of each line, judged against the body of its page. */
export function typefacesOf(lines: readonly ReadLine[]): Typeface[] {
  const length = ({ words }: ReadLine): number => sum(words, (word) => word.text.length);
  const strokes = new Map(lines.map((each) => [each, strokeWidth(each.words)]));
  const bodyAscent = quantile(lines, 0.5, ({ line }) => line.ascent, length);
  const bodyStroke = quantile(lines, 0.4, (each) => strokes.get(each)!, length);
  const xHeights = new Map(lines.map((each) => [each, xHeightOf(each)]));
  const lowerCase = lines.filter((each) => xHeights.get(each)! > 0);
  const bodyXHeight = quantile(lowerCase, 0.5, (each) => xHeights.get(each)!, length) || Infinity;
  const monospace = isTypewritten(lines);
  return lines.map((each) => {
    // A line with few tall letters, as the last of a paragraph often is, has too low an ascent.
    const ratio = Math.max(each.line.ascent / bodyAscent, Math.min(1, xHeights.get(each)! / bodyXHeight));
    const isBodySize = ratio < SAME_SIZE && ratio * SAME_SIZE ** (length(each) < SHORT_LINE ? 2 : 1) > 1;
    const size = isBodySize ? 1 : ratio;
    const bold = strokes.get(each)! > BOLD_RATIO * bodyStroke * Math.sqrt(Math.max(1, size));
    return { em: (size * bodyAscent) / ASCENT_OF_EM, bold, monospace };
  });
}
