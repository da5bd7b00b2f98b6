import { median, sum } from '../lists.ts';
import { overlapX, widthOf } from '../model/box.ts';
import type { Span } from '../model/geometry.ts';
import { ARABIC_LETTERS, LATIN_KINDS, LATIN_ODDS, LatinKind } from './letters.ts';

/** `damaged` text can mostly be read, `garbage` cannot, and `unsure` is too little to tell. */
export type Legibility = 'good' | 'unsure' | 'damaged' | 'garbage';

/** The text of one font. A map from glyphs to characters belongs to a font, so fonts go wrong one by one. */
export interface FontText {
  spans: Span[];
  characters: number;
  legibility: Legibility;
  arabic: boolean;
}

/** The replacement character, or one for private use. */
export const isUnknown = (code: number): boolean => code === 0xfffd || (code >= 0xe000 && code <= 0xf8ff);
const isArabic = (code: number): boolean => code >= 0x621 && code <= 0x6ff;
const isUpperLatin1 = (code: number): boolean => code > 0xa0 && code <= 0xff;

/** Shorter spans are as often variables, units and initials as words. */
const MIN_WORD_LENGTH = 4;
/** Log odds of language: vowels and consonants mostly take turns, and symbols or runs of accents are not in words. */
const ODDS = { turn: 0.25, noTurn: -0.45, symbol: -1.5, accentRun: -1.5 };

interface Evidence {
  odds: number;
  letters: number;
}

function weighLatinWord(text: string, evidence: Evidence): void {
  if (text.length < MIN_WORD_LENGTH) return;
  for (let at = 0, before = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = code < 128 ? LATIN_KINDS[code] : LatinKind.Other;
    const kindBefore = before < 128 ? LATIN_KINDS[before] : LatinKind.Other;
    if (kind === LatinKind.Vowel || kind === LatinKind.Consonant) {
      evidence.odds += LATIN_ODDS[code]!;
      if (kindBefore === LatinKind.Vowel || kindBefore === LatinKind.Consonant)
        evidence.odds += kind === kindBefore ? ODDS.noTurn : ODDS.turn;
      evidence.letters++;
    } else if (code !== before && at > 0) {
      const isInWord = at < text.length - 1 && kindBefore !== LatinKind.Digit;
      if (kind === LatinKind.Symbol && isInWord) evidence.odds += ODDS.symbol;
      else if (isUpperLatin1(code) && isUpperLatin1(before)) evidence.odds += ODDS.accentRun;
    }
    before = code;
  }
}

/** So many words settle nearly every font. */
const SAMPLE_SPANS = 24;
/** Log odds for each letter, and in all. Language scores about 0.35 a letter and a shuffled alphabet about -0.65. */
const SURELY_LANGUAGE = { aLetter: 0.1, inAll: 4 };
const SURELY_GARBAGE = { aLetter: -0.15, inAll: -20 };

/** Serial numbers, account numbers, hashes and keys: letters among digits. */
const CODE = /^\W?(?=\D*\d)[A-Za-z\d]+(?:[-_/.:+][A-Za-z\d]+)*=*\W{0,2}$/;
/** A broken map makes no well-formed address. */
const ADDRESS = /\w@[\w.-]+\.[a-z]{2}|\bhttps?:\/\//;
/** Crosses in the place of a name, and rows of one letter as a blank. */
const REPEATS = /([A-Za-z])\1{2,}/g;
/** Words of a language differ in length. When this share have one length, they are codes. */
const SAME_LENGTH = 0.7;

/** The different words of a font that can be language, whether or not they are. */
function wordsToWeigh(spans: readonly Span[]): string[] {
  const texts = [...new Set(spans.map((span) => span.text.replace(REPEATS, '')))];
  const words = texts.filter((text) => text.length >= MIN_WORD_LENGTH && !CODE.test(text) && !ADDRESS.test(text));
  const capitals = words.filter((word) => /^[A-Z]+$/.test(word));
  const usual = median(capitals.map((word) => word.length));
  const codes = new Set(capitals.filter((word) => word.length === usual));
  return codes.size >= SAME_LENGTH * capitals.length ? words.filter((word) => !codes.has(word)) : words;
}

const isLanguage = ({ odds, letters }: Evidence): boolean =>
  odds > SURELY_LANGUAGE.aLetter * letters + SURELY_LANGUAGE.inAll;

/** The signs that join the words of paths and addresses, and those of programs, which are set in type of one width. */
const JOINERS = { path: /[\\/.:_~?=&%-]/, program: /[^\p{L}\d]/u };
/** Of the characters of such text, at least this share is in its words. */
const MIN_WORDS_IN_LISTING = 0.4;

/** Signs join words of a language. A broken map leaves no words between its signs. */
function isListing(spans: readonly Span[], words: readonly string[]): boolean {
  const joiner = spans[0]!.style.monospace ? JOINERS.program : JOINERS.path;
  const parts = { odds: 0, letters: 0 };
  for (const word of words) for (const part of word.split(joiner)) weighLatinWord(part, parts);
  return parts.odds > 0 && parts.letters >= MIN_WORDS_IN_LISTING * sum(words, (word) => word.length);
}

