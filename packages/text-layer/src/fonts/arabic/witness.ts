import type { Box } from '@pdfx/core';
import { attempt } from '../../allowance.ts';
import type { TrueType } from '../truetype.ts';
import { type Substitution, substitutionsOf } from './substitutions.ts';

/** What a font can say of its glyphs, whatever the file claims for them. */
export interface Witness {
  characters: ReadonlyMap<number, readonly number[]>;
  names: ReadonlyMap<number, string>;
  substitutions(): Substitution[];
  /** The bounds of a glyph's outline, where it has one that can be read. */
  inkOf(glyph: number): Box | undefined;
}

/** A TrueType or OpenType program has tables. */
export const tablesOf = (font: TrueType): Witness => ({
  characters: attempt(() => font.allCharactersByGlyph()) ?? new Map(),
  names: attempt(() => font.namesByGlyph()) ?? new Map(),
  substitutions: () => attempt(() => substitutionsOf(font)) ?? [],
  inkOf: (glyph) => attempt(() => font.extent(glyph)),
});

/** A Type 1 or CFF program has only the names by which its glyphs are called up. Their codes stand for them. */
export const namesOf = (codes: readonly number[], nameOf: (code: number) => string): Witness => ({
  characters: new Map(),
  names: new Map(codes.map((code) => [code, nameOf(code)])),
  substitutions: () => [],
  inkOf: () => undefined,
});
