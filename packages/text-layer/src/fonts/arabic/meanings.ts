import { textOfGlyphName } from '../encoding.ts';
import { makeGlyph, RTL_LETTER } from '../glyph.ts';
import { textOfSymbol } from './symbol-page.ts';
import type { Witness } from './witness.ts';

/** The texts that each glyph can stand for, the likeliest first. */
export type Meanings = Map<number, string[]>;

/** What `ToUnicode` says that a glyph stands for. */
export type Claim = readonly [glyph: number, text: string];

/** More than one shape stands for. It bounds the work on ligatures of ambiguous glyphs. */
const MAX_MEANINGS = 48;

export const ARABIC_TEXT: RegExp = /^[\u0621-\u06ff]+$/;
/** Letters without their dots, which a font may draw any dotted letter with. */
const DOTLESS = /[\u066e\u066f\u06a1\u06ba]/;
const isPrivate = (character: number): boolean => character >= 0xe000 && character <= 0xf8ff;

/** Tells whether it was new. */
export function addMeaning(meanings: Meanings, glyph: number, text: string): boolean {
  const known = meanings.get(glyph) ?? [];
  if (known.includes(text) || known.length === MAX_MEANINGS) return false;
  meanings.set(glyph, [...known, text]);
  return true;
}

const FORMS = { first: 0xfe81, last: 0xfefc };
/** In glyphs: two forms that are further apart say nothing of those between them. */
const MAX_FORM_GAP = 8;

/** Most fonts keep the letters' presentation forms in Unicode's order, so two that are in step name the glyphs between them. */
function formsInStep(known: readonly (readonly [glyph: number, character: number])[]): [number, number][] {
  const forms = known.filter(([, form]) => form >= FORMS.first && form <= FORMS.last).sort(([a], [b]) => a - b);
  return forms.flatMap(([glyph, form], index) => {
    const [nextGlyph, nextForm] = forms[index + 1] ?? [Infinity, 0];
    const gap = nextGlyph - glyph;
    if (gap > MAX_FORM_GAP || gap === 0 || nextForm - form !== gap) return [];
    return Array.from({ length: gap + 1 }, (_, step): [number, number] => [glyph + step, form + step]);
  });
}

/** What a font says of its glyphs outright: by its table of characters, by their names, and by their order. */
export function statedMeanings(font: Witness, claims: readonly Claim[]): Meanings {
  const meanings: Meanings = new Map();
  const add = (glyph: number, raw: string | undefined): void => {
    if (!raw || DOTLESS.test(raw.normalize('NFKC'))) return;
    addMeaning(meanings, glyph, makeGlyph(raw, 0).text);
  };
  const listed = [...font.characters].flatMap(([glyph, characters]) =>
    characters.map((character) => [glyph, character] as const),
  );
  for (const [glyph, character] of listed)
    add(glyph, isPrivate(character) ? textOfSymbol(character) : String.fromCharCode(character));
  const named = [...font.names].map(([glyph, name]) => [glyph, textOfGlyphName(name, -1, false)] as const);
  // Subsetters hand the standard Latin names out in order, whatever the glyphs are.
  if (named.some(([, text]) => text && RTL_LETTER.test(text))) for (const [glyph, text] of named) add(glyph, text);
  const claimed = claims.map(([glyph, text]) => [glyph, text.length === 1 ? text.charCodeAt(0) : 0] as const);
  const unnamed = formsInStep(listed.length > 0 ? listed : claimed).filter(([glyph]) => !meanings.has(glyph));
  for (const [glyph, form] of unnamed) add(glyph, String.fromCharCode(form));
  return meanings;
}
