import { DASH, DIGIT, fold, isLower, isLowerAscii, LETTER, matchAt, skip } from '../characters.ts';
import { anyOf } from '../phrases.ts';
import type { Vocabulary } from '../vocabulary.ts';
import {
  type Numeral,
  type Reading,
  readBareNumeral,
  readInsertion,
  reading,
  readNamedNumeral,
  readNumberWords,
} from './numerals.ts';

/** What may number a clause, a division or a schedule: "4.2", "(b)", "ARTICLE IV", "Annexe 1". */
export interface Label {
  /** Where it ends, with its brackets and its full stop. */
  end: number;
  /** Where the text after it starts, past a colon or a dash. */
  next: number;
  /** The word before the number, folded; empty if it has none. */
  word: string;
  /** Its punctuation: `()`, `[]`, `)`, `.`, `-`, `°`, `:` or none. */
  marks: string;
  spelled: boolean;
  /** Empty for a number that cannot be read. */
  readings: Reading[];
}

/** Characters that hold the longest label. */
export const LABEL_LENGTH = 72;

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.any('clauseWords', 'rareClauseWords', 'divisionWords', 'scheduleWords');
  const enumerators = vocabulary.languages.flatMap(({ enumerators = [] }) =>
    enumerators.map((word, index) => [fold(word), index + 1] as const),
  );
  const starters = [
    ...(
      ['clauseWords', 'rareClauseWords', 'divisionWords', 'scheduleWords', 'scheduleLeads', 'enumerators'] as const
    ).flatMap((name) => vocabulary.words(name)),
    ...vocabulary.values('numbers').keys(),
  ];
  return {
    word: new RegExp(
      `(?:${vocabulary.any('scheduleLeads')} ?(?=${vocabulary.any('scheduleWords')}))?(${words})\\s*(?:${vocabulary.any('numberSigns')}\\s?)?`,
      'iy',
    ),
    plural: new RegExp(
      `(${vocabulary
        .words('clauseWords')
        .filter((word) => /^[a-z]+$/.test(word))
        .join('|')})s `,
      'iy',
    ),
    rangeEnd: new RegExp(
      ` ${vocabulary.any('rangeWords', 'conjunctions')} \\d{1,4}(?:[.-]\\d{1,3}){0,3}(?=$| ?[:[]|\\.? [(${DASH}]|\\. [A-Z])`,
      'y',
    ),
    wordAfter: new RegExp(` (${vocabulary.any('divisionWords', 'scheduleWords')})`, 'iy'),
    enumerator: new RegExp(anyOf(vocabulary.words('enumerators')), 'iy'),
    enumerators: new Map(enumerators),
    known: new Map<string, Label | undefined>(),
    /** The first three letters of every word that can start a label. */
    starts: new Set(starters.map((word) => fold(word).slice(0, 3))),
  };
};

