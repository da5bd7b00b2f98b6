import { allowance, attempt } from '../allowance.ts';
import { filledList } from '../lists.ts';
import { getEncoding, getGlyphMapForStandardFonts, standardFontOf, standardWidth } from '../pdfjs/fonts.ts';
import {
  asDict,
  asName,
  BaseStream,
  type Dict,
  dictAt,
  listAt,
  nameAt,
  numberAt,
  numbersAt,
  streamAt,
  textAt,
} from '../pdfjs/objects.ts';
import { salvageBytes } from '../pdfjs/streams.ts';
import { createCorrector } from './arabic/correct.ts';
import { suspectCodesOf } from './arabic/suspect.ts';
import { namesOf, type Witness } from './arabic/witness.ts';
import { type CMap, type NamedCMaps, parseCMap } from './cmap.ts';
import { glyphNamesOf, ligatureMender, textOfGlyphName } from './encoding.ts';
import { type Face, faceOf } from './face.ts';
import { type Glyph, makeGlyph, RTL_LETTER, UNKNOWN_CHARACTER } from './glyph.ts';
import { once, Program } from './program.ts';
import { symbolMapOf } from './symbols.ts';

/** What extraction needs of a font. No outline is parsed, and a glyph is worked out when it is first shown. */
export interface Font {
  face: Face;
  /** Bytes in each code; 0 when `cmap` tells, code by code. */
  codeBytes: number;
  cmap: CMap | undefined;
  vertical: boolean;
  /** The size of its em at a font size of 1. Only a Type 3 font has another than 1. */
  emSize: number;
  /** It is lost, or the map from its codes to text is. */
  damaged: boolean;
  /** Those that have been shown, by code: ordinary ones with low codes in a list, which is faster, and the others in a map. */
  glyphs: (Glyph | undefined)[];
  otherGlyphs: Map<number, Glyph>;
  makeGlyph(code: number): Glyph;
}

/** The Latin letters and signs of a font with two-byte codes mostly lie below this. */
const LOW_CODES = 1024;
const NO_GLYPHS = filledList<Glyph | undefined>(LOW_CODES, undefined);

type TextOf = (code: number) => string | undefined;

/** What a font's `ToUnicode` says. */
interface ToUnicode {
  textOf: TextOf;
  /** The codes that it maps, when it is of the kind that word processors get wrong. */
  suspectCodes?: number[];
}

const NO_TEXT: ToUnicode = { textOf: () => undefined };

/** `undefined` when the font names a map that the file has lost. */
function toUnicodeOf(font: Dict, named: NamedCMaps): ToUnicode | undefined {
  if (!font.has('ToUnicode')) return NO_TEXT;
  const entry = attempt(() => font.get('ToUnicode'));
  if (!entry) return font.getRaw('ToUnicode') === null ? NO_TEXT : undefined;
  const parsed = entry instanceof BaseStream ? attempt(() => parseCMap(salvageBytes(entry).bytes, named)) : undefined;
  const map = parsed ?? attempt(() => named.get(asName(entry) ?? ''));
  const textOf: TextOf = (code) => {
    const target = map?.lookup(code);
    const text = typeof target === 'number' ? String.fromCharCode(target) : target;
    return text === UNKNOWN_CHARACTER || (text && text < ' ' && text.trim()) ? undefined : text;
  };
  return { textOf, suspectCodes: parsed && suspectCodesOf(parsed) };
}

/** Makes the glyph of a code from what the file says of it, checked against the font's program where that is called for. */
function glyphMaker(
  toUnicode: ToUnicode | undefined,
  witnessFor: (codes: readonly number[]) => Witness | undefined,
  glyphOf: (code: number) => number | undefined,
): (code: number, text: string, width: number) => Glyph {
  const codes = toUnicode?.suspectCodes;
  if (!codes) return (_, text, width) => makeGlyph(text, width);
  const correct = once(() =>
    attempt(() => {
      const font = witnessFor(codes);
      return (
        font &&
        createCorrector(
          font,
          codes.map((code) => [glyphOf(code) ?? 0, toUnicode.textOf(code) ?? '']),
        )
      );
    }),
  );
  return (code, text, width) => {
    const glyph = makeGlyph(text, width);
    return correct()?.(glyphOf(code) ?? 0, glyph) ?? glyph;
  };
}

