/** Files that the tests of several kinds read: each is checked for its words, compared with unpdf, and fuzzed. */
import { FONTS, makePdf } from '@pdfx/fixtures';
import { deflated, form, rawPdf, show, stream, unicode } from '@pdfx/fixtures/raw';

const withFont = (font, text, objects = {}) =>
  rawPdf(`BT /F 10 Tf 72 700 Td ${text} Tj ET`, { fonts: '/F 10 0 R', objects: { 10: font, ...objects } });

export const toUnicode = (mappings) =>
  stream('', `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${mappings} endcmap`);

/** A font whose codes 1, 2, 3... stand for these texts, each half an em wide. */
export function mappedPdf(texts, name = 'Plain') {
  const codes = texts.map((_, index) => (index + 1).toString(16).padStart(2, '0'));
  const pairs = texts.map((text, index) => `<${codes[index]}> ${unicode(text).replace('FEFF', '')}`);
  const font = `<</Subtype /TrueType /BaseFont /${name} /FirstChar 1 /Widths [${'500 '.repeat(texts.length)}] /ToUnicode 11 0 R>>`;
  return withFont(font, `<${codes.join('')}>`, {
    11: toUnicode(`${texts.length} beginbfchar ${pairs.join(' ')} endbfchar`),
  });
}

export const japanesePdf = (encoding, text) =>
  withFont(`<</Subtype /Type0 /BaseFont /Mincho /Encoding /${encoding} /DescendantFonts [11 0 R]>>`, text, {
    11: '<</Subtype /CIDFontType0 /BaseFont /Mincho /FontDescriptor <</FontName /Mincho /Flags 4>> /CIDSystemInfo <</Registry (Adobe) /Ordering (Japan1) /Supplement 2>>>>',
  });

export const type3Pdf = (unit, size) =>
  rawPdf(`BT /F ${size} Tf 72 700 Td (abba) Tj ET`, {
    fonts: '/F 10 0 R',
    objects: {
      10: `<</Subtype /Type3 /FontMatrix [${unit} 0 0 ${unit} 0 0] /FontBBox [0 0 50 70] /FirstChar 97 /LastChar 98 /Widths [50 50] /Encoding <</Differences [97 /n /o]>> /CharProcs <</n 11 0 R /o 11 0 R>>>>`,
      11: stream('', '50 0 0 0 50 70 d1 0 0 40 70 re f'),
    },
  });