// Right-to-left text often has its brackets mirrored, so either one opens and closes.
const OPEN = /[()] ?/y;
const CLOSE = /\.? ?[()]/y;
const OPEN_OR_QUOTE = /[()"“] ?/y;
const CLOSE_OR_QUOTE = / ?[()]|["”]/y;
const MARK = new RegExp(`\\.?\\)\\.?|\\.| ?[°º][.)]?| ?[${DASH}\u0640](?![${DIGIT}])| ?[:/](?![${DIGIT}])`, 'y');
const SEPARATOR = new RegExp(`[\\s.:${DASH}\u0640]{0,12}`, 'y');
const ALPHANUMERIC = new RegExp(`[${LETTER}${DIGIT}]`, 'y');
/** What OCR makes of a number that it cannot read: a few characters in brackets or before a colon. */
const GARBLED = /[()] ?[^\s()]{0,4} ?[()]|[^\s:]{0,4}(?= ?:)/y;
/** The rest of a schedule's number such as A-1, A1 or 4.2(a). */
const SCHEDULE_TAIL = /(?:[-.]?\d{1,3}| ?\([A-Za-z\d]{1,3}\)){0,3}/y;
/** Typewriters and OCR put a lower-case L for the digit: 13.l, l0.2, Section 5.l. */
const L_FOR_ONE = /^(?:l(?=\.?\d)|((?:[A-Z][A-Za-z]{2,9} )?\d{1,3}\.)l(?=[\s.\d]))/;
/** The few hundred labels that make up most lists. Each is parsed once. */
const COMMON_LABEL = /^(?:\((?:[a-z]|[ivx]{2,4}|\d)\)|\d\d?[.°)]) (?=[A-Za-zÀ-ÿ"“])/;
/** A small word that follows straight on the mark of an item: "A.give the", "b)pay the". */
const JOINED_ITEM = /(?:[A-Z]\.|[a-z\d]\))[a-z]{2,} /y;
const ABBREVIATION = /[A-Za-z]\.[A-Za-z]\./y;

function labelTo(text: string, end: number, word: string, marks: string, numeral?: Numeral): Label {
  const next = skip(SEPARATOR, text, end);
  return { end, next, word, marks, spelled: numeral?.spelled ?? false, readings: numeral?.readings ?? [] };
}

/** "Article 5", "(المادة الأولى)", "مادة (٣) مكرر", 'Schedule "A"'. */
function readNamedLabel(text: string, vocabulary: Vocabulary): Label | undefined {
  const start = skip(OPEN, text, 0);
  const match = matchAt(vocabulary.compiled(compile).word, text, start);
  if (!match) return undefined;
  const word = fold(match[1]!);
  const afterWord = start + match[0].length;
  const inside = skip(OPEN_OR_QUOTE, text, afterWord);
  const numeral = readNamedNumeral(text, inside, vocabulary);
  if (!numeral) {
    const garbled = matchAt(GARBLED, text, afterWord);
    return garbled ? labelTo(text, afterWord + garbled[0].length, word, '') : undefined;
  }
  const tail = vocabulary.has('scheduleWords', word) ? matchAt(SCHEDULE_TAIL, text, numeral.end)![0] : '';
  for (const found of numeral.readings) found.text += tail;
  numeral.end += tail.length;
  let end = inside > afterWord ? skip(CLOSE_OR_QUOTE, text, numeral.end) : numeral.end;
  end = readInsertion(text, end, numeral, vocabulary);
  if (start > 0 || /\([^)]*$/.test(text.slice(numeral.end, end))) end = skip(CLOSE, text, end);
  return labelTo(text, text[end] === '.' ? end + 1 : end, word, start > 0 ? '()' : '', numeral);
}

/** "Articles 4 à 6 : abrogés" is one clause, numbered by its first article. */
function readRangeLabel(text: string, vocabulary: Vocabulary): Label | undefined {
  const { plural, rangeEnd } = vocabulary.compiled(compile);
  const match = isLower(text[0]) ? null : matchAt(plural, text, 0);
  const numeral = match && readNamedNumeral(text, match[0].length, vocabulary);
  const rest = numeral && matchAt(rangeEnd, text, numeral.end);
  return rest ? labelTo(text, numeral.end + rest[0].length, fold(match[1]!), '', numeral) : undefined;
}

/** "Première partie", "First Schedule", "أولاً:". */
function readSpelledLabel(text: string, vocabulary: Vocabulary): Label | undefined {
  const { wordAfter, enumerator, enumerators } = vocabulary.compiled(compile);
  const numeral = readNumberWords(text, 0, vocabulary);
  const word = numeral && matchAt(wordAfter, text, numeral.end);
  if (word) return labelTo(text, numeral.end + word[0].length, fold(word[1]!), '', numeral);
  const printed = matchAt(enumerator, text, 0)?.[0];
  const value = printed && enumerators.get(fold(printed));
  if (!value || isLower(printed[0])) return undefined;
  const end = printed.length;
  if (end < text.length && !matchAt(MARK, text, end)) return undefined;
  return labelTo(text, end, '', ':', { end, readings: [reading('first', value)], spelled: true });
}

function marksOf(printed: string): string {
  if (printed.includes(')')) return ')';
  const mark = printed.trim()[0] ?? '';
  return '.:'.includes(mark) ? mark : '°º'.includes(mark) ? '°' : '-';
}

/** "[12]". */
function readSquareLabel(text: string, vocabulary: Vocabulary): Label | undefined {
  const numeral = readBareNumeral(text, 1, vocabulary);
  return numeral && text[numeral.end] === ']' ? labelTo(text, numeral.end + 1, '', '[]', numeral) : undefined;
}

/** "4.2", "(b)", "iv.", "1°", "٣-". */
function readBareLabel(text: string, vocabulary: Vocabulary): Label | undefined {
  const start = skip(OPEN, text, 0);
  const numeral = readBareNumeral(text, start, vocabulary);
  if (!numeral || matchAt(ABBREVIATION, text, start)) return undefined;
  const { series, depth } = numeral.readings[0]!;
  if (start > 0) {
    const end = skip(CLOSE, text, numeral.end);
    return end > numeral.end ? labelTo(text, text[end] === '.' ? end + 1 : end, '', '()', numeral) : undefined;
  }
  const printed = matchAt(MARK, text, numeral.end)?.[0] ?? '';
  const marks = marksOf(printed);
  const afterMark = numeral.end + printed.length;
  const end = marks === '°' ? readInsertion(text, afterMark, numeral, vocabulary) : afterMark;
  if (series !== '1' && depth === 1 && (marks === '' || marks === ':')) return undefined;
  // A letter or digit right after it makes it a word, as in "e-mail" or "2nd"; a capital after a stop is a lost space.
  const isJoined = matchAt(ALPHANUMERIC, text, end) !== null;
  const isInWord = marks === '' ? depth === 1 || isLower(text[end]) : marks !== '°' && isLower(text[end]);
  if (isJoined && isInWord && !matchAt(JOINED_ITEM, text, 0)) return undefined;
  if (isJoined && marks === '-' && /[A-Za-z]/.test(text[start]!)) return undefined;
  if (marks === '' && !isJoined && end < text.length && !/[\s(“"]/.test(text[end]!)) return undefined;
  return labelTo(text, end, '', marks, numeral);
}

/** A digit or a bracket, or a few letters and then a mark. */
const BARE_START = new RegExp(`[()[${DIGIT}]|[${LETTER}]{1,7} ?[.)/${DASH}\u0640]`, 'y');

/** Whether the letters at `at` start a word that can open a label. */
function mayBeNamed(text: string, at: number, vocabulary: Vocabulary): boolean {
  const code = text.charCodeAt(at);
  if (code >= 48 && code <= 57) return false;
  const head = fold(text.slice(at, at + (code < 0x250 ? 3 : 12))).slice(0, 3);
  const { starts } = vocabulary.compiled(compile);
  return starts.has(head) || (code > 127 && starts.has(head[0]!));
}

/** A quick test that rules out most lines. In mid-paragraph, "section 5" in lower case is a reference. */
export const mayBeLabel = (text: string, at: number, opensParagraph: boolean, vocabulary: Vocabulary): boolean =>
  skip(BARE_START, text, at) > at ||
  ((opensParagraph || !isLowerAscii(text.charCodeAt(at))) && mayBeNamed(text, at, vocabulary));

/** Reads the label that a text starts with. */
export function readLabel(printed: string, vocabulary: Vocabulary): Label | undefined {
  const common = COMMON_LABEL.exec(printed)?.[0];
  if (!common) return parseLabel(printed, vocabulary);
  const { known } = vocabulary.compiled(compile);
  if (!known.has(common)) known.set(common, parseLabel(printed, vocabulary));
  return known.get(common);
}

function parseLabel(printed: string, vocabulary: Vocabulary): Label | undefined {
  if (printed[0] === '[') return readSquareLabel(printed, vocabulary);
  const text = printed.replace(L_FOR_ONE, (_, before = '') => `${before}1`);
  if (!mayBeNamed(text, skip(OPEN, text, 0), vocabulary)) return readBareLabel(text, vocabulary);
  return (
    readRangeLabel(text, vocabulary) ??
    readNamedLabel(text, vocabulary) ??
    readSpelledLabel(text, vocabulary) ??
    readBareLabel(text, vocabulary)
  );
}
