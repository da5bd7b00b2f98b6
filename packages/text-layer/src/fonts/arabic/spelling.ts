import { centerX, type Span } from '@pdfx/core/internal';
import { isWord } from '@pdfx/words';
import { DOUBTFUL, type Glyph } from '../glyph.ts';

/** A right-to-left glyph, and the span that it became. */
export interface Letter {
  glyph: Glyph;
  span: Span;
}

/** In ems: the letters of a word are nearer than this. */
const MAX_GAP = 0.11;
/** Most shorter strings are some word. */
const MIN_LETTERS = 4;
/** Letters of Persian, Urdu, Pashto and Kurdish, for which there is no dictionary, and the share that tells them. */
const OTHER_LANGUAGE = { letters: /[پچژگٹڈڑںےۀټډړږښګڼېۍڕڵۆێە]/, share: 0.02 };
/** The dictionary has nine in ten words of sound text, and half of a list of foreign names. */
const GARBLED_FONT = { words: 15, known: 0.4 };
/** So many of the words of a wrong glyph are others by chance. */
const KNOWN_BY_CHANCE = 0.2;
/** In nats: how much likelier a glyph's words must be if it is wrong. A page has a hundred glyphs that might be. */
const MIN_EVIDENCE = 9;

/** The share of a wrong glyph's words that its true letter makes known, and that any other letter does. */
const MENDED = { right: 0.9, byChance: 0.08 };
/** Some letter mends any two words too often. */
const MIN_MENDED_WORDS = 3;
const ALPHABET = 'ابتثجحخدذرزسشصضطظعغفقكلمنهوية';

interface Word {
  letters: Letter[];
  known: boolean;
}

function groupBy<Key, Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** In ems: some fonts raise and lower the letters of one line by this much. */
const SAME_LINE = 0.4;

function linesOf(letters: readonly Letter[]): Letter[][] {
  const lines: Letter[][] = [];
  let baseline = -Infinity;
  for (const letter of letters.toSorted((a, b) => a.span.baseline - b.span.baseline)) {
    if (letter.span.baseline - baseline > SAME_LINE * letter.span.style.size) {
      lines.push([]);
      baseline = letter.span.baseline;
    }
    lines.at(-1)!.push(letter);
  }
  return lines.map((line) => line.sort((a, b) => centerX(b.span) - centerX(a.span)));
}

/** Each different word once. A ligature may be stored backwards, which layout puts right. */
function wordsOf(letters: readonly Letter[]): Word[] {
  const words = new Map<string, Word>();
  for (const line of linesOf(letters)) {
    for (let start = 0, end = 1; start < line.length; start = end++) {
      const isJoined = (at: number): boolean =>
        line[at - 1]!.span.x0 - line[at]!.span.x1 < MAX_GAP * line[at]!.span.style.size;
      while (end < line.length && isJoined(end)) end++;
      const texts = line.slice(start, end).map(({ glyph }) => glyph.text);
      const text = texts.join('').replaceAll('\u0640', '');
      if (text.length < MIN_LETTERS || words.has(text) || !/^[\u0621-\u06ff]+$/.test(text)) continue;
      const known = isWord(text, 'ar') || isWord(texts.map((each) => [...each].reverse().join('')).join(''), 'ar');
      words.set(text, { letters: line.slice(start, end), known });
    }
  }
  return [...words.values()];
}

const knownShare = (words: readonly Word[]): number => words.filter(({ known }) => known).length / words.length;