/** Each has the words that a reader sees. */
export const VISIBLE = {
  'a standard font': [rawPdf(show('Rent is due \\(monthly\\) \\351t\\351')), ['Rent', 'is', 'due', '(monthly)', 'été']],
  'an embedded font': [
    await makePdf((pdf) => pdf.font(FONTS.serif).text('Żółć office fee')),
    ['Żółć', 'office', 'fee'],
  ],
  'kerning and gaps': [
    rawPdf('BT /H 10 Tf 72 700 Td [(Wai) 40 (ver) -280 (of) -280 (rights)] TJ ET'),
    ['Waiver', 'of', 'rights'],
  ],
  'every way to start a line': [
    rawPdf(`BT /C 10 Tf 12 TL 72 700 Td (one) Tj T* (two) Tj (three) ' 1 0 (four) " 0 -12 TD <66697665> Tj ET`),
    ['one', 'two', 'three', 'four', 'five'],
  ],
  'glyph names': [
    withFont(
      '<</Subtype /Type1 /BaseFont /Times-Roman /Encoding <</Differences [1 /fi /uni0161 /Euro]>>>>',
      '(\\1n\\2\\3)',
    ),
    ['finš€'],
  ],
  'ranges of a ToUnicode map': [
    withFont(
      '<</Subtype /TrueType /BaseFont /Plain /FirstChar 1 /Widths [500 500 500 500] /ToUnicode 11 0 R>>',
      '<01020304>',
      {
        11: toUnicode('2 beginbfrange <01> <02> <0061> <03> <04> [<00660066> <D835DC00>] endbfrange'),
      },
    ),
    ['abff𝐀'],
  ],
  'a predefined CMap': [japanesePdf('90ms-RKSJ-H', '<8C5F96F141>'), ['契約A']],
  'vertical writing': [japanesePdf('UniJIS-UCS2-V', '<59517D04>'), ['契約']],
  'a Type 3 font': [type3Pdf(0.01, 10), ['noon']],
  'nested forms': [
    rawPdf('/A Do', {
      resources: '/XObject <</A 10 0 R /B 11 0 R>>',
      objects: { 10: form(`${show('outer')} /B Do`, '/Matrix [1 0 0 1 0 -100]'), 11: form(show('inner', 72, 600)) },
    }),
    ['outer', 'inner'],
  ],
  'content in several streams': [
    rawPdf('', {
      objects: {
        4: '[10 0 R 11 0 R]',
        10: deflated('', 'BT /C 10 Tf 72 700 Td (split)'),
        11: stream('/Filter /ASCIIHexDecode', '546A204554>'),
      },
    }),
    ['split'],
  ],
  'an inline image whose data looks like operators': [
    rawPdf(`q 40 0 0 40 300 300 cm BI /W 12 /H 1 /BPC 8 /CS /G ID  EI (no) Tj \nEI Q ${show('after')}`),
    ['after'],
  ],
  'marked content': [
    rawPdf(`/Artifact <</Subtype /Footer>> BDC ${show('foot')} EMC /P <</MCID 0>> BDC ${show('body', 72, 600)} EMC`),
    ['foot', 'body'],
  ],
};

const TINT = '<</FunctionType 2 /Domain [0 1] /C0 [1] /C1 [0] /N 1>>';
const TWO_GREYS = '/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray';
const TILE = '/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 8 8] /XStep 8 /YStep 8 /Resources <<>>';
const ADVISED_OFF = '<</Type /OCG /Name (Notes) /Usage <</View <</ViewState /OFF>>>>>>';

const GRAPHICS = {
  resources: `/ExtGState <</Half <</ca 0.5>> /Most <</ca 0.85>> /None <</ca 0>> /Multiply <</BM /Multiply>> /Difference <</BM /Difference>> /Masked <</SMask <</S /Luminosity /G 14 0 R>>>> /Unmasked <</SMask <</S /Luminosity /G 18 0 R>>>>>>
    /XObject <</Photo 10 0 R /Black 11 0 R /Stamp 12 0 R /Group 14 0 R /Snow 19 0 R /Night 20 0 R /Patch 21 0 R>> /Properties <</Advised 24 0 R /Asked 25 0 R /Off 15 0 R /On 16 0 R /Unless <</Type /OCMD /VE [/Not 16 0 R]>>>>
    /ColorSpace <</Spot [/Separation /Ink /DeviceGray ${TINT}]
      /NoInk [/Separation /None /DeviceGray ${TINT}] /NoInks [/DeviceN [/None] /DeviceGray ${TINT}] /Calibrated [/CalGray <</WhitePoint [1 1 1]>>]>>
    /Shading <</Blue 17 0 R>> /Pattern <</Wash <</PatternType 2 /Shading 17 0 R>> /Blank 22 0 R /Hatch 23 0 R>>`,
  catalog:
    '/OCProperties <</OCGs [15 0 R 16 0 R 24 0 R 25 0 R] /D <</OFF [15 0 R] /AS [<</Event /View /Category [/View] /OCGs [25 0 R]>>]>>>>',
  objects: {
    10: stream('/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray', '\x20\x60'),
    11: stream('/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray', '\0\0'),
    12: stream('/Subtype /Image /Width 2 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray /SMask 10 0 R', '\0\0'),
    14: form('70 695 60 15 re f', '/Group <</S /Transparency>>'),
    15: '<</Type /OCG /Name (Draft)>>',
    16: '<</Type /OCG /Name (Final)>>',
    17: '<</ShadingType 2 /ColorSpace /DeviceRGB /Coords [0 0 612 0] /Function <</FunctionType 2 /Domain [0 1] /C0 [0 0 0.5] /C1 [0 0 1] /N 1>>>>',
    18: form('1 g 0 0 612 792 re f', '/Group <</S /Transparency>>'),
    19: stream(TWO_GREYS, '\xfc\xff'),
    20: stream(TWO_GREYS, '\x02\x08'),
    21: stream(`${TWO_GREYS} /SMask 19 0 R`, '\xfc\xff'),
    22: stream(TILE, '1 g 0 0 8 8 re f'),
    23: stream(TILE, '0.3 w 0 0 m 8 8 l S'),
    24: ADVISED_OFF,
    25: ADVISED_OFF,
    26: form('1 g 70 695 60 15 re f', '/BBox [70 695 130 710]'),
  },
};

