import { firstIndex } from '@pdfx/core/internal';
import { asciiDigits, isLowerAscii } from '@pdfx/languages';

/**
 * Text as the finders read it: ASCII digits, no accents, vowel marks or invisible characters, and one spelling of each
 * space, dash, quote and Arabic letter. So patterns need no Unicode classes, which are slow to compile.
 */
export interface View {
  text: string;
  /** The offset in the source of an offset in `text`. */
  toSource(offset: number): number;
  fromSource(offset: number): number;
}

export const UPPER = 'A-Z\\u0391-\\u03a9\\u0400-\\u042f';
export const LOWER = 'a-z\\u03b1-\\u03c9\\u0430-\\u045f';
export const ARABIC = '\\u0621-\\u064a\\u0671-\\u06d3';
/** Parts texts that have nothing to do with each other: no value or label reaches over it. */
export const BARRIER = '\0';

/** The characters that decomposition leaves, by what they are read as. */
const LOOKALIKES: Record<string, string> = {
  '-': '‐‑‒–−',
  "'": '‘’ʼ´',
  '"': '“”„«»',
  ',': '،٬',
  ';': '؛',
  '?': '؟',
  '.': '٫',
  '\n': '\u0085\u2028\u2029',
  o: 'ø',
  O: 'Ø',
  l: 'ł',
  L: 'Ł',
  d: 'đð',
  D: 'ĐÐ',
  i: 'ı',
  ss: 'ß',
  ae: 'æ',
  Ae: 'Æ',
  oe: 'œ',
  Oe: 'Œ',
  th: 'þ',
  Th: 'Þ',
  ا: 'ٱ',
  ي: 'ی',
  ك: 'ک',
  ه: 'ھ',
};
const INVISIBLE =
  /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|[\ufe00-\ufe0f]|[\r\u00ad\u061c\u0640\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
const ESCAPE = '\u001b';
/** The first choice is a terminal's colour code, as logs have. */
const NOT_PLAIN = new RegExp(
  `${ESCAPE}\\[[\\d;]{0,16}m|[\\r\\u0080-\\u0620\\u0622-\\u0626\\u0640\\u064b-\\uffff]`,
  'g',
);
const readings = new Map<string, string>();

function readCharacter(character: string): string {
  // A raised digit is a footnote mark, and a trade mark sign is no part of the word before it.
  if (/[²³¹⁰-⁹™]/.test(character)) return '*';
  if (/[ؤئ]/.test(character)) return character;
  const lookalike = (letter: string): string =>
    Object.keys(LOOKALIKES).find((plain) => LOOKALIKES[plain]!.includes(letter)) ?? letter;
  return lookalike(asciiDigits(character)).normalize('NFKD').replace(INVISIBLE, '').replace(/./gs, lookalike);
}

function read(character: string): string {
  if (character[0] === ESCAPE) return ' ';
  let reading = readings.get(character);
  if (reading === undefined) {
    reading = readCharacter(character);
    readings.set(character, reading);
  }
  return reading;
}

/** The index of the last of the sorted `offsets` that is at most `offset`, or -1. */
export function lastAtMost(offsets: readonly number[], offset: number): number {
  return firstIndex(offsets, (other) => other > offset) - 1;
}

export const plain = (text: string): string => text.replace(NOT_PLAIN, read);

/** One curly quote makes V8 hold a text, and all that is made from it, in two bytes a character. One is searched faster. */
const narrowed = (text: string): string =>
  /[\u0100-\uffff]/.test(text) ? text : Buffer.from(text, 'latin1').toString('latin1');

export function viewOf(source: string): View {
  // The same places in both texts, after each character that changed length.
  const inView = [0];
  const inSource = [0];
  let growth = 0;
  const text = source.replace(NOT_PLAIN, (character, offset: number) => {
    const reading = character === '\r' && source[offset + 1] !== '\n' ? '\n' : read(character);
    if (reading.length !== character.length) {
      growth += reading.length - character.length;
      inView.push(offset + character.length + growth);
      inSource.push(offset + character.length);
    }
    return reading;
  });
  const mover = (from: number[], to: number[]) => (offset: number) => {
    const index = lastAtMost(from, offset);
    return Math.min(to[index]! + offset - from[index]!, to[index + 1] ?? Infinity);
  };
  return { text: narrowed(text), toSource: mover(inView, inSource), fromSource: mover(inSource, inView) };
}

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
export const isArabic = (code: number): boolean => code >= 0x621 && code <= 0x6d3;
export const isUpper = (code: number): boolean =>
  (code >= 65 && code <= 90) || (code >= 0x391 && code <= 0x3a9) || (code >= 0x400 && code <= 0x42f);

const ASCII_WORD_CODES = Uint8Array.from({ length: 128 }, (_, code) =>
  isUpper(code) ? code + 32 : isDigit(code) || isLowerAscii(code) ? code : 0,
);

/** The small form of a view's letter or digit, and 0 for any other character. */
export const wordCode = (code: number): number => (code < 128 ? ASCII_WORD_CODES[code]! : otherWordCode(code));

function otherWordCode(code: number): number {
  if (isUpper(code)) return String.fromCharCode(code).toLowerCase().charCodeAt(0);
  // Typists mix the final sigmas, teh marbuta with heh, and alef maksura with yeh.
  if (code === 0x3c2) return 0x3c3;
  if (code === 0x629) return 0x647;
  if (code === 0x649) return 0x64a;
  return (code >= 0x370 && code < 0x2000) || (code > 0x303f && code < 0xd800) ? code : 0;
}

const NOT_ASCII = /[\u0080-\uffff]/;
const NOT_ASCII_WORD = /[^a-z\d]+/g;

/** What the spellings of one value have in common: its letters and digits. */
export function keyOf(viewText: string): string {
  if (!NOT_ASCII.test(viewText)) return viewText.toLowerCase().replace(NOT_ASCII_WORD, '');
  let key = '';
  for (let at = 0; at < viewText.length; at++) {
    const code = wordCode(viewText.charCodeAt(at));
    if (code) key += String.fromCharCode(code);
  }
  return key;
}
