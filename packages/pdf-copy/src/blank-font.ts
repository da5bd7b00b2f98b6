/** A font whose every character is one blank glyph, so that invisible text in any script needs no outlines. */

/** In thousandths of an em. */
export const GLYPH_WIDTH = 500;
export const ASCENT = 800;
const DESCENT = -200;
const EM = 1000;
const NAME = 'PdfxBlank';

const words = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer).swap16();
const zeros = (count: number): number[] => Array<number>(count).fill(0);

function checksum(table: Buffer): number {
  let sum = 0;
  for (let at = 0; at < table.length; at += 4) sum = (sum + table.readUInt32BE(at)) >>> 0;
  return sum;
}

/** The least that is TrueType. Its glyph has bounds, which viewers select by, and a contour that encloses nothing. */
function trueTypeProgram(): Buffer {
  const bounds = [0, DESCENT, GLYPH_WIDTH, ASCENT];
  const [onCurve, points] = [0x0101, [0, GLYPH_WIDTH, DESCENT, ASCENT - DESCENT]];
  const glyph = words(1, ...bounds, 1, 0, onCurve, ...points);
  const tables = Object.entries({
    glyf: glyph,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, EM, ...zeros(8), ...bounds, 0, 8, 2, 0, 0),
    hhea: words(1, 0, ASCENT, DESCENT, 0, GLYPH_WIDTH, 0, 0, GLYPH_WIDTH, 1, ...zeros(7), 2),
    hmtx: words(GLYPH_WIDTH, 0, GLYPH_WIDTH, 0),
    loca: words(0, 0, glyph.length / 2),
    maxp: words(1, 0, 2, 2, 1, 0, 0, 1, ...zeros(8)),
  });
  const padded = tables.map(([, table]) => Buffer.concat([table], Math.ceil(table.length / 4) * 4));
  let offset = 12 + 16 * tables.length;
  const directory = tables.map(([tag, { length }], index) => {
    const entry = Buffer.alloc(16, tag);
    for (const [field, value] of [checksum(padded[index]!), offset, length].entries())
      entry.writeUInt32BE(value, 4 + 4 * field);
    offset += padded[index]!.length;
    return entry;
  });
  return Buffer.concat([words(1, 0, tables.length, 64, 2, 32), ...directory, ...padded]);
}

/** Each code stands for itself in UTF-16. A range may not cross a change in its first byte, nor a section hold over 100. */
function identityToUnicode(): string {
  const ranges = Array.from({ length: 256 }, (_, high) => high.toString(16).padStart(2, '0')).map(
    (high) => `<${high}00> <${high}ff> <${high}00>`,
  );
  const sections = [0, 64, 128, 192].map(
    (from) => `64 beginbfrange\n${ranges.slice(from, from + 64).join('\n')}\nendbfrange`,
  );
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
${sections.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

/** Writes an object, with a stream if it has `data`. */
export function addObject(pdf: PDFKit.PDFDocument, entries: object, data?: Uint8Array): PDFKit.PDFKitReference {
  const reference = pdf.ref(entries);
  reference.end(data);
  return reference;
}

export function addBlankFont(pdf: PDFKit.PDFDocument): PDFKit.PDFKitReference {
  const program = trueTypeProgram();
  const descriptor = {
    Type: 'FontDescriptor',
    FontName: NAME,
    Flags: 5,
    FontBBox: [0, DESCENT, GLYPH_WIDTH, ASCENT],
    ItalicAngle: 0,
    Ascent: ASCENT,
    Descent: DESCENT,
    CapHeight: ASCENT,
    StemV: 80,
    FontFile2: addObject(pdf, { Length1: program.length }, program),
  };
  const descendant = {
    Type: 'Font',
    Subtype: 'CIDFontType2',
    BaseFont: NAME,
    // PDFKit writes a plain string as a name.
    CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
    FontDescriptor: addObject(pdf, descriptor),
    DW: GLYPH_WIDTH,
    CIDToGIDMap: addObject(pdf, {}, Buffer.alloc(2 << 16, words(1))),
  };
  return addObject(pdf, {
    Type: 'Font',
    Subtype: 'Type0',
    BaseFont: NAME,
    Encoding: 'Identity-H',
    DescendantFonts: [addObject(pdf, descendant)],
    ToUnicode: addObject(pdf, {}, Buffer.from(identityToUnicode())),
  });
}