export const graphicsPdf = (content, page = '') => rawPdf(`${show('kept', 72, 500)} ${content}`, { ...GRAPHICS, page });

const SECRET = show('secret');
const WHITE = show('secret', 72, 700, '1 g');
const BOX = '70 695 60 15 re';
const BLOT = '55 700 m 55 740 80 735 90 722 c 100 740 125 740 125 700 c 125 665 55 665 55 700 c';
const image = (name) => `q 60 0 0 15 70 695 cm /${name} Do Q `;
const annotation = (entries) => `/Annots [<</Rect [70 695 130 710] ${entries}>>]`;

/** Each corner is four curves. */
function roundBox() {
  const centres = [
    [126, 706],
    [72, 706],
    [72, 699],
    [126, 699],
  ];
  const at = ([x, y], step) =>
    `${(x + 4 * Math.cos((step * Math.PI) / 8)).toFixed(2)} ${(y + 4 * Math.sin((step * Math.PI) / 8)).toFixed(2)} `;
  const corner = (centre, turn) =>
    `${at(centre, 4 * turn)} ${turn ? 'l' : 'm'} ${[1, 2, 3, 4].map((step) => `${at(centre, 4 * turn + step).repeat(3)} c`).join(' ')}`;
  return centres.map(corner).join(' ');
}

/** Pages that show the word `kept`, and hide the word `secret`. */
export const HIDDEN = {
  'in the invisible mode': graphicsPdf(show('secret', 72, 700, '3 Tr')),
  'with no opacity': graphicsPdf(`/None gs ${SECRET}`),
  'in white': graphicsPdf(WHITE),
  'in nearly white': graphicsPdf(show('secret', 72, 700, '0.98 g')),
  'in process white': graphicsPdf(show('secret', 72, 700, '0 0 0 0 k')),
  'in no tint of a spot colour': graphicsPdf(show('secret', 72, 700, '/Spot cs 0 scn')),
  'in the colour of its band': graphicsPdf(`1 0.8 0 rg ${BOX} f ${SECRET}`),
  'in white inside a frame': graphicsPdf(`60 680 100 40 re 62 682 96 36 re f* ${WHITE}`),
  'at half a point': graphicsPdf(show('secret', 72, 700, '/C 0.5 Tf')),
  'at two points': graphicsPdf(show('secret', 72, 700, '/C 2 Tf')),
  'squeezed to nothing': graphicsPdf(show('secret', 72, 700, '1 Tz')),
  'off the page': graphicsPdf(show('secret', 700, 700)),
  'outside the crop box': graphicsPdf(SECRET, '/CropBox [0 0 612 600]'),
  'outside the clip': graphicsPdf(`0 0 10 10 re W n ${SECRET}`),
  'in a layer that is off': graphicsPdf(`/OC /Off BDC ${SECRET} EMC`),
  'in a layer that the screen is asked to leave out': graphicsPdf(`/OC /Asked BDC ${SECRET} EMC`),
  'in the separation None': graphicsPdf(show('secret', 72, 700, '/NoInk cs 1 scn')),
  'in colorants that are all None': graphicsPdf(show('secret', 72, 700, '/NoInks cs')),
  'outside a curved clip': graphicsPdf(`0 600 m 300 600 l 300 700 300 790 290 790 c W n ${SECRET}`),
  'in white beside a dark triangle': graphicsPdf(`0 600 m 300 600 l 300 790 l f ${WHITE}`),
  'by a soft mask': graphicsPdf(`/Masked gs ${SECRET}`),
  'in white on a white photograph': graphicsPdf(image('Snow') + WHITE),
  'in white on a white pattern': graphicsPdf(`/Pattern cs /Blank scn ${BOX} f ${WHITE}`),
  'in a white pattern': graphicsPdf(show('secret', 72, 700, '/Pattern cs /Blank scn')),
  'in white that is multiplied in': graphicsPdf(`q 1 0.8 0 rg ${BOX} f Q /Multiply gs ${WHITE}`),
  'in the blue of its gradient': graphicsPdf(`q ${BOX} W n /Blue sh Q ${show('secret', 72, 700, '0 0 0.57 rg')}`),
  'by a visibility expression': graphicsPdf(`/OC /Unless BDC ${SECRET} EMC`),
};

