import {
  type BaseStream,
  BinaryCMapReader,
  CFFParser,
  CFFTopDict,
  CMap,
  getMetrics,
  getStdFontMap,
  normalizeFontName,
  Stream,
  Type1Parser,
} from 'pdfjs-dist/build/pdf.worker.mjs';
import { numberAt } from './objects.ts';

export {
  getDingbatsGlyphsUnicode,
  getEncoding,
  getGlyphMapForStandardFonts,
  getGlyphsUnicode,
  mapSpecialUnicodeValues,
} from 'pdfjs-dist/build/pdf.worker.mjs';

/** Glyph names by code. */
export type Encoding = readonly (string | undefined)[];

/** The one of the 14 standard fonts that a name stands for. */
export const standardFontOf = (name: string): string | undefined => getStdFontMap()[normalizeFontName(name)];

/** In thousandths of an em, for a font that the file gives no widths for. */
export function standardWidth(font: string, glyphName: string): number | undefined {
  const widths = getMetrics()[standardFontOf(font) ?? 'Helvetica'];
  return typeof widths === 'function' ? widths()[glyphName] : widths;
}

export function parseBinaryCMap(data: Uint8Array): { map: CMap; parent: string | undefined } {
  const map = new CMap();
  let parent: string | undefined;
  new BinaryCMapReader().process(data, map, (name) => {
    parent = name;
  });
  return { map, parent };
}

/** Reads the clear text at the start of the program, and no outline. */
export function type1Encoding(program: BaseStream): Encoding | undefined {
  const header: { builtInEncoding?: (string | undefined)[] | null } = {};
  const clearText = program.getBytes(numberAt(program.dict, 'Length1'));
  new Type1Parser(new Stream(clearText), false, false).extractFontHeader(header);
  return header.builtInEncoding ?? undefined;
}

/** The steps of `CFFParser.parse` that lead to the encoding, without those that check outlines. */
export function cffEncoding(program: BaseStream): Encoding {
  const parser = new CFFParser(program, {}, false);
  const topDicts = parser.parseIndex(parser.parseIndex(parser.parseHeader().endPos).endPos);
  const strings = parser.parseStringIndex(parser.parseIndex(topDicts.endPos).obj);
  const top = parser.createDict(CFFTopDict, parser.parseDict(topDicts.obj.get(0)), strings);
  const glyphs = parser.parseIndex(top.getByName('CharStrings')).obj.count;
  const { charset } = parser.parseCharsets(top.getByName('charset'), glyphs, strings, false);
  const { encoding } = parser.parseEncoding(top.getByName('Encoding'), {}, strings, charset);
  return Array.from({ length: 256 }, (_, code) => (encoding[code] ? charset[encoding[code]] : undefined));
}
