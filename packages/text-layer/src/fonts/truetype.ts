import type { Box } from '@pdfx/core';
import { allowance } from '../allowance.ts';

/** The glyphs of a run of characters in a `cmap` subtable. */
type VisitMapping = (character: number, glyph: number) => void;

const BOLD_STYLE = 1;
const ITALIC_STYLE = 2;
/** By platform and encoding: Windows Unicode, Unicode itself, Windows symbols. */
const CHARACTER_TABLES = [
  [3, 1],
  [0, 3],
  [3, 0],
] as const;
/** A shape serves a few letters and forms. A font that gives it to more uses it as a placeholder. */
const MAX_CHARACTERS_A_GLYPH = 12;
const STANDARD_NAMES = 258;
const ASCII_NAMES = { first: 3, last: 97 };

/** The few facts of a TrueType program that tell what a PDF leaves unsaid. Reading past its end throws. */
export class TrueType {
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly tables = new Map<string, { start: number; end: number }>();

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let table = 0, at = 12; table < this.word(4); table++, at += 16) {
      const start = this.view.getUint32(at + 8);
      const end = start + this.view.getUint32(at + 12);
      this.tables.set(String.fromCharCode(...bytes.subarray(at, at + 4)), { start, end });
    }
  }

  style(): { bold: boolean; italic: boolean } {
    const style = this.word(this.table('head') + 44);
    return { bold: (style & BOLD_STYLE) !== 0, italic: (style & ITALIC_STYLE) !== 0 };
  }

  /** The lowest character of each glyph, where the font keeps its Unicode table. */
  charactersByGlyph(): Map<number, number> {
    const characters = new Map<number, number>();
    this.visitMappings(
      3,
      1,
      (character, glyph) => glyph === 0 || characters.has(glyph) || characters.set(glyph, character),
    );
    return characters;
  }

  /** Every character of each glyph, in the Unicode table or else in a symbol font's. */
  allCharactersByGlyph(): Map<number, number[]> {
    const characters = new Map<number, number[]>();
    for (const [platform, encoding] of CHARACTER_TABLES) {
      this.visitMappings(platform, encoding, (character, glyph) => {
        const known = characters.get(glyph) ?? [];
        if (glyph > 0 && known.length < MAX_CHARACTERS_A_GLYPH) characters.set(glyph, [...known, character]);
      });
      if (characters.size > 0) break;
    }
    return characters;
  }

  /** Of the standard Macintosh names, only those of ASCII are given. */
  namesByGlyph(): Map<number, string> {
    const post = this.tables.get('post');
    if (!post || this.word(post.start) !== 2) return new Map();
    const indices = this.words(post.start + 32);
    const names: string[] = [];
    for (let at = post.start + 34 + 2 * indices.length; at < post.end; at += this.bytes[at]! + 1)
      names.push(String.fromCharCode(...this.bytes.subarray(at + 1, at + 1 + this.view.getUint8(at))));
    const nameOf = (index: number): string | undefined =>
      index >= ASCII_NAMES.first && index <= ASCII_NAMES.last
        ? `uni00${(index - ASCII_NAMES.first + 0x20).toString(16)}`
        : names[index - STANDARD_NAMES];
    return new Map(indices.flatMap((index, glyph) => (nameOf(index) ? [[glyph, nameOf(index)!]] : [])));
  }

  /** For a symbolic font, whose own table takes a PDF's codes to glyphs. */
  glyphsByCode(): Map<number, number> {
    const glyphs = new Map<number, number>();
    for (const platform of [1, 3])
      this.visitMappings(platform, 0, (character, glyph) => glyphs.set(character & 0xff, glyph));
    return glyphs;
  }

  /** The bounds of a glyph's outline, in ems upwards from its origin; `undefined` when it draws nothing. */
  extent(glyph: number): Box | undefined {
    const head = this.table('head');
    const loca = this.table('loca');
    const offsetOf = (index: number): number =>
      this.word(head + 50) ? this.view.getUint32(loca + index * 4) : this.word(loca + index * 2) * 2;
    if (offsetOf(glyph) === offsetOf(glyph + 1)) return undefined;
    const at = this.table('glyf') + offsetOf(glyph);
    const unitsAnEm = this.word(head + 18);
    const side = (offset: number): number => this.view.getInt16(at + offset) / unitsAnEm;
    return { x0: side(2), y0: side(4), x1: side(6), y1: side(8) };
  }

  word(at: number): number {
    return this.view.getUint16(at);
  }

  /** A list that starts with its length. */
  words(at: number, length: number = this.word(at)): number[] {
    allowance.spendOperators(length >> 4);
    return Array.from({ length }, (_, index) => this.word(at + 2 + 2 * index));
  }

  /** Where a table starts; past the end when the font lacks it. */
  table(tag: string): number {
    return this.tables.get(tag)?.start ?? this.view.byteLength;
  }

  private visitMappings(platform: number, encoding: number, visit: VisitMapping): void {
    const cmap = this.tables.get('cmap')?.start;
    if (cmap === undefined) return;
    const records = Array.from({ length: this.word(cmap + 2) }, (_, index) => cmap + 4 + index * 8);
    const record = records.find((at) => this.word(at) === platform && this.word(at + 2) === encoding);
    if (record === undefined) return;
    const at = cmap + this.view.getUint32(record + 4);
    const format = this.word(at);
    if (format === 0) for (let code = 0; code < 256; code++) visit(code, this.view.getUint8(at + 6 + code));
    else if (format === 6)
      for (let i = 0; i < this.word(at + 8); i++) visit(this.word(at + 6) + i, this.word(at + 10 + i * 2));
    else if (format === 4) this.visitSegments(at, visit);
  }

  private visitSegments(subtable: number, visit: VisitMapping): void {
    const stride = this.word(subtable + 6);
    // Segments are in order, which also bounds the work.
    let character = 0;
    for (let at = subtable + 14; at < subtable + 14 + stride; at += 2) {
      const first = this.word(at + stride + 2);
      const delta = this.word(at + 2 * stride + 2);
      const offsetAt = at + 3 * stride + 2;
      const offset = this.word(offsetAt);
      for (character = Math.max(character, first); character <= this.word(at) && character < 0xffff; character++) {
        const listed = offset === 0 ? character : this.word(offsetAt + offset + (character - first) * 2);
        if (offset === 0 || listed !== 0) visit(character, (listed + delta) & 0xffff);
      }
    }
  }
}
