import { attempt } from '../allowance.ts';
import {
  cffEncoding,
  type Encoding,
  getDingbatsGlyphsUnicode,
  getEncoding,
  getGlyphsUnicode,
  type1Encoding,
} from '../pdfjs/fonts.ts';
import { asName, type Dict, dictAt, listAt, nameAt, streamAt } from '../pdfjs/objects.ts';

function differencesOf(encoding: Dict | undefined): Encoding {
  const names: string[] = [];
  let code = 0;
  for (const item of listAt(encoding, 'Differences')) {
    if (typeof item === 'number') code = item;
    else if (code < 256) names[code++] = asName(item) ?? '';
  }
  return names;
}

function embeddedEncoding(descriptor: Dict | undefined): Encoding | undefined {
  const type1 = streamAt(descriptor, 'FontFile');
  if (type1) return type1Encoding(type1);
  const cff = streamAt(descriptor, 'FontFile3');
  return cff && nameAt(cff.dict, 'Subtype') === 'Type1C' ? cffEncoding(cff) : undefined;
}

function baseEncodingOf(font: Dict, name: string): Encoding {
  const descriptor = dictAt(font, 'FontDescriptor');
  const declared = getEncoding(nameAt(font, 'Encoding') ?? nameAt(dictAt(font, 'Encoding'), 'BaseEncoding') ?? '');
  const embedded = declared ? undefined : attempt(() => embeddedEncoding(descriptor));
  if (embedded) return embedded;
  if (/^Symbol(MT)?\b/.test(name)) return getEncoding('SymbolSetEncoding')!;
  if (/Dingbats/.test(name)) return getEncoding('ZapfDingbatsEncoding')!;
  return declared ?? getEncoding(nameAt(font, 'Subtype') === 'Type1' ? 'StandardEncoding' : 'WinAnsiEncoding')!;
}

/** The glyph name of each code of a simple font. The font program is opened only for a code that nothing else names. */
export function glyphNamesOf(font: Dict, name: string): (code: number) => string {
  let differences: Encoding | undefined;
  let base: Encoding | undefined;
  return (code) => {
    differences ??= differencesOf(dictAt(font, 'Encoding'));
    const different = differences[code];
    if (different && different !== '.notdef') return different;
    base ??= baseEncodingOf(font, name);
    return base[code] ?? '';
  };
}

const LIGATURE_NAME = /^(?:[A-Za-z](?:_[a-z])+|ff?[il]|ff)$/;

/** Some producers map a ligature to just one of its letters, or to none. Its name, such as `f_i`, has them all. */
export function ligatureMender(font: Dict): (code: number, text: string | undefined) => string | undefined {
  let differences: Encoding | undefined;
  return (code, text) => {
    differences ??= differencesOf(dictAt(font, 'Encoding'));
    const name = differences[code];
    return text !== undefined && text.length <= 1 && name?.includes(text) && LIGATURE_NAME.test(name)
      ? name.replaceAll('_', '')
      : text;
  };
}

/** The commonest signs of Linotype's mathematical fonts and of TeX's, which the Adobe Glyph List leaves out. */
const MATH_NAMES = new Map(
  Object.entries({
    H11001: '+',
    H11002: '−',
    H11003: '×',
    H11005: '=',
    H11006: '±',
    H11011: '∼',
    H11021: '<',
    H11022: '>',
    H11032: '′',
    H11034: '°',
    H11349: '≤',
    H11350: '≥',
    H9004: 'Δ',
    H9251: 'α',
    H9252: 'β',
    H9253: 'γ',
    H9254: 'δ',
    H9262: 'μ',
    lscript: 'ℓ',
    prime: '′',
    bardbl: '‖',
    angbracketleft: '⟨',
    angbracketright: '⟩',
    summationdisplay: '∑',
    summationtext: '∑',
    integraldisplay: '∫',
    productdisplay: '∏',
  }),
);

/** Most glyphs are unaccented letters, and the full list is dear to build. */
const SINGLE_LETTER = /^[A-Za-z]$/;

function textOfComponent(name: string): string | undefined {
  if (SINGLE_LETTER.test(name)) return name;
  const listed = getGlyphsUnicode()[name];
  if (listed) return String.fromCharCode(listed);
  if (MATH_NAMES.has(name)) return MATH_NAMES.get(name);
  if (/^uni([0-9a-f]{4})+$/i.test(name)) return Buffer.from(name.slice(3), 'hex').swap16().toString('utf16le');
  return /^u(10|[0-9A-F])?[0-9A-F]{4}$/.test(name)
    ? String.fromCodePoint(Number.parseInt(name.slice(1), 16))
    : undefined;
}

/** Converters name glyphs after their codes: `G41`, `g0041`, `C65`, `a65`, `65`. */
function textOfNumberedName(name: string, code: number): string | undefined {
  const hex = /^(?:G([0-9a-fA-F]{2})|g(00[0-9a-fA-F]{2}))$/.exec(name);
  const decimal = /^(?:[Cc]|char|a)?(\d{1,3})$/.exec(name);
  const number = hex ? Number.parseInt(hex[1] ?? hex[2]!, 16) : Number(decimal?.[1]);
  if (number !== code && !/^[GgCc]/.test(name)) return undefined;
  return textOfComponent(getEncoding('WinAnsiEncoding')![number] ?? '');
}

/** By the Adobe Glyph List's rules: a suffix is dropped, and `_` joins the parts of a ligature. */
export function textOfGlyphName(name: string, code: number, dingbats: boolean): string | undefined {
  const dingbat = dingbats ? getDingbatsGlyphsUnicode()[name] : undefined;
  if (dingbat) return String.fromCharCode(dingbat);
  const whole = textOfComponent(name);
  if (whole !== undefined) return whole;
  const parts = name.split('.')[0]!.split('_').map(textOfComponent);
  return parts.includes(undefined) ? textOfNumberedName(name, code) : parts.join('');
}
