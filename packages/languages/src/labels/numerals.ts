import { asciiDigits, DASH, DIGIT, fold, isUpper, LETTER, matchAt } from '../characters.ts';
import { anyOf } from '../phrases.ts';
import type { Vocabulary } from '../vocabulary.ts';

/** One way to read a numeral: "i" is the first of one series and the ninth of another. */
export interface Reading {
  /** `1` for numbers, `i` and `I` for Roman ones, and otherwise a name for the alphabet. */
  series: string;
  /** `[4, 2]` for 4.2. */
  parts: number[];
  /** How many of the parts are levels. The rest place an inserted article, as in 218-1 or 12 bis. */
  depth: number;
  /** As it is written in a path. */
  text: string;
}

export interface Numeral {
  end: number;
  readings: Reading[];
  /** Whether it is written in words. */
  spelled: boolean;
}

export const reading = (series: string, value: number, text: string = String(value)): Reading => ({
  series,
  parts: [value],
  depth: 1,
  text,
});

const ROMAN = /^(c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$/;
const ROMAN_DIGITS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

export function romanValue(letters: string): number {
  const lower = letters.toLowerCase();
  if (!'ivxlc'.includes(lower[0]!) || !ROMAN.test(lower)) return 0;
  const values = [...lower].map((letter) => ROMAN_DIGITS[letter]!);
  return values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}

const compile = (vocabulary: Vocabulary) => {
  const numbers = vocabulary.values('numbers');
  const insertions = vocabulary.values('insertions');
  const spellings = (name: 'numbers' | 'insertions'): string =>
    anyOf(vocabulary.languages.flatMap((language) => Object.keys(language[name] ?? {})));
  return {
    numbers,
    insertions,
    numberWord: new RegExp(`[ ${DASH}]?(${spellings('numbers')})`, 'iy'),
    insertion: new RegExp(
      `[ (]{0,2}(${spellings('insertions')})(?: ?\\(? ?([${DIGIT}]{1,2})(?![${DIGIT}])| ?[("] ?([\\u0621-\\u064a])\\u0640? ?[)"])?`,
      'iy',
    ),
    alphabets: ['abcdefghijklmnopqrstuvwxyz', ...vocabulary.words('alphabets').map(fold)],
  };
};

/** A letter, a doubled letter as lists use after z, or a Roman numeral. */
function letterReadings(letters: string, vocabulary: Vocabulary): Reading[] {
  const readings: Reading[] = [];
  const plain = fold(letters);
  const isOneLetter = plain.length <= 3 && plain === plain[0]?.repeat(plain.length);
  const roman = romanValue(letters);
  if (!isOneLetter && roman === 0) return readings;
  const upper = isUpper(letters);
  if (upper && letters !== letters.toUpperCase()) return readings;
  // Every alef stands for the first letter, which is written with a hamza above.
  const text = letters.replaceAll('\u0640', '').replace(/^[آإ]$/, 'أ');
  if (isOneLetter) {
    for (const [index, alphabet] of vocabulary.compiled(compile).alphabets.entries()) {
      const place = alphabet.indexOf(plain[0]!) + 1;
      const series = `${upper ? 'A' : 'a'}${index}`;
      if (place > 0) readings.push(reading(series, place + alphabet.length * (plain.length - 1), text));
    }
  }
  if (roman > 0) readings.push(reading(upper ? 'I' : 'i', roman, text));
  return readings;
}

const NUMBER = `[${DIGIT}]{1,6}`;
const DIGITS = new RegExp(`${NUMBER}(?:(?:[.\u066b/]|[${DASH}])${NUMBER}){0,6}(?![${DIGIT}])`, 'y');
/** After a word such as "Article": L. 121-1, 1er, 467- 2, 5A. */
const NAMED_DIGITS = new RegExp(
  `(?:([LRD])\\.? ?)?(${NUMBER}(?:(?:\\.|[${DASH}] ?)${NUMBER}){0,6})(?![${DIGIT}])(?:(?:er|ER|ère|re|ᵉʳ)(?![${LETTER}])|(-?[A-Z]{1,2}|[a-d])(?![${LETTER}]))?`,
  'y',
);
const LETTERS = new RegExp(`[${LETTER}]{1,7}(?![${LETTER}])`, 'y');

/** "1.0" heads 1.1, so it stands for 1. */
function digitReading(printed: string, isInserted: boolean): Reading {
  const pieces = asciiDigits(printed).split(/\D+/);
  // Built by pushing, so that all parts are arrays of one kind and the search stays monomorphic.
  const parts: number[] = [];
  for (const piece of pieces) parts.push(Number(piece) | 0);
  if (parts.length === 2 && parts[1] === 0) parts.pop();
  const text = pieces.length === 1 ? String(parts[0]) : pieces.join(isInserted ? '-' : '.');
  return { series: '1', parts, depth: isInserted ? 1 : parts.length, text };
}

/** Levels of different kinds in one number: 2.E, A.1, IV.2. */
const MIXED = /(?:\d{1,3}\.[A-Z](?=[.\s)]|$)|(?:[A-Z]|[IVX]{2,5})\.\d{1,2})(?:\.\d{1,2}){0,3}(?!\d)/y;

function mixedReading(text: string): Reading {
  const pieces = text.split('.');
  const roman = /^[IVX]/.test(text) ? romanValue(pieces[0]!) : 0;
  const parts = pieces.map(
    (piece, at) => (at === 0 && roman) || (/\d/.test(piece) ? Number(piece) : piece.charCodeAt(0) - 64),
  );
  const series = roman > 0 || /^\d/.test(text) ? '1' : 'A0';
  return { series, parts, depth: parts.length, text: roman > 0 ? [roman, ...pieces.slice(1)].join('.') : text };
}

