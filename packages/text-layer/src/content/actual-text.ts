import { allowance } from '../allowance.ts';
import { makeGlyph, RTL_LETTER, SILENT_GLYPH } from '../fonts/glyph.ts';
import type { Canvas } from './canvas.ts';

/** A ligature or an abbreviation's sign stands for a few characters. More than this many a glyph is other text than a reader sees. */
const MAX_CHARACTERS_A_GLYPH = 8;

const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** Puts `/ActualText` in the place of the glyphs from `first` on, sharing it out so that each part keeps a place on the page. */
export function applyActualText({ glyphs, starts }: Canvas, first: number, actualText: string): void {
  allowance.spendOperators(glyphs.length - first);
  const places = Array.from({ length: glyphs.length - first }, (_, index) => first + index);
  const { text } = makeGlyph(actualText, 0);
  const characters = [...text];
  if (characters.length > places.length * MAX_CHARACTERS_A_GLYPH) return;
  if (RTL_LETTER.test(text)) places.sort((a, b) => starts[b]! - starts[a]!);
  const shown = places.map((place) => glyphs[place]!.text).join('');
  if (withoutSpaces(shown) === withoutSpaces(text)) return;
  for (const [index, place] of places.entries()) {
    const share = (position: number): number => Math.ceil((position * characters.length) / places.length);
    const part = characters.slice(share(index), share(index + 1)).join('');
    glyphs[place] = part ? makeGlyph(part, 0) : SILENT_GLYPH;
  }
}