/** Nothing shows in the place of the word `secret`. */
export const COVERED = {
  'a white box': graphicsPdf(`${SECRET} 1 g ${BOX} f`),
  'a photograph': graphicsPdf(SECRET + image('Photo')),
  'a photograph that is turned': graphicsPdf(`${SECRET} 70 7 -3 30 68 685 cm /Photo Do`),
  'a white image with a soft mask': graphicsPdf(SECRET + image('Patch')),
  'a white pattern': graphicsPdf(`${SECRET} /Pattern cs /Blank scn ${BOX} f`),
  'a gradient': graphicsPdf(`${SECRET} ${BOX} W n /Blue sh`),
  'a white blot': graphicsPdf(`${SECRET} 1 g ${BLOT} f`),
  'white through an open soft mask': graphicsPdf(`${SECRET} /Unmasked gs 1 g ${BOX} f`),
  'a white square with no appearance': graphicsPdf(SECRET, annotation('/Subtype /Square /IC [1]')),
  'white ink with no appearance': graphicsPdf(
    SECRET,
    annotation('/Subtype /Ink /C [1] /BS <</W 14>> /InkList [[68 702 90 704 112 702]]'),
  ),
  'the background of a text box': graphicsPdf(SECRET, annotation('/Subtype /FreeText /C [1 1 1]')),
  'a call-out': graphicsPdf(SECRET, annotation('/Subtype /FreeText /CL [0 0 9 9] /AP <</N 26 0 R>>')),
  'a call-out with no appearance': graphicsPdf(SECRET, annotation('/Subtype /FreeText /CL [0 0 9 9] /C [1]')),
  'a broad white border': graphicsPdf(SECRET, annotation('/Subtype /Square /C [1] /BS <</W 8>>')),
  'a button': graphicsPdf(SECRET, annotation('/Subtype /Widget /FT /Btn /Ff 65536 /AP <</N 26 0 R>>')),
  'a link with an appearance': graphicsPdf(SECRET, annotation('/Subtype /Link /AP <</N 26 0 R>>')),
};