/** Letters are about half an em wide, so a Type 3 font whose mean width is outside these bounds has its own unit. */
const TYPE3_WIDTH = { least: 0.2, usual: 0.5, most: 1.5 };

function type3EmSize(widths: readonly unknown[], unit: number): number {
  const used = widths.filter((width): width is number => typeof width === 'number' && width > 0);
  const mean = Math.abs((used.reduce((sum, width) => sum + width, 0) / used.length) * unit);
  return mean < TYPE3_WIDTH.least || mean > TYPE3_WIDTH.most ? mean / TYPE3_WIDTH.usual : 1;
}

/** In thousandths of an em, for a glyph that nothing gives a width. */
const FALLBACK_WIDTH = 500;
/** Tabs and line ends, which some producers leave in their strings, and the space. */
const BLANK_CODES = [9, 10, 13, 32];

function simpleFont(font: Dict, named: NamedCMaps): Font {
  const descriptor = dictAt(font, 'FontDescriptor');
  const program = new Program(descriptor);
  const face = faceOf(font, descriptor, program);
  const widths = listAt(font, 'Widths');
  const firstCode = numberAt(font, 'FirstChar') ?? 0;
  const type3 = nameAt(font, 'Subtype') === 'Type3';
  const unit = (type3 && numbersAt(font, 'FontMatrix', 6)?.[0]) || 0.001;
  const toUnicode = toUnicodeOf(font, named);
  const nameOf = glyphNamesOf(font, face.name);
  const showSymbol = symbolMapOf(face.name);
  const dingbats = face.name.includes('Dingbats');

  const widthOf = (code: number): number => {
    if (widths.length === 0) return standardWidth(face.name, nameOf(code)) ?? FALLBACK_WIDTH;
    const width = widths[code - firstCode];
    return typeof width === 'number' ? width : (numberAt(descriptor, 'MissingWidth') ?? 0);
  };
  // Such a font's codes are its own, and mean nothing in any encoding.
  const hasOwnCodes = nameAt(font, 'Subtype') === 'TrueType' && font.has('ToUnicode') && !font.has('Encoding');
  const arabic = once(() => widths.some((_, index) => RTL_LETTER.test(toUnicode?.textOf(firstCode + index) ?? '')));
  const make = /Type1$/.test(nameAt(font, 'Subtype') ?? '')
    ? glyphMaker(
        toUnicode,
        (codes) => namesOf(codes, nameOf),
        (code) => code,
      )
    : glyphMaker(
        toUnicode,
        () => program.witness(),
        (code) => program.glyphOfCode(code),
      );
  const whole = ligatureMender(font);
  const textOf: TextOf = (code) =>
    whole(code, toUnicode?.textOf(code)) ??
    (hasOwnCodes ? program.textOfCode(code, arabic) : undefined) ??
    textOfGlyphName(nameOf(code), code, dingbats) ??
    (BLANK_CODES.includes(code) ? ' ' : undefined);
  return {
    face,
    codeBytes: 1,
    cmap: undefined,
    vertical: false,
    emSize: type3 ? type3EmSize(widths, unit) : 1,
    damaged: !toUnicode,
    glyphs: NO_GLYPHS.slice(0, 256),
    otherGlyphs: new Map(),
    makeGlyph(code) {
      const glyph = make(code, showSymbol(textOf(code) ?? UNKNOWN_CHARACTER), widthOf(code) * unit);
      return toUnicode !== NO_TEXT && !toUnicode?.textOf(code) ? { ...glyph, unmapped: true } : glyph;
    },
  };
}

/** Looks a CID up in a `W` or `W2` array, whose glyphs have `stride` numbers each. */
function metricOf(table: readonly unknown[], stride: number, cid: number): unknown {
  allowance.spendOperators(table.length >> 7);
  for (let index = 0; index + 1 < table.length; ) {
    const first = table[index] as number;
    const second = table[index + 1];
    if (Array.isArray(second)) {
      if (cid >= first && (cid - first) * stride < second.length) return second[(cid - first) * stride];
      index += 2;
    } else {
      if (cid >= first && cid <= (second as number)) return table[index + 2];
      index += 2 + stride;
    }
  }
  return undefined;
}

const CJK_COLLECTIONS = ['GB1', 'CNS1', 'Japan1', 'Korea1'];

