import type { CueRole } from './language/language.ts';
import { anyOf, type Cue, wordsOf } from './language/vocabulary.ts';
import { holdsAt, lazy, matchAt } from './text/patterns.ts';
import { ARABIC, isArabic, isUpper, LOWER, UPPER } from './text/view.ts';
import type { Match, Span } from './types.ts';

const NAME = `[${UPPER}][${UPPER}${LOWER}'-]{0,24}\\.?`;
const HOUSE = '\\d{1,6}(?:[-/]\\d{1,4})?[A-Za-z]?\\b';
/** House and building numbers, but not the tail of a clause number or an amount. */
const NUMBERS = `(?<![\\w$€£§]|\\d[.,/-])(?!(?:19|20)\\d\\d,)${HOUSE}(?: ${HOUSE})?`;
const ORDINAL = '\\d{1,3}(?:st|nd|rd|th)';
/** The street types that Germanic and Nordic languages join to the name. */
const JOINED_STREET =
  /(?:strasse|str\.|gasse|weg|platz|allee|damm|straat|laan|plein|gracht|vej|gade|vaenget|straeti|gatan?|vagen|veien|vegen|vegur|braut|katu|tie|kuja|polku) \d/g;
/** The words of a street's name, with the numbers before them. */
const street = lazy(() => `(?:(?:${NAME}|${ORDINAL}|${anyOf('particles')})\\s)`);
const NUMBERS_BEFORE = new RegExp(`(?<=(${NUMBERS}(?: bis| ter)?,? ))`, 'y');
const numberedNameBefore = lazy(() => new RegExp(`(?<=((?:${NUMBERS}|One|Two),? ${street()}{1,4}))`, 'y'));
const looseStreetBefore = new RegExp(
  `(?<=(${NUMBERS},? (?:[${UPPER}${LOWER}'.-]{1,24} ){1,6}?(?:${HOUSE}\\.? )?)[,\\s>]{0,4})`,
  'y',
);
const MONTH_BEFORE = lazy(() => new RegExp(`(?<=\\b${anyOf('months')}(?: \\d\\d?,)? )`, 'iy'));
const NAME_BEFORE = new RegExp(`(?<=(?<![${UPPER}${LOWER}])(${NAME} ?))`, 'y');
const NUMBER_AFTER = new RegExp(`\\.?[ #]{1,2}(?:(?:No\\.?|n°|رقم) ?)?[A-Z]?${HOUSE}(?![.,]\\d)`, 'y');
const nameAfter = lazy(
  () => new RegExp(`\\.? (?:${anyOf('particles')}[ ']){0,2}(?:\\d\\d? [a-zA-Z]{3}|[${UPPER}${ARABIC}])`, 'y'),
);
const numberAfterName = lazy(() => new RegExp(`\\.? ${street()}{1,5}\\d`, 'y'));
const AFTER_LABEL = /(?: (?:is|to|as|at|au|a|est|في))?[ :\t]{1,3}\n?(?=[^\s\0])/y;
const NUMBER_AND_NAME = new RegExp(
  `${NUMBERS},? ${NAME}|${NAME}(?: ${NAME}){0,3}(?: [${LOWER}]{3,20})? \\d{1,4}\\b`,
  'y',
);
const MILITARY_POSTCODE = / A[AEP] \d{5}/iy;
const SHIP_OR_UNIT_BEFORE = /(?<=\b((?:US(?:N?S|NV|CGC) [a-z]{2,24}|(?:Unit|PSC) \d{1,5},? Box \d{1,5})\s))/iy;
const TOWN_STATE_ZIP = /, [A-Z]{2} {1,2}\d{5}\b/g;
const TOWN_BEFORE = new RegExp(`(?<=(?<![${UPPER}${LOWER}])((?:${NAME} )?${NAME}))`, 'y');