/** A bar shows in its place. */
export const BARRED = {
  'a grey box': graphicsPdf(`${SECRET} 0.5 g ${BOX} f`),
  'a black blot': graphicsPdf(`${SECRET} ${BLOT} f`),
  'a black photograph that is drawn first': graphicsPdf(image('Night') + SECRET),
  'a box in the first colour of a calibrated space': graphicsPdf(`${SECRET} 1 g /Calibrated cs ${BOX} f`),
  'a box in the first tint of a spot colour': graphicsPdf(`${SECRET} 1 g /Spot cs ${BOX} f`),
  'a black box': graphicsPdf(`${SECRET} ${BOX} f`),
  'a box in strips': graphicsPdf(`${SECRET} 70 695 60 7 re 70 702 60 8 re f`),
  'a box with round corners': graphicsPdf(
    `${SECRET} 72 695 m 128 695 l 130 695 130 695 130 697 c 130 710 l 70 710 l 70 697 l 70 695 70 695 72 695 c f`,
  ),
  'a box that is turned': graphicsPdf(`${SECRET} 1 0.1 -0.1 1 70 692 cm 0 0 60 18 re f`),
  'a thick line': graphicsPdf(`${SECRET} 12 w 70 703 m 130 703 l S`),
  'the round ends of a thick line': graphicsPdf(`${SECRET} 1 J 12 w 77 703 m 103 703 l S`),
  'an oval': graphicsPdf(
    `${SECRET} 60 703 m 60 709 73 714 90 714 c 107 714 120 709 120 703 c 120 697 107 692 90 692 c 73 692 60 697 60 703 c f`,
  ),
  "a browser's round box that is drawn first": graphicsPdf(`${roundBox()} f ${SECRET}`),
  'black that is nearly opaque': graphicsPdf(`${SECRET} /Most gs ${BOX} f`),
  'a marker pen': graphicsPdf(`${SECRET} 14 w 68 702 m 90 704 l 112 702 l S`),
  'a black highlight that is drawn first': graphicsPdf(`${BOX} f ${SECRET}`),
  'a black image that is drawn first': graphicsPdf(image('Black') + SECRET),
  'black that is multiplied in': graphicsPdf(`${SECRET} /Multiply gs ${BOX} f`),
  'a mark for redaction': graphicsPdf(SECRET, annotation('/Subtype /Redact')),
  'a black square annotation': graphicsPdf(SECRET, annotation('/Subtype /Square /IC [0]')),
  'a black polygon with no appearance': graphicsPdf(SECRET, annotation('/Subtype /Polygon /IC [0]')),
  'broad ink with no appearance': graphicsPdf(SECRET, annotation('/Subtype /Ink /C [0] /BS <</W 12>>')),
  'a black highlight annotation': graphicsPdf(
    SECRET,
    annotation('/Subtype /Highlight /C [0 0 0] /Contents (secret) /QuadPoints [70 710 130 710 70 695 130 695]'),
  ),
  "a stamp's box": graphicsPdf(SECRET, '/Annots [<</Rect [0 0 612 792] /Subtype /Stamp /AP <</N 14 0 R>>>>]'),
};