/** In nats: how much better one other letter in a glyph's place explains its unknown words than chance does. */
function evidenceOfMending(glyph: Glyph, unknown: readonly Word[]): number {
  const mends = (letter: string, { letters }: Word): boolean =>
    isWord(letters.map((each) => (each.glyph === glyph ? letter : each.glyph.text)).join(''), 'ar');
  // A name with several prefixes is one word.
  const stems = new Set(
    unknown.map(({ letters }) =>
      letters
        .slice(-3)
        .map((each) => each.glyph.text)
        .join(''),
    ),
  );
  if (stems.size < MIN_MENDED_WORDS) return 0;
  const mended = Math.max(...[...ALPHABET].map((letter) => unknown.filter((word) => mends(letter, word)).length));
  const evidence =
    mended * Math.log(MENDED.right / MENDED.byChance) +
    (unknown.length - mended) * Math.log((1 - MENDED.right) / (1 - MENDED.byChance));
  return Math.max(0, evidence - Math.log(ALPHABET.length));
}

/** Whether the words with a glyph are as seldom known as those with a wrong letter, while the others are known. */
function spoilsWords(glyph: Glyph, own: readonly Word[], all: readonly Word[]): boolean {
  const known = knownShare(own) * own.length;
  const usual = Math.min(0.9, (knownShare(all) * all.length - known + 1) / (all.length - own.length + 2));
  const evidence =
    known * Math.log(KNOWN_BY_CHANCE / usual) + (own.length - known) * Math.log((1 - KNOWN_BY_CHANCE) / (1 - usual));
  if (evidence <= 0) return false;
  return (
    evidence +
      evidenceOfMending(
        glyph,
        own.filter((word) => !word.known),
      ) >
    MIN_EVIDENCE
  );
}

/** The AXt fonts keep Arabic shapes in the places of Latin letters, and have none of those. */
const isRawCode = ({ style, text }: Span): boolean => style.font.startsWith('AXt') && /[A-Za-zÀ-ÿ]/.test(text);

/**
 * Checks the Arabic that no font vouched for against the language, and lowers the confidence of what fails: of a glyph
 * that spoils its words, or of all but the Latin words of a font that gives no Arabic.
 */
export function doubtMisspelt(letters: readonly Letter[], spans: readonly Span[]): void {
  for (const span of spans) if (isRawCode(span)) span.confidence = DOUBTFUL;
  const isUnchecked = ({ glyph }: Letter): boolean => !glyph.vouched && !glyph.doubtful;
  const upright = letters.filter(({ span }) => span.style.angle === 0 && !/^\p{M}+$/u.test(span.text));
  if (!upright.some(isUnchecked)) return;
  const foreign = upright.filter(({ glyph }) => OTHER_LANGUAGE.letters.test(glyph.text));
  if (foreign.length > OTHER_LANGUAGE.share * upright.length) return;
  const words = wordsOf(upright).filter((word) => !word.letters.some(({ glyph }) => glyph.doubtful));
  const uncheckedOf = (word: Word): Letter[] => word.letters.filter(isUnchecked);
  const byFont = groupBy(words, (word) => new Set(uncheckedOf(word).map(({ span }) => span.style.font)));
  const byGlyph = groupBy(words, (word) => new Set(uncheckedOf(word).map(({ glyph }) => glyph)));
  const garbled = new Set(
    [...byFont]
      .filter(([, own]) => own.length >= GARBLED_FONT.words && knownShare(own) < GARBLED_FONT.known)
      .map(([font]) => font),
  );
  const wrong = new Set([...byGlyph].filter(([glyph, own]) => spoilsWords(glyph, own, words)).map(([glyph]) => glyph));
  // A map with one wrong glyph has others, too rare to be noticed.
  for (const { glyph, span } of letters) if (wrong.has(glyph)) garbled.add(span.style.font);
  for (const letter of letters)
    if (garbled.has(letter.span.style.font) && isUnchecked(letter)) letter.span.confidence = DOUBTFUL;
  const fontsWithTables = new Set(letters.filter(({ glyph }) => glyph.vouched).map(({ span }) => span.style.font));
  for (const span of garbled.size > 0 ? spans : []) {
    const { font } = span.style;
    if (garbled.has(font) && !fontsWithTables.has(font) && /^[^A-Za-z]*\p{Nd}[^A-Za-z]*$/u.test(span.text))
      span.confidence = DOUBTFUL;
  }
}
