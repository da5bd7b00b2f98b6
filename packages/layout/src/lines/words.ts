import { copySpan, growBox, type Span } from '@pdfx/core/internal';
import { directionOf, isRightToLeftCode, isRightToLeftGlyph } from '../text/direction.ts';
import { plainSpelling } from './arabic.ts';
import { closeLetterSpacing, MIN_LETTERS } from './letter-spacing.ts';
import { openTightGaps, touchesItsLabel } from './tight-gaps.ts';

/** In ems: the narrowest gap that parts words, on a line whose spaces are only gaps and on one that has them typed. */
const SPACE = { drawn: 0.15, typed: 0.2 };
/** In ems: a thinner space only adjusts a join of Arabic letters, or was painted somewhere else. */
const THINNEST_SPACE = 0.09;
/** In ems: under the narrowest space of any Arabic font, and over its kerning. */
const BETWEEN_WORDS = 0.11;
/** In ems: a fragment that is raised or lowered by more is a word of its own, such as a footnote mark. */
const SAME_LEVEL = 0.12;

/** A space that takes no room before a stop or a comma, as a hidden paragraph mark leaves after a run-in caption. */
const hugs = (left: Span, { text, x0, style }: Span): boolean =>
  (text === '.' || text === ',') && Math.abs(x0 - left.x1) < THINNEST_SPACE * style.size && !isRightToLeftGlyph(left);

/** `gap` and `space` are in ems. */
function spaceBetween(left: Span, right: Span, gap: number, space: number): boolean {
  if (gap > space || (left.spaceAfter && !left.visual)) return true;
  if (hugs(left, right)) return false;
  const isForwards = left.order <= right.order;
  // Word paints Arabic word by word from the right, each with its space in front, so no space follows the word beside it.
  if (!isForwards && gap > BETWEEN_WORDS && (isRightToLeftGlyph(left) || isRightToLeftGlyph(right))) return true;
  if (!(isForwards ? left : right).spaceAfter) return false;
  return gap > THINNEST_SPACE || (isForwards && !isRightToLeftGlyph(left) && !isRightToLeftGlyph(right));
}

function looksAlike(a: Span, b: Span): boolean {
  if (a.struck !== b.struck || a.underlined !== b.underlined) return false;
  return a.style === b.style && Math.abs(a.baseline - b.baseline) <= SAME_LEVEL * a.style.size;
}

/** Right-to-left letters join whatever their style, since fonts often lack a letter or a ligature. */
function continues(left: Span, right: Span): boolean {
  const backwards = isRightToLeftGlyph(left);
  if (backwards !== isRightToLeftGlyph(right) || left.visual !== right.visual) return false;
  return backwards ? left.struck === right.struck : left.visual && looksAlike(left, right);
}

function hasTypedSpace(spans: readonly Span[]): boolean {
  for (let index = 0; index < spans.length - 1; index++) if (spans[index]!.spaceAfter) return true;
  return false;
}

const isLeader = ({ text }: Span): boolean => text === '.' || text === '·' || text === '…';

/** For each span, whether a space stands at its right. */
function spacesOf(spans: readonly Span[]): boolean[] {
  const spaces: boolean[] = [];
  const space = hasTypedSpace(spans) ? SPACE.typed : SPACE.drawn;
  let singles = 0;
  let mayBeSpaced = false;
  let reach = -Infinity;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index]!;
    singles = span.text.length === 1 ? singles + 1 : 0;
    if (singles === MIN_LETTERS) mayBeSpaced = true;
    if (span.x1 > reach) reach = span.x1;
    if (index === spans.length - 1) break;
    const next = spans[index + 1]!;
    const gap = (next.x0 - reach) / Math.max(span.style.size, next.style.size);
    spaces.push(spaceBetween(span, next, gap, space) && !(isLeader(span) && next.text === span.text));
  }
  spaces.push(true);
  if (mayBeSpaced) closeLetterSpacing(spans, spaces);
  else openTightGaps(spans, spaces);
  spaces[0] ||= touchesItsLabel(spans);
  return spaces;
}

function wordOf(spans: readonly Span[], start: number, end: number, spaceAfter: boolean): Span {
  const first = spans[start]!;
  const backwards = isRightToLeftGlyph(first);
  if (start === end && first.spaceAfter === spaceAfter && first.visual && !backwards) return first;
  const word = copySpan(first);
  word.spaceAfter = spaceAfter;
  if (backwards) word.visual = false;
  for (let index = start + 1; index <= end; index++) {
    const next = spans[index]!;
    word.text = backwards ? next.text + word.text : word.text + next.text;
    growBox(word, next);
  }
  if (!word.visual && directionOf(word.text) > 0) word.text = plainSpelling(word.text);
  return word;
}

/** Most lines are painted as whole words from left to right, each with its space. */
function areWords(spans: readonly Span[]): boolean {
  let before: Span | undefined;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index]!;
    const { text } = span;
    if (!span.visual || isRightToLeftCode(text.charCodeAt(0))) return false;
    if (before !== undefined) {
      const mayBeSpaced = text.length === 1 && before.text.length === 1;
      if (!before.spaceAfter || before.order > span.order || mayBeSpaced || hugs(before, span)) return false;
    }
    before = span;
  }
  return true;
}

/** Joins the fragments of a line, from left to right, into words. It may reuse the list, but changes no span. */
export function joinWords(spans: Span[]): Span[] {
  if (areWords(spans)) {
    const last = spans.length - 1;
    if (!spans[last]!.spaceAfter) spans[last] = wordOf(spans, last, last, true);
    return spans;
  }
  const spaces = spacesOf(spans);
  const words: Span[] = [];
  for (let start = 0, end = 0; start < spans.length; start = ++end) {
    while (!spaces[end] && continues(spans[end]!, spans[end + 1]!)) end++;
    words.push(wordOf(spans, start, end, spaces[end]!));
  }
  return words;
}