/** The near misses: the word `secret` can be read. */
export const STILL_SEEN = {
  'white on a dark band': graphicsPdf(`${BOX} f ${WHITE}`),
  'white on a photograph': graphicsPdf(image('Photo') + WHITE),
  'white on a shading': graphicsPdf(`q ${BOX} W n /Blue sh Q ${WHITE}`),
  'white on a pattern': graphicsPdf(`/Pattern cs /Wash scn ${BOX} f ${WHITE}`),
  'white on a triangle': graphicsPdf(`0 650 m 200 650 l 100 790 l f ${WHITE}`),
  'white with a black outline': graphicsPdf(show('secret', 72, 700, '1 g 2 Tr')),
  'white in the difference mode': graphicsPdf(`1 g ${BOX} f /Difference gs ${WHITE}`),
  'in a colour space that is lost': graphicsPdf(show('secret', 72, 700, '/Lost cs 0 0 0 1 scn')),
  'in a layer whose advice nothing asks for': graphicsPdf(`/OC /Advised BDC ${SECRET} EMC`),
  'through an open soft mask': graphicsPdf(`/Unmasked gs ${SECRET}`),
  'through a soft mask, in a layer whose advice nothing asks for': graphicsPdf(
    `/Unmasked gs /OC /Advised BDC ${SECRET} EMC`,
  ),
  'in a gradient': graphicsPdf(show('secret', 72, 700, '/Pattern cs /Wash scn')),
  'black on a white photograph': graphicsPdf(image('Snow') + SECRET),
  'red on a photograph of the same grey': graphicsPdf(image('Photo') + show('secret', 72, 700, '0.9 0 0 rg')),
  'white on a black blot': graphicsPdf(`${BLOT} f ${WHITE}`),
  'under hatching': graphicsPdf(`${SECRET} /Pattern cs /Hatch scn ${BOX} f`),
  'under a box in the separation None': graphicsPdf(`${SECRET} /NoInk cs ${BOX} f`),
  'inside a curved clip': graphicsPdf(`${BLOT} W n ${SECRET}`),
  'inside a broad ring': graphicsPdf(`${SECRET} 5 w ${BLOT} S`),
  'under paint in the shape of its own letters': graphicsPdf(
    `${SECRET} BT /C 10 Tf 7 Tr 72 700 Td (secret) Tj ET ${BOX} f`,
  ),
  'under a highlight whose appearance is opaque': graphicsPdf(
    SECRET,
    annotation('/Subtype /Highlight /C [1 1 0] /AP <</N 26 0 R>>'),
  ),
  "under a note's icon": graphicsPdf(SECRET, '/Annots [<</Subtype /Text /Rect [72 695 96 719] /AP <</N 26 0 R>>>>]'),
  'in pale grey': graphicsPdf(show('secret', 72, 700, '0.9 g')),
  'as a clip for a shading': graphicsPdf('BT /C 10 Tf 7 Tr 72 700 Td (secret) Tj ET /Blue sh'),
  'in small print': graphicsPdf(show('secret', 72, 700, '/C 3 Tf')),
  'in a layer that is on': graphicsPdf(`/OC /On BDC ${SECRET} EMC`),
  'under a translucent box': graphicsPdf(`${SECRET} /Half gs ${BOX} f`),
  'under yellow that is nearly opaque': graphicsPdf(`${SECRET} /Most gs 1 1 0 rg ${BOX} f`),
  'under a translucent group': graphicsPdf(`${SECRET} /Half gs /Group Do`),
  'under a soft-masked box': graphicsPdf(`${SECRET} /Masked gs ${BOX} f`),
  'under yellow that is multiplied in': graphicsPdf(`${SECRET} /Multiply gs 1 1 0 rg ${BOX} f`),
  'under an image with a soft mask': graphicsPdf(SECRET + image('Stamp')),
  'under a box that is clipped away': graphicsPdf(`${SECRET} 0 0 10 10 re W n ${BOX} f`),
  'under a box in a layer that is off': graphicsPdf(`${SECRET} /OC /Off BDC ${BOX} f EMC`),
  'in the hole of a frame': graphicsPdf(`${SECRET} 60 680 100 40 re 62 682 96 36 re f*`),
  'beside a triangle whose bounds hold it': graphicsPdf(`${SECRET} 0 600 m 300 600 l 300 790 l f`),
  'under the traced stem of a letter': graphicsPdf(`${SECRET} 73 700 3.3 7 re f`),
  'crossed by an upright rule': graphicsPdf(`${SECRET} 74 600 2 150 re f`),
  'under a yellow highlight annotation': graphicsPdf(SECRET, annotation('/Subtype /Highlight /C [1 1 0]')),
  'under the line of a call-out': graphicsPdf(
    SECRET,
    annotation('/Subtype /FreeText /CL [0 0 9 9] /C [1] /RD [45 0 0 0]'),
  ),
  'ringed in fine ink': graphicsPdf(SECRET, annotation('/Subtype /Ink /C [0] /BS <</W 1>>')),
  'under a hidden annotation': graphicsPdf(SECRET, annotation('/Subtype /Square /IC [0] /F 2')),
};

export const ALL_FILES = [
  ...Object.values(VISIBLE).map(([bytes]) => bytes),
  ...[HIDDEN, COVERED, BARRED, STILL_SEEN].flatMap(Object.values),
];
