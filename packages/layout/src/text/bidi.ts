import { type Line, type Span, spanWith } from '@pdfx/core/internal';
import type { Bidi } from 'bidi-js';
import { directionOf, isDigit, isLeftToRightCode, isRightToLeft } from './direction.ts';

let library: Bidi | undefined;

function bidi(): Bidi {
  // `require`, because layout is synchronous and most documents never need the library.
  library ??= (require('bidi-js/dist/bidi.js') as () => Bidi)();
  return library;
}

/** What the bidi algorithm moves as one: a character of visual text, a word already in reading order, or a space. */
interface Unit {
  text: string;
  /** None for a space. */
  word: Span | undefined;
  /** The character whose bidi class it has. */
  proxy: string;
  /** It was painted as a glyph in right-to-left text, where brackets are shown mirrored. */
  mirrored: boolean;
}

const LATIN = 'a';
const ARABIC = 'ا';
const NEUTRAL = '!';
const OPENERS = '([{«‹<';
const CLOSERS = ')]}»›>';
/** An amount is read before its currency, as it is in Arabic words. */
const CURRENCY = /^(?:USD|EUR|GBP|CHF|AED|SAR|QAR|KWD|BHD|OMR|JOD|EGP|MAD|DZD|TND|LBP|IQD)$/;

function proxyOfWord(text: string): string {
  const direction = directionOf(text);
  if (direction !== 0) return direction > 0 ? ARABIC : LATIN;
  return [...text].find((character) => isDigit(character.charCodeAt(0))) ?? NEUTRAL;
}

function unitsOf({ words }: Line): Unit[] {
  const units: Unit[] = [];
  for (const word of words) {
    if (word.visual) {
      for (const text of word.text) units.push({ text, word, proxy: text.length > 1 ? LATIN : text, mirrored: false });
    } else units.push({ text: word.text, word, proxy: proxyOfWord(word.text), mirrored: false });
    if (word.spaceAfter && word !== words.at(-1))
      units.push({ text: ' ', word: undefined, proxy: ' ', mirrored: false });
  }
  return units;
}

const codeOf = (unit: Unit | undefined): number => unit?.proxy.charCodeAt(0) ?? 32;

/** Whether left-to-right text, and no Arabic, follows the opening bracket at `start` up to its partner. */
function enclosesLatin(units: readonly Unit[], start: number): boolean {
  const end = Math.min(units.length, start + 100);
  for (let index = start + 1; index < end && units[index]!.proxy !== ARABIC; index++) {
    if (CLOSERS.includes(units[index]!.proxy)) return true;
  }
  return false;
}

/**
 * Several texts look the same on the page. This picks the likely one, in which numbers and brackets stay with the Latin
 * name at their left ("ISO 9001", "Acme (UK)"), and signs stay with their number.
 */
function settleAmbiguity(units: readonly Unit[]): void {
  let inLatin = false;
  let depth = 0;
  for (const [index, unit] of units.entries()) {
    const code = codeOf(unit);
    const afterSpace = codeOf(units[index - 1]) === 32;
    if (unit.proxy === ARABIC) inLatin = false;
    else if (isLeftToRightCode(code)) inLatin ||= !CURRENCY.test(unit.word!.text);
    else if (OPENERS.includes(unit.proxy)) {
      inLatin &&= enclosesLatin(units, index);
      if (inLatin) depth++;
      unit.proxy = inLatin ? LATIN : NEUTRAL;
    } else if (CLOSERS.includes(unit.proxy)) {
      inLatin = depth > 0;
      if (inLatin) depth--;
      unit.proxy = inLatin ? LATIN : NEUTRAL;
    } else if (code >= 48 && code <= 57 && inLatin) unit.proxy = LATIN;
    else if ('%٪'.includes(unit.proxy) && isDigit(codeOf(units[index - 1]))) unit.proxy = units[index - 1]!.proxy;
    else if ('$€£+'.includes(unit.proxy) && isDigit(codeOf(units[index + 1]))) unit.proxy = units[index + 1]!.proxy;
    else if (unit.proxy === '.' && codeOf(units[index - 1]) >= 65 && inLatin) unit.proxy = LATIN;
    // Punctuation with a space at its left ends something that is read from the right.
    else if (afterSpace && depth === 0 && '.,:;،'.includes(unit.proxy)) inLatin = false;
  }
}

/** Read from the side where it starts, a line has the levels that its logical text had, so reordering it again undoes the display. */
function reorder(line: Line, rightToLeft: boolean): Unit[] {
  const units = unitsOf(line);
  settleAmbiguity(units);
  if (rightToLeft) units.reverse();
  // A letter in front gives a number at the start of the line the class that the line before would have given it.
  const proxies = (rightToLeft ? ARABIC : LATIN) + units.map((unit) => unit.proxy).join('');
  const embedding = bidi().getEmbeddingLevels(proxies, rightToLeft ? 'rtl' : 'ltr');
  const ordered: Unit[] = [];
  for (const index of bidi().getReorderedIndices(proxies, embedding)) {
    const unit = units[index - 1];
    if (!unit) continue;
    unit.mirrored = embedding.levels[index]! % 2 === 1 && unit.word?.visual === true;
    ordered.push(unit);
  }
  return rightToLeft ? ordered.reverse() : ordered;
}

/** Some producers give a mirrored bracket the code of its shape, and others that of its meaning: brackets open first, and hug their text. */
function unmirror(lines: readonly Unit[][]): void {
  const brackets: { unit: Unit; pair: number }[] = [];
  const evidence: number[] = [];
  for (const units of lines) {
    for (const [index, unit] of units.entries()) {
      if (!unit.mirrored) continue;
      const opens = OPENERS.includes(unit.text);
      const pair = (opens ? OPENERS : CLOSERS).indexOf(unit.text);
      if (pair < 0) continue;
      const hugsNext = Number(!units[index - 1]?.word) - Number(!units[index + 1]?.word);
      const comesFirst = evidence[pair] === undefined ? 0.9 : 0;
      evidence[pair] = (evidence[pair] ?? 0) + (opens ? 1 : -1) * (hugsNext + comesFirst);
      brackets.push({ unit, pair });
    }
  }
  for (const { unit, pair } of brackets) {
    if (evidence[pair]! < 0) unit.text = unit.text === OPENERS[pair] ? CLOSERS[pair]! : OPENERS[pair]!;
  }
}

/** The words in reading order, each with `spaceAfter` for the word that is read next. */
function wordsOf(units: readonly Unit[]): Span[] {
  const words: Span[] = [];
  for (const [index, { text, word }] of units.entries()) {
    const last = words.at(-1);
    if (!word) {
      if (last) last.spaceAfter = true;
    } else if (last && word === units[index - 1]!.word) last.text += text;
    else words.push(spanWith(word, { text, spaceAfter: false }));
  }
  return words;
}

/** A line that starts and ends in one script reads that script's way, though a long name in another stands between. */
function readsFromRight(lines: readonly Line[]): boolean {
  const directions = lines[0]!.words.map((word) => directionOf(word.text)).filter((direction) => direction !== 0);
  const isEnclosed = directions[0] === directions.at(-1) && directions.some((direction) => direction !== directions[0]);
  return isEnclosed && lines.length === 1 ? directions[0]! > 0 : isRightToLeft(lines);
}

/** The words of each line of a paragraph that holds right-to-left text, in reading order. */
export function inReadingOrder(lines: readonly Line[]): Span[][] {
  const rightToLeft = readsFromRight(lines);
  const ordered = lines.map((line) => reorder(line, rightToLeft));
  unmirror(ordered);
  return ordered.map(wordsOf);
}
