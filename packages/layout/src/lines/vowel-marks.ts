import { centerX, type Span, spanWith } from '@pdfx/core/internal';
import { isRightToLeftGlyph } from '../text/direction.ts';

/** Vowel marks, also in their presentation forms. */
const MARKS = /^[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\ufc5e-\ufc63\ufe70-\ufe7f]+$/;
/** In ems: a mark of no width is drawn this far to the right of its origin. */
const MARK_OFFSET = 0.16;
/** In points: the side of the squares in which letters are looked up. */
const CELL = 16;
/** Bounds the work on text that is printed over itself. */
const MAX_PER_CELL = 32;

const isMark = (span: Span): boolean => isRightToLeftGlyph(span) && MARKS.test(span.text);
/** Some producers give the whole width of lam-alef to the lam. */
const isPartOfLigature = (span: Span): boolean =>
  span.x1 === span.x0 && isRightToLeftGlyph(span) && /^[اأإآ]$/.test(span.text);
const cellOf = (x: number, y: number): number => Math.floor(y / CELL) * 4096 + Math.floor(x / CELL);

function gridOf(letters: readonly Span[]): Map<number, Span[]> {
  const grid = new Map<number, Span[]>();
  for (const letter of letters) {
    const key = cellOf(centerX(letter), letter.baseline);
    const cell = grid.get(key);
    if (!cell) grid.set(key, [letter]);
    else if (cell.length < MAX_PER_CELL) cell.push(letter);
  }
  return grid;
}

/** The letter that a mark stands over or under. Paint order does not tell: some producers paint all the marks last. */
function letterUnder(mark: Span, grid: ReadonlyMap<number, Span[]>): Span | undefined {
  const { size } = mark.style;
  const x = mark.x1 > mark.x0 ? centerX(mark) : mark.x0 + MARK_OFFSET * size;
  let nearest: Span | undefined;
  let least = size;
  for (const dy of [-CELL, 0, CELL]) {
    for (const dx of [-CELL, 0, CELL]) {
      for (const letter of grid.get(cellOf(x + dx, mark.baseline + dy)) ?? []) {
        const distance = Math.max(0, letter.x0 - x, x - letter.x1) + Math.abs(letter.baseline - mark.baseline);
        if (distance < least) [nearest, least] = [letter, distance];
      }
    }
  }
  return nearest;
}

/** Marks are raised, lowered and overlap their letters, so they join them before lines are looked for. */
export function withMarksOnLetters(spans: readonly Span[]): readonly Span[] {
  const marks = new Set([...spans.filter(isPartOfLigature), ...spans.filter(isMark)]);
  if (marks.size === 0) return spans;
  const grid = gridOf(spans.filter((span) => isRightToLeftGlyph(span) && !marks.has(span)));
  /** The new text of each letter, and '' for the marks that have joined one. */
  const texts = new Map<Span, string>();
  for (const mark of marks) {
    const letter = letterUnder(mark, grid);
    if (letter) texts.set(letter, (texts.get(letter) ?? letter.text) + mark.text).set(mark, '');
  }
  return spans.flatMap((span) => {
    const text = texts.get(span);
    return text === undefined ? span : text ? spanWith(span, { text }) : [];
  });
}
