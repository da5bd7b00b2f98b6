import { mapSpecialUnicodeValues } from '../pdfjs/fonts.ts';

export const UNKNOWN_CHARACTER = '\ufffd';

export const LETTER = 0;
export const SPACE = 1;
export const RIGHT_TO_LEFT = 2;
/** An accent that is drawn apart from its letter. */
export const ACCENT = 3;
/** It adds nothing to the text: a joiner, a direction mark, the second half of a ligature. */
export const SILENT = 4;
/** Nothing says what it stands for. */
export const UNKNOWN = 5;

/** The confidence of a glyph that may be misnamed: as likely right as wrong. */
export const DOUBTFUL = 50;

export interface Glyph {
  text: string;
  /** How far it advances, in ems. */
  width: number;
  kind: number;
  /** The font's own tables bear its text out. */
  vouched?: boolean;
  /** The font's map leaves it out, and its text is only that of its code. */
  unmapped?: boolean;
  /** The font is known to misname its glyphs, and nothing vouches for this one. */
  doubtful?: boolean;
  /** It draws only the dots of one of these letters, whose middle is `offset` ems to the right of its origin. */
  dots?: { of: string; offset: number };
}

/** Spacing accents, and the combining marks that they stand for. */
export const COMBINING: ReadonlyMap<string, string> = new Map([
  ['`', '\u0300'],
  ['´', '\u0301'],
  ['ˆ', '\u0302'],
  ['^', '\u0302'],
  ['˜', '\u0303'],
  ['~', '\u0303'],
  ['¯', '\u0304'],
  ['˘', '\u0306'],
  ['˙', '\u0307'],
  ['¨', '\u0308'],
  ['˚', '\u030a'],
  ['˝', '\u030b'],
  ['ˇ', '\u030c'],
  ['¸', '\u0327'],
  ['˛', '\u0328'],
]);

/** Hebrew, Arabic and their neighbours, without the Arabic digits and number separators, which run left to right. */
export const RTL_LETTER: RegExp = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const PRESENTATION_FORMS = /[\ufb00-\ufdef\ufdf2\ufe70-\ufefc]/g;
/** Zero-width and direction marks, variation selectors, and the tag characters that smuggle unseen text. */
const FORMAT_MARKS = /[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe00-\ufe0f]|\udb40[\udc00-\uddef]/g;
const NOT_CHARACTERS = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Latin, Greek and Cyrillic letters and common punctuation, which `normalize` would leave as they are. */
const PLAIN_CHARACTER = /^[ -~\u00a1-\u00ac\u00ae-\u037d\u037f-\u052f\u2010-\u2027]$/;

/** Ligatures and positional forms become plain letters in reading order. */
function normalize(text: string): string {
  const code = text.charCodeAt(0);
  // A soft hyphen that is drawn is a hyphen.
  if (code === 0xad) return '-';
  // Many fonts draw the semicolon and the Greek question mark with one glyph, and Unicode prefers the first for both.
  if (text === '\u037e') return ';';
  if (code >= 0xf600 && code <= 0xf8ff) return String.fromCharCode(mapSpecialUnicodeValues(code));
  return text
    .replace(FORMAT_MARKS, '')
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC').replace(/^[ \u0640](?=.)/, ''))
    .replace(/\s+/g, ' ')
    .replace(NOT_CHARACTERS, UNKNOWN_CHARACTER);
}

function kindOf(text: string): number {
  if (text === '') return SILENT;
  if (text === ' ') return SPACE;
  if (text === UNKNOWN_CHARACTER) return UNKNOWN;
  const code = text.charCodeAt(0);
  if (COMBINING.has(text) || (code >= 0x300 && code < 0x370)) return ACCENT;
  return code >= 0x590 && RTL_LETTER.test(text) ? RIGHT_TO_LEFT : LETTER;
}

/** In ems: a ligature is wider than an f, a t or a space, but for those of a typewriter. */
const LIGATURE_WIDTH = { least: 0.48, typewriter: 0.6 };
/** What producers write for a ligature: nothing, a private code, its first letter, a space, or the number of its glyph. */
const FOR_A_LIGATURE = /^[\ufffd\ue000-\uf8ffft \u014c\u0180-\u01ff]?$/;

export const mayBeLigature = ({ text, width, unmapped }: Glyph): boolean =>
  width >= LIGATURE_WIDTH.least &&
  ((unmapped === true && text.length === 1) || FOR_A_LIGATURE.test(text)) &&
  (text > '~' || Math.abs(width - LIGATURE_WIDTH.typewriter) > 0.003);

/** It has the name of a letter with a hamza, and draws only the hamza. */
export const isBareHamza = ({ kind, width, text }: Glyph): boolean =>
  kind === RIGHT_TO_LEFT && width === 0 && /^[أإآؤئ]$/.test(text);

/**
 * It may belong with other glyphs: an accent, dots or a shape with no text as part of a letter or a word, an underscore
 * as a blank under an entry. Most pages have none, and are spared the search.
 */
export const isOverlay = (glyph: Glyph): boolean =>
  glyph.kind === ACCENT ||
  glyph.kind === UNKNOWN ||
  glyph.dots !== undefined ||
  isBareHamza(glyph) ||
  glyph.text.includes('_') ||
  mayBeLigature(glyph);

export function makeGlyph(raw: string, width: number): Glyph {
  const text = PLAIN_CHARACTER.test(raw) ? raw : normalize(raw);
  return { text, width, kind: kindOf(text) };
}

/** V8 takes -0 for a fraction, which gives this glyph the layout of the others. */
export const SILENT_GLYPH: Glyph = { text: '', width: -0, kind: SILENT };
