import { centerY, type Rule, widthOf } from '@pdfx/core/internal';
import { baselineAt } from '../lines/measure.ts';
import type { ReadLine, Word } from './words.ts';

/** In ascents: how far the ends of a blank are from the words beside it, and how far it is over or under the baseline. */
const BLANK = { gap: 1, above: 0.1, below: 0.45 };
/** In ascents: the width of an underscore. */
const UNDERSCORE = 0.7;

function isBlankAt({ line }: ReadLine, edge: number, end: number, rule: Rule): boolean {
  const depth = (centerY(rule) - baselineAt(line, edge)) / line.ascent;
  return Math.abs(edge - end) < BLANK.gap * line.ascent && depth > -BLANK.above && depth < BLANK.below;
}

function joinedBy(rule: Rule, left: ReadLine, right: ReadLine): ReadLine {
  const text = '_'.repeat(Math.round(widthOf(rule) / (UNDERSCORE * left.line.ascent)));
  const { confidence, x1: x0 } = left.words.at(-1)!;
  const blank: Word = { text, confidence, blobs: [], x0, x1: right.words[0]!.x0 };
  const line = { ...left.line, x1: right.line.x1, blobs: [...left.line.blobs, ...right.line.blobs] };
  return { line, words: [...left.words, blank, ...right.words] };
}

/** A blank to fill in was lifted as a rule, which left its line in two pieces. It becomes underscores between them. */
export function withBlanks(lines: readonly ReadLine[], rules: readonly Rule[]): { lines: ReadLine[]; rules: Rule[] } {
  const joined = lines.filter(({ words }) => words.length > 0);
  const others = rules.filter((rule) => {
    if (!rule.horizontal) return true;
    const left = joined.findIndex((each) => isBlankAt(each, each.line.x1, rule.x0, rule));
    const right = joined.findIndex((each) => isBlankAt(each, each.line.x0, rule.x1, rule));
    if (left < 0 || right < 0 || left === right) return true;
    joined[left] = joinedBy(rule, joined[left]!, joined[right]!);
    joined.splice(right, 1);
    return false;
  });
  return { lines: joined, rules: others };
}