function judgeLatin(spans: readonly Span[]): Legibility {
  const sample = { odds: 0, letters: 0 };
  const stride = Math.ceil(spans.length / SAMPLE_SPANS);
  for (let index = 0; index < spans.length; index += stride) weighLatinWord(spans[index]!.text, sample);
  if (isLanguage(sample)) return 'good';
  // Each word counts once, or a table that repeats an abbreviation would look like garbage.
  const all = { odds: 0, letters: 0 };
  const words = wordsToWeigh(spans);
  for (const word of words) weighLatinWord(word, all);
  if (all.odds < SURELY_GARBAGE.aLetter * all.letters + SURELY_GARBAGE.inAll)
    return isListing(spans, words) ? 'good' : 'garbage';
  return isLanguage(all) ? 'good' : 'unsure';
}

/** Marks that ordinary Arabic does not use, and onto which broken maps shift its letters. */
const isRareMark = (code: number): boolean => code >= 0x653 && code <= 0x65f;

/** In ems: glyphs this close are in one word, and an unknown glyph this narrow inside one is a kashida. */
const TOUCHING = 0.05;
const MAX_KASHIDA = 0.3;

const touchesArabic = (span: Span, other: Span): boolean =>
  isArabic(other.text.charCodeAt(0)) && overlapX(span, other) > -TOUCHING * span.style.size;

/** Characters that have no business where they stand: unknown ones, rare marks, a Latin letter inside an Arabic word. */
function countStrays(spans: readonly Span[]): number {
  let strays = 0;
  for (let index = 1; index < spans.length - 1; index++) {
    const span = spans[index]!;
    const code = span.text.charCodeAt(0);
    if (isRareMark(code)) strays++;
    const isLatinLetter = span.text.length <= 2 && (code < 128 ? LATIN_ODDS[code] : code >= 0xc0 && code < 0x250);
    if (code !== 0xfffd && !isLatinLetter) continue;
    const sides = [spans[index - 1]!, spans[index + 1]!].filter((other) => touchesArabic(span, other));
    const isKashida = widthOf(span) < MAX_KASHIDA * span.style.size && sides.filter(widthOf).length === 2;
    if (isLatinLetter ? sides.length === 2 : sides.length > 0 && !isKashida) strays++;
  }
  return strays;
}

const MIN_ARABIC_LETTERS = 40;
/** In nats from the usual frequencies. Arabic stays under 0.2, Persian and Urdu under 0.5, and a table that repeats its words higher. */
const MAX_DIVERGENCE = 0.8;
const MAX_STRAY_SHARE = 0.025;

/** By the frequencies of its letters, which do not depend on the order in which they were painted. The reader checks its words. */
function judgeArabic(spans: readonly Span[]): Legibility {
  const seen = new Uint32Array(0x100);
  for (const { text } of spans) {
    for (let at = 0; at < text.length; at++) if (isArabic(text.charCodeAt(at))) seen[text.charCodeAt(at) & 0xff]!++;
  }
  const count = (letters: string): number =>
    [...letters].reduce((sum, each) => sum + seen[each.charCodeAt(0) & 0xff]!, 0);
  const counts = ARABIC_LETTERS.map(([spellings]) => count(spellings));
  const letters = counts.reduce((sum, each) => sum + each);
  if (letters < MIN_ARABIC_LETTERS) return 'unsure';
  const expected = ARABIC_LETTERS.map(([, percent]) => (letters * percent) / 100);
  const surprise = counts.reduce((sum, each, index) => sum + (each && each * Math.log(each / expected[index]!)), 0);
  // Any sample diverges by about half a nat for each letter of the alphabet; twice that is allowed.
  const divergence = (surprise - counts.length) / letters;
  if (divergence > MAX_DIVERGENCE) return 'garbage';
  return countStrays(spans) > MAX_STRAY_SHARE * letters ? 'damaged' : 'good';
}

/** Shares of a font's characters. Short unknown spans are left out: they are bullets and the symbols of formulas. */
const UNKNOWN_SHARE = { damaged: 0.08, garbage: 0.4 };
/** A font with this many unknown characters, and hardly any others, is text however its glyphs are grouped. */
const MIN_UNKNOWN_TEXT = 200;

function judge(font: FontText): Legibility {
  const { spans, characters } = font;
  let [unknown, unknownInWords, arabic, figures] = [0, 0, 0, 0];
  for (let index = 0; index < spans.length; index++) {
    const { text } = spans[index]!;
    const code = text.charCodeAt(text.length >> 1);
    if (code < 0x3a) figures += text.length;
    else if (isArabic(code)) arabic += text.length;
    else if (isUnknown(code)) {
      unknown += text.length;
      if (text.length > 2) unknownInWords += text.length;
    }
  }
  font.arabic = arabic > characters / 3;
  if (unknown >= MIN_UNKNOWN_TEXT) unknownInWords = unknown;
  if (unknownInWords > UNKNOWN_SHARE.garbage * characters) return 'garbage';
  const legibility = font.arabic ? judgeArabic(spans) : judgeLatin(spans);
  if (legibility !== 'garbage' && unknownInWords > UNKNOWN_SHARE.damaged * characters) return 'damaged';
  return legibility === 'unsure' && figures > 0.9 * characters ? 'good' : legibility;
}

/** Groups a page's text by font, and says of each whether it is language. */
export function judgeFonts(spans: readonly Span[]): FontText[] {
  const fonts = new Map<string, FontText>();
  let font: FontText | undefined;
  for (let index = 0; index < spans.length; index++) {
    const span = spans[index]!;
    if (!font || span.style !== spans[index - 1]!.style) {
      font = fonts.get(span.style.font) ?? { spans: [], characters: 0, legibility: 'unsure', arabic: false };
      fonts.set(span.style.font, font);
    }
    font.spans.push(span);
    font.characters += span.text.length;
  }
  for (const each of fonts.values()) each.legibility = judge(each);
  return [...fonts.values()];
}