const TOKEN = new RegExp(
  `(\\.?[ ,>#-]{0,4}\\n?[ ,>]{0,4})([${UPPER}${LOWER}${ARABIC}\\d][${UPPER}${LOWER}${ARABIC}\\d'°-]{0,30})`,
  'y',
);
const POSTCODE = /^(?:\d{4,6}|\d{2,5}-\d{3,4}|\d[A-Z]{2}|\d[A-Z]\d|[A-Z]{1,2}-\d{4,5}|Cedex|CEDEX)$/;
/** A label or the rest of a longer number: the word before it is no part of the address. */
const NOT_ADDRESS_AFTER = / ?:|[.,/]\d|@/y;
const ABBREVIATION = /^(?:.{1,3}|Blvd|Pkwy|Bldg|Appt|Avda)$/;
/** Room for a street, a unit, a town, a region, a postcode and a country. */
const MAX_TAIL_WORDS = 16;
const MAX_ARABIC_WORDS_PER_PART = 4;

/** Where an address ends: after the words that can be part of one, and on a later line only up to a postcode. */
function tailEnd(text: string, from: number, taken: Uint8Array): number {
  let end = from;
  let previous = text
    .slice(Math.max(0, from - 8), from)
    .split(/[^A-Za-z\d]/)
    .at(-1)!;
  let unconfirmed = false;
  let afterPostcode = false;
  for (let at = from, count = 0, inPart = 0; count < MAX_TAIL_WORDS; count++) {
    const token = matchAt(TOKEN, text, at);
    if (!token) break;
    const [gap, word] = [token[1]!, token[2]!];
    at += token[0].length;
    const code = word.charCodeAt(0);
    const small = word.toLowerCase();
    inPart = gap === ' ' ? inPart + 1 : 1;
    if (taken[at - 1] || holdsAt(NOT_ADDRESS_AFTER, text, at)) break;
    if (gap[0] === '.' && !ABBREVIATION.test(previous)) break;
    if (word.length > 2 && wordsOf('grammar').has(small) && small !== 'رقم') break;
    if (isArabic(code) && (inPart > MAX_ARABIC_WORDS_PER_PART || word[0] === 'و' || word === 'في')) break;
    if (gap.includes('\n')) {
      if (afterPostcode) break;
      unconfirmed = true;
    }
    previous = word;
    if (!isUpper(code) && !isArabic(code) && !/^\d/.test(word)) {
      if (wordsOf('particles').has(small) || /^[dl]'[A-Z]/.test(word) || small === 'n°')
        end = /'/.test(word) ? at : end;
      else break;
      continue;
    }
    if (POSTCODE.test(word) && count > 0) [unconfirmed, afterPostcode] = [false, true];
    if (!unconfirmed) end = at;
  }
  return end;
}

const lengthBefore = (pattern: RegExp, text: string, at: number): number =>
  matchAt(pattern, text, at)?.[1]?.length ?? 0;

function numberedSpan(text: string, cue: Span): Span | undefined {
  const number = matchAt(NUMBER_AFTER, text, cue.end);
  return number ? { start: cue.start, end: cue.end + number[0].length } : undefined;
}

/** "Main Street 12", with any building number before it. */
function streetThenNumber(text: string, cue: Span): Span | undefined {
  const span = numberedSpan(text, cue);
  const name = lengthBefore(NAME_BEFORE, text, cue.start);
  if (!span || !name) return;
  return { start: cue.start - name - lengthBefore(NUMBERS_BEFORE, text, cue.start - name), end: span.end };
}

type Anchor = (text: string, cue: Span) => Span | undefined;

/** For each kind of cue, the part of an address around it that shows it to be one. */
const ANCHORS: Partial<Record<CueRole, Anchor>> = {
  streetAfter(text, cue) {
    const isShort =
      cue.end - cue.start <= 4 && !/^(?:way|park|hill|row|walk|lane|road)$/.test(text.slice(cue.start, cue.end));
    if (!isUpper(text.charCodeAt(cue.start)) && !isShort) return;
    const before = lengthBefore(numberedNameBefore(), text, cue.start);
    const isYear =
      /^(?:19|20)\d\d\b/.test(text.slice(cue.start - before, cue.start)) &&
      holdsAt(MONTH_BEFORE(), text, cue.start - before);
    if (before && !isYear) return { start: cue.start - before, end: cue.end };
    return /^(?:str|gasse|platz|weg|gate|u|ter$|rkp|krt)/i.test(text.slice(cue.start, cue.end))
      ? streetThenNumber(text, cue)
      : undefined;
  },
  streetBefore(text, cue) {
    if (!holdsAt(nameAfter(), text, cue.end)) return;
    const before = lengthBefore(NUMBERS_BEFORE, text, cue.start);
    const sure = /^(?:rue|شارع|زنقة)$/i.test(text.slice(cue.start, cue.end));
    const numbered = isUpper(text.charCodeAt(cue.start)) && holdsAt(numberAfterName(), text, cue.end);
    return before || sure || numbered ? { start: cue.start - before, end: cue.end } : undefined;
  },
  unit(text, cue) {
    const span = numberedSpan(text, cue);
    const code = text.charCodeAt(cue.start);
    if (!span || !(isUpper(code) || isArabic(code) || /^(?:ap|su)/.test(text.slice(cue.start, cue.end)))) return;
    const before = matchAt(looseStreetBefore, text, cue.start)?.[1];
    if (before) return { start: text.lastIndexOf(before, cue.start), end: span.end };
    return /^unit$/i.test(text.slice(cue.start, cue.end)) ? undefined : span;
  },
  postBox(text, cue) {
    const military = matchAt(MILITARY_POSTCODE, text, cue.end);
    if (military)
      return {
        start: cue.start - lengthBefore(SHIP_OR_UNIT_BEFORE, text, cue.start),
        end: cue.end + military[0].length,
      };
    const span = numberedSpan(text, cue);
    // "Box 3" is a field of a form.
    return span && (!/^box \d\d?\D?$/i.test(text.slice(span.start, span.end)) ? span : undefined);
  },
  addressLabel(text, cue) {
    const gap = matchAt(AFTER_LABEL, text, cue.end)?.[0];
    if (!gap) return;
    const start = cue.end + gap.length;
    const value = matchAt(NUMBER_AND_NAME, text, start)?.[0];
    if (value)
      return value
        .split(' ')
        .some((word) => wordsOf('months').has(word.toLowerCase()) || wordsOf('citations').has(word.toLowerCase()))
        ? undefined
        : { start, end: start + value.length };
    return isArabic(text.charCodeAt(start)) && gap.includes(':') ? { start, end: start } : undefined;
  },
};

function anchorsOf(text: string, cues: readonly Cue[]): Span[] {
  const anchors = cues.map((cue) => ANCHORS[cue.value]?.(text, cue));
  for (const { index, 0: type } of text.matchAll(JOINED_STREET)) {
    anchors.push(streetThenNumber(text, { start: index, end: index + type.length - 2 }));
  }
  for (const { index, 0: rest } of text.matchAll(TOWN_STATE_ZIP)) {
    const town = lengthBefore(TOWN_BEFORE, text, index);
    if (town) anchors.push({ start: index - town, end: index + rest.length });
  }
  return anchors.filter((anchor) => anchor !== undefined).sort((a, b) => a.start - b.start);
}

/** Finds a sure sign of an address, such as a numbered street, and follows the address from there to its end. */
export function findAddresses(text: string, cues: readonly Cue[], taken: Uint8Array): Match[] {
  const found: Match[] = [];
  for (const { start, end: anchorEnd } of anchorsOf(text, cues)) {
    const last = found.at(-1);
    if (last && anchorEnd <= last.end) continue;
    const end = tailEnd(text, anchorEnd, taken);
    if (last && start <= last.end) last.end = end;
    else if (end > start) found.push({ kind: 'ADDRESS', start, end });
  }
  return found;
}
