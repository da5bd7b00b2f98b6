import { allowance } from '../../allowance.ts';
import type { TrueType } from '../truetype.ts';

/** A rule of a font's `GSUB` table, without the context in which it applies. */
export interface Substitution {
  from: number[];
  to: number[];
}

const [SINGLE, MULTIPLE, ALTERNATE, LIGATURE, EXTENSION] = [1, 2, 3, 4, 7];

/** Where the items of a list of offsets are. */
const targetsOf = (font: TrueType, list: number, base: number): number[] =>
  font.words(list).map((offset) => base + offset);

/** The glyphs that a subtable applies to, in the order of its entries. */
function coverageOf(font: TrueType, subtable: number): number[] {
  const at = subtable + font.word(subtable + 2);
  if (font.word(at) === 1) return font.words(at + 2);
  const glyphs: number[] = [];
  for (let range = 0; range < font.word(at + 2); range++) {
    const [first, last] = font.words(at + 2 + 6 * range, 2) as [number, number];
    allowance.spendOperators(1 + (Math.max(0, last - first) >> 4));
    for (let glyph = first; glyph <= last; glyph++) glyphs.push(glyph);
  }
  return glyphs;
}

function rulesOf(font: TrueType, type: number, at: number): Substitution[] {
  if (type > LIGATURE) return [];
  const covered = coverageOf(font, at);
  if (type === SINGLE) {
    const to = font.word(at) === 1 ? covered.map((glyph) => (glyph + font.word(at + 4)) & 0xffff) : font.words(at + 4);
    return to.map((glyph, index) => ({ from: [covered[index]!], to: [glyph] }));
  }
  return targetsOf(font, at + 4, at).flatMap((entry, index) => {
    const from = [covered[index]!];
    if (type === MULTIPLE) return { from, to: font.words(entry) };
    if (type === ALTERNATE) return font.words(entry).map((glyph) => ({ from, to: [glyph] }));
    return targetsOf(font, entry, entry).map((ligature) => ({
      from: from.concat(font.words(ligature + 2, font.word(ligature + 2) - 1)),
      to: [font.word(ligature)],
    }));
  });
}

/** In the order in which they apply. Contextual lookups only call others, which are here. */
export function substitutionsOf(font: TrueType): Substitution[] {
  const table = font.table('GSUB');
  const list = table + font.word(table + 8);
  return targetsOf(font, list, list).flatMap((lookup) =>
    targetsOf(font, lookup + 4, lookup).flatMap((at) => {
      const type = font.word(lookup);
      const rules =
        type === EXTENSION
          ? rulesOf(font, font.word(at + 2), at + font.word(at + 4) * 0x10000 + font.word(at + 6))
          : rulesOf(font, type, at);
      allowance.spendOperators(1 + rules.length);
      return rules;
    }),
  );
}
