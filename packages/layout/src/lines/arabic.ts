import { centerX, type Span } from '@pdfx/core';
import { isRightToLeftCode } from '../text/direction.ts';

/** Vowel marks, also in their presentation forms. */
const MARKS = /^[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\ufc5e-\ufc63\ufe70-\ufe7f]+$/;
/** Alef and then lam is never one glyph: the font has written its ligatures backwards. */
const REVERSED_LIGATURE = /^[اأإآ]ل$|^هللا?$/;
const PRESENTATION_FORM = /[\ufb50-\ufefc]/;
const KASHIDA = /\u0640+/g;
/** A mark's letter is looked for among this many glyphs on each side of it in paint order. */
const MARK_REACH = 3;

export const isRightToLeftGlyph = (span: Span): boolean => span.visual && isRightToLeftCode(span.text.charCodeAt(0));

function withLigaturesInOrder(spans: readonly Span[]): readonly Span[] {
  const isLigature = (span: Span): boolean => span.text.length > 1 && isRightToLeftGlyph(span);
  const reversed = spans.filter((span) => isLigature(span) && REVERSED_LIGATURE.test(span.text));
  if (reversed.length === 0) return spans;
  const fonts = new Set(reversed.map((span) => span.style.font));
  return spans.map((span) =>
    isLigature(span) && fonts.has(span.style.font) ? { ...span, text: [...span.text].reverse().join('') } : span,
  );
}

/** The index of the letter that the mark at `index` stands over or under, or -1. */
function baseOf(spans: readonly Span[], isMark: readonly boolean[], index: number): number {
  const mark = spans[index]!;
  const { size } = mark.style;
  // A mark of no width is drawn to the right of its origin.
  const x = mark.x1 > mark.x0 ? centerX(mark) : mark.x0 + 0.1 * size;
  let base = -1;
  let least = size;
  for (let other = index - MARK_REACH; other <= index + MARK_REACH; other++) {
    const letter = spans[other];
    if (!letter || isMark[other] || !isRightToLeftGlyph(letter)) continue;
    const distance = Math.max(letter.x0 - x, x - letter.x1);
    if (distance >= least || Math.abs(letter.baseline - mark.baseline) > size) continue;
    least = distance;
    base = other;
  }
  return base;
}

/** Marks are raised, lowered and overlap their letters, so they join them before lines are looked for. */
function withMarksOnLetters(spans: readonly Span[]): readonly Span[] {
  const isMark = spans.map((span) => isRightToLeftGlyph(span) && MARKS.test(span.text));
  if (!isMark.includes(true)) return spans;
  const joined: (Span | undefined)[] = [...spans];
  for (const [index, mark] of spans.entries()) {
    const base = isMark[index] ? baseOf(spans, isMark, index) : -1;
    const letter = joined[base];
    if (!letter) continue;
    joined[base] = { ...letter, text: letter.text + mark.text };
    joined[index] = undefined;
  }
  return joined.filter((span) => span !== undefined);
}

/** Makes each right-to-left glyph a span of whole letters in reading order. */
export const repairGlyphs = (spans: readonly Span[]): readonly Span[] =>
  spans.some(isRightToLeftGlyph) ? withMarksOnLetters(withLigaturesInOrder(spans)) : spans;

/** The word in ordinary letters, without the strokes that only stretch it. */
export function plainSpelling(word: string): string {
  // The lone forms of marks decompose to a space and the mark.
  const letters = PRESENTATION_FORM.test(word) ? word.normalize('NFKC').replace(/ (?=[\u064b-\u0670])/g, '') : word;
  if (!letters.includes('\u0640')) return letters;
  const plain = letters.replace(KASHIDA, '');
  // Alone it is typed for a dash; after a lone heh it marks a Hijri year or a list label.
  return plain === '' ? '-' : plain === 'ه' ? 'هـ' : plain;
}
