import { median, type Span } from '@pdfx/core/internal';

/** Fewer lone letters in a row are initials, or a formula. */
export const MIN_LETTERS = 4;
/** In ems: a word space is this much wider than the gap between spaced letters. */
const EXTRA_SPACE = 0.14;

/** In ems: lone letters that stand further apart are cells or labels. */
const MAX_TRACKING = 0.7;
const LAST_LETTER = /^.[:.,;]$/;

const isCased = (text: string): boolean => text.toLowerCase() !== text.toUpperCase();
const isLetter = ({ text }: Span): boolean => text.length === 1 && isCased(text);

/** In points: the gap between the two spans before `index`, if they and the span there are lone letters. */
export function trackingBefore(spans: readonly Span[], index: number): number {
  const before = spans[index - 2]!;
  const last = spans[index - 1]!;
  if (!isLetter(before) || !isLetter(last) || !isLetter(spans[index]!)) return 0;
  const gap = last.x0 - before.x1;
  return gap > MAX_TRACKING * last.style.size ? 0 : Math.max(0, gap);
}

/** Labels run through the alphabet and ticks repeat, but a word has a vowel and several letters. */
function spellsWords(letters: readonly string[]): boolean {
  const codes = letters.map((letter) => letter.charCodeAt(0));
  if (codes.every((code, index) => index === 0 || code === codes[index - 1]! + 1)) return false;
  return new Set(codes).size >= 3 && /[aeiouyà-ÿа-я]/i.test(letters.join(''));
}

/** Decides the spaces within a run of lone characters, from `start` to `end`, by the run's own letter gap. */
function closeRun(spans: readonly Span[], spaces: boolean[], start: number, end: number): void {
  const run = spans.slice(start, end + 1);
  const letters = run.map((span) => span.text).filter(isCased);
  if (letters.length < Math.max(MIN_LETTERS, run.length / 3) || !spellsWords(letters)) return;
  const gaps = run.slice(1).map((span, index) => (span.x0 - run[index]!.x1) / span.style.size);
  const letterGap = median(gaps);
  // Where a few of the letters have a real space after them, those are the word spaces.
  const spacesTell = run.filter((span) => span.spaceAfter).length <= run.length / 2;
  for (const [index, gap] of gaps.entries()) {
    spaces[start + index] &&= gap > letterGap + EXTRA_SPACE || (spacesTell && run[index]!.spaceAfter);
  }
}

/** Takes the spaces out of letter-spaced words. `spaces` says for each span whether one stands at its right. */
export function closeLetterSpacing(spans: readonly Span[], spaces: boolean[]): void {
  for (let start = 0, end = 0; start < spans.length; start = ++end) {
    if (spans[start]!.text.length !== 1) continue;
    while (spans[end + 1]?.text.length === 1) end++;
    if (end - start + 1 < MIN_LETTERS) continue;
    if (LAST_LETTER.test(spans[end + 1]?.text ?? '')) end++;
    closeRun(spans, spaces, start, end);
  }
}