function glyphIndexOf(descendant: Dict): (cid: number) => number {
  const table = once(() => streamAt(descendant, 'CIDToGIDMap')?.getBytes());
  return (cid) => (table() ? (table()![cid * 2] ?? 0) * 256 + (table()![cid * 2 + 1] ?? 0) : cid);
}

/** What a CID stands for when the font has no `ToUnicode` entry for it. */
function cidTextOf(descendant: Dict, face: Face, program: Program, named: NamedCMaps): TextOf {
  const collection = textAt(dictAt(descendant, 'CIDSystemInfo'), 'Ordering') ?? '';
  if (CJK_COLLECTIONS.includes(collection))
    return (cid) => named.get(`Adobe-${collection}-UCS2`).lookup(cid) as string | undefined;
  const glyphOf = glyphIndexOf(descendant);
  if (dictAt(descendant, 'FontDescriptor')?.has('FontFile2'))
    return (cid) => program.textOfGlyph(glyphOf(cid), () => false);
  // Not embedded: the glyphs are those of the font that Windows has under its name.
  return (cid) => {
    const unicode = standardFontOf(face.name) && getGlyphMapForStandardFonts()[glyphOf(cid)];
    return unicode ? String.fromCharCode(unicode) : undefined;
  };
}

function compositeFont(font: Dict, named: NamedCMaps): Font {
  const descendant = asDict(listAt(font, 'DescendantFonts')[0]) ?? font;
  const descriptor = dictAt(descendant, 'FontDescriptor');
  const program = new Program(descriptor);
  const face = faceOf(descendant, descriptor, program);
  const embedded = streamAt(font, 'Encoding');
  const cmap = embedded ? parseCMap(embedded.getBytes(), named) : named.get(nameAt(font, 'Encoding') ?? 'Identity-H');
  const { vertical } = cmap;
  const metrics = listAt(descendant, vertical ? 'W2' : 'W');
  const defaultWidth = (vertical ? numbersAt(descendant, 'DW2', 2)?.[1] : numberAt(descendant, 'DW')) ?? 1000;
  const toUnicode = toUnicodeOf(font, named);
  const glyphOfCid = glyphIndexOf(descendant);
  const make = glyphMaker(
    toUnicode,
    () => program.witness(),
    (code) => glyphOfCid(Number(cmap.lookup(code) ?? 0)),
  );
  const textOfCid = cidTextOf(descendant, face, program, named);
  const showSymbol = symbolMapOf(face.name);
  return {
    face: vertical ? { ...face, ascent: 0.5, descent: 0.5 } : face,
    codeBytes: cmap.codespace.every((bounds, index) => index === 1 || bounds.length === 0) ? 2 : 0,
    cmap,
    vertical,
    emSize: 1,
    damaged: !toUnicode || descendant === font,
    glyphs: NO_GLYPHS.slice(),
    otherGlyphs: new Map(),
    makeGlyph(code) {
      const cid = Number(cmap.lookup(code) ?? 0);
      const width = font.xref?.fetchIfRef(metricOf(metrics, vertical ? 3 : 1, cid));
      const text = toUnicode?.textOf(code) ?? textOfCid(cid) ?? UNKNOWN_CHARACTER;
      return make(code, showSymbol(text), Math.abs(typeof width === 'number' ? width : defaultWidth) / 1000);
    },
  };
}

export const loadFont = (font: Dict, named: NamedCMaps): Font =>
  nameAt(font, 'Subtype') === 'Type0' ? compositeFont(font, named) : simpleFont(font, named);

function guessGlyph(code: number): Glyph {
  const name = getEncoding('WinAnsiEncoding')![code] ?? '';
  return makeGlyph(
    textOfGlyphName(name, code, false) ?? UNKNOWN_CHARACTER,
    (standardWidth('Helvetica', name) ?? FALLBACK_WIDTH) / 1000,
  );
}

/** Stands in for a font that is lost, as it is when a file is cut short. Text in another encoding comes out as no language. */
export const LOST_FONT: Font = {
  face: { name: '', bold: false, italic: false, monospace: false, ascent: 0.8, descent: 0.2 },
  codeBytes: 1,
  cmap: undefined,
  vertical: false,
  emSize: 1,
  damaged: true,
  glyphs: NO_GLYPHS.slice(0, 256),
  otherGlyphs: new Map(),
  makeGlyph: guessGlyph,
};
