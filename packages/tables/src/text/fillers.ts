import { type Line, type Rule, type Span, spanWith, sum, widthOf } from '@pdfx/core/internal';
import { lineOf } from '@pdfx/layout/internal';
import { runsOf } from '../lists.ts';
import { middleOf } from './tiers.ts';

/** A page's lines with leader dots turned into the gaps, and typed rules into the rules, that they stand for. */
export interface ClearedLines {
  lines: Line[];
  rules: Rule[];
  /** The words that were taken out, as lines. */
  leaders: Line[];
  typedRules: Line[];
  /** For a word that lost the dots at an end, the word as it was. */
  originals: Map<Span, Span>;
}

/** Three dots are an ellipsis. */
const MIN_LEADER_DOTS = 4;
/** A leader ends its line, or has only an amount or a page number after it. */
const LAST_WORDS = 3;
const DOT = 0x2e;
const ELLIPSIS = 0x2026;
const HYPHEN = 0x2d;
const EQUALS = 0x3d;

const isDots = ({ text }: Span): boolean => /^[.…]+$/.test(text);
const dotsIn = (text: string): number => text.replaceAll('…', '...').length;
const isTypedRule = ({ text }: Span): boolean => /^[-=]{4,}$/.test(text);

/** A quick look at the ends of its last words, since nearly all lines have no filler. */
function mayHoldFiller({ words }: Line): boolean {
  for (let index = Math.max(0, words.length - LAST_WORDS); index < words.length; index++) {
    const { text } = words[index]!;
    if (text.charCodeAt(0) === DOT) return true;
    const last = text.charCodeAt(text.length - 1);
    if (last !== DOT && last !== ELLIPSIS && last !== HYPHEN && last !== EQUALS) continue;
    if (text.length === 1 ? last !== HYPHEN : text.charCodeAt(text.length - 2) === last) return true;
  }
  return false;
}

/** The word without the leader dots at one of its ends. */
function withoutDots(word: Span): Span {
  const { text, x0 } = word;
  let start = 0;
  let end = text.length;
  while (start < end && '.…'.includes(text[start]!)) start++;
  while (end > start && '.…'.includes(text[end - 1]!)) end--;
  if (dotsIn(text.slice(0, start)) < MIN_LEADER_DOTS) start = 0;
  if (dotsIn(text.slice(end)) < MIN_LEADER_DOTS) end = text.length;
  if (end - start === text.length) return word;
  const advance = widthOf(word) / text.length;
  return spanWith(word, { text: text.slice(start, end), x0: x0 + start * advance, x1: x0 + end * advance });
}

function clearLine(line: Line, cleared: ClearedLines): void {
  let kept: Span[] = [];
  const endPart = (): void => {
    if (kept.length > 0) cleared.lines.push(lineOf(kept, line));
    kept = [];
  };
  // Signed plain text has "- " before a line that starts with a hyphen.
  const belongs = (word: Span, first: Span): boolean =>
    (isDots(word) && isDots(first)) ||
    (first === line.words[0] && first.text === '-' && word === line.words[1] && isTypedRule(word));
  for (const run of runsOf(line.words, belongs)) {
    const first = run[0]!;
    const last = run.at(-1)!;
    const typed = isTypedRule(last);
    if (typed)
      cleared.rules.push({ horizontal: true, x0: first.x0, x1: last.x1, y0: middleOf(line), y1: middleOf(line) });
    if (typed || (isDots(first) && sum(run, (word) => dotsIn(word.text)) >= MIN_LEADER_DOTS)) {
      (typed ? cleared.typedRules : cleared.leaders).push(lineOf(run, line));
      endPart();
      continue;
    }
    for (const word of run) {
      const trimmed = withoutDots(word);
      if (trimmed !== word) cleared.originals.set(trimmed, word);
      if (trimmed.x0 > word.x0) endPart();
      kept.push(trimmed);
      if (trimmed.x1 < word.x1) endPart();
    }
  }
  endPart();
}

export function clearFillers(lines: readonly Line[]): ClearedLines {
  const cleared: ClearedLines = { lines: [], rules: [], leaders: [], typedRules: [], originals: new Map() };
  for (const line of lines) {
    if (mayHoldFiller(line)) clearLine(line, cleared);
    else cleared.lines.push(line);
  }
  return cleared;
}