/** The letter of a clause that was inserted after a number: 22A, 22-B, 22a, 3.1AA. */
const INSERTED_LETTER = /[A-Z](?=[.)\s]|$)|(?:-[A-Z]|[A-Z]{2}|[a-d])(?=[.)] )/y;
/** An item that was inserted after a letter: (ba) after (b). */
const INSERTED_ITEM = /(?<=\()[a-z][a-c](?=\))/y;

/** Takes the letters of an inserted clause into a number. */
function addLetters(found: Reading, letters: string): void {
  found.text += letters;
  for (const letter of letters.replace('-', '')) found.parts.push(letter.charCodeAt(0) & 31);
}

function readBareDigits(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const digits = matchAt(DIGITS, text, at)?.[0];
  if (!digits) return undefined;
  const numeral = { end: at + digits.length, readings: [digitReading(digits, false)], spelled: false };
  const letter = matchAt(INSERTED_LETTER, text, numeral.end)?.[0];
  if (letter) addLetters(numeral.readings[0]!, letter);
  numeral.end = letter ? numeral.end + letter.length : readInsertion(text, numeral.end, numeral, vocabulary);
  return numeral;
}

function readBareLetters(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const letters = matchAt(LETTERS, text, at)?.[0];
  if (!letters) return undefined;
  const readings = letterReadings(letters, vocabulary);
  if (readings.length === 0 && matchAt(INSERTED_ITEM, text, at)) {
    readings.push(letterReadings(letters[0]!, vocabulary)[0]!);
    addLetters(readings[0]!, letters[1]!);
  }
  return readings.length > 0 ? { end: at + letters.length, readings, spelled: false } : undefined;
}

/** A numeral with no word before it: 4.2, 22A, 11 bis, b, iv. */
export function readBareNumeral(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const mixed = matchAt(MIXED, text, at)?.[0];
  if (mixed) return { end: at + mixed.length, readings: [mixedReading(mixed)], spelled: false };
  return readBareDigits(text, at, vocabulary) ?? readBareLetters(text, at, vocabulary);
}

/** Words in the longest number that is read: "الحادية والعشرون بعد المائة". */
const MAX_NUMBER_WORDS = 3;

export function readNumberWords(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const { numbers, numberWord } = vocabulary.compiled(compile);
  let end = at;
  let sum = 0;
  for (let count = 0; count < MAX_NUMBER_WORDS; count++) {
    const match = matchAt(numberWord, text, end);
    const value = match ? numbers.get(fold(match[1]!).replace(/\s+/, ' ')) : undefined;
    // Units join tens, in either order, and never other units.
    if (value === undefined || (count > 0 && value < 10 && (sum < 10 || sum % 10 > 0))) break;
    sum += value;
    end += match![0].length;
  }
  return end > at ? { end, readings: [reading('1', sum)], spelled: true } : undefined;
}

function readNamedDigits(text: string, at: number): Numeral | undefined {
  const match = matchAt(NAMED_DIGITS, text, at);
  if (!match) return undefined;
  const [whole, prefix = '', digits, letter = ''] = match;
  const found = digitReading(digits!, !digits!.includes('.'));
  found.text = prefix + found.text;
  if (letter) addLetters(found, letter);
  return { end: at + whole.length, readings: [found], spelled: false };
}

/** OCR and typists put a lower-case L for the I of a Roman numeral. */
function readNamedLetters(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const letters = matchAt(LETTERS, text, at)?.[0];
  if (!letters) return undefined;
  const roman = /^[IVXLCl]+$/.test(letters) ? romanValue(letters.replaceAll('l', 'I')) : 0;
  const readings = letterReadings(letters, vocabulary).filter(({ series }) => series !== 'I' && series !== 'i');
  if (roman > 0) readings.unshift(reading('1', roman));
  if (letters === 'Ier') return { end: at + 3, readings: [reading('1', 1)], spelled: false };
  return readings.length > 0 ? { end: at + letters.length, readings, spelled: false } : undefined;
}

/** The numeral after a word such as "Article", where digits, words and Roman numerals are one series. */
export function readNamedNumeral(text: string, at: number, vocabulary: Vocabulary): Numeral | undefined {
  const mixed = matchAt(MIXED, text, at) ? readBareNumeral(text, at, vocabulary) : undefined;
  return (
    (/^[LRD]/.test(text[at] ?? '') ? undefined : mixed) ??
    readNamedDigits(text, at) ??
    readNumberWords(text, at, vocabulary) ??
    readNamedLetters(text, at, vocabulary)
  );
}

/** How a path writes an insertion, in any language. Later ones keep their printed word. */
const LATIN_INSERTIONS = ['bis', 'ter', 'quater'];

/** Takes a "bis" or "مكرر" at `at` into the numeral, and gives the offset after it. */
export function readInsertion(text: string, at: number, { readings }: Numeral, vocabulary: Vocabulary): number {
  const { insertions, insertion } = vocabulary.compiled(compile);
  const match = matchAt(insertion, text, at);
  if (!match) return at;
  const place = insertions.get(fold(match[1]!)) ?? 1;
  const [, , digits, letter] = match;
  const further = digits
    ? [Number(asciiDigits(digits))]
    : letter
      ? (letterReadings(letter, vocabulary)[0]?.parts ?? [])
      : [];
  const name = LATIN_INSERTIONS[place - 1] ?? fold(match[1]!);
  for (const found of readings) {
    found.parts.push(place, ...further);
    found.text += name + (letter ? `(${letter})` : further.join(''));
  }
  return at + match[0].length;
}
