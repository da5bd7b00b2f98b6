import { matchAt } from '@pdfx/languages';
import type { Wording } from '../language/vocabulary.ts';
import { holdsAt } from '../text/patterns.ts';
import { type Reading, readAt, sticky } from '../text/reading.ts';
import { ARABIC, isArabic, isDigit, isUpper, LOWER, UPPER } from '../text/view.ts';

/** Whether the character at an offset belongs to another value or to its label. */
export type IsTaken = (offset: number) => boolean;

export interface End {
  end: number;
  hasPostcode: boolean;
}

const LETTER = `${UPPER}${LOWER}${ARABIC}\\d`;
const GAP_AND_WORD = new RegExp(
  `(\\.?"?[ ,>#-]{0,4}\\n?[ ,>]{0,4}"?)([${LETTER}](?:[${LETTER}'°-]|/(?=[A-Z\\d])){0,30}|\\([${UPPER}\\d][${LETTER}' -]{1,24}\\))`,
  'y',
);
const POSTCODE =
  /^(?!(?:19|20)\d\d$)(?:\d{4,6}|\(\d{4,5}\)|\d{2,5}-\d{3,4}|\d[A-Z]{2}|\d[A-Z]\d|[A-Z]{1,2}-\d{4,5}|[A-Z]\w+-\d{6}|Cedex|CEDEX)$/;
/** A colon, or the rest of a longer number or an email address: the word before it is no part of the address. */
const NOT_ADDRESS_AFTER = / ?:|[.,/]\d|@/y;
/** A full stop ends the sentence, unless it ends one of these. */
const AFTER_ABBREVIATION = /(?<=\b(?:[A-Za-z]{1,3}|Blvd|Pkwy|Bldg|Appt|appt|Avda|[Bb]oul|Cres|Dist|Brgy)|(?:^|\s)ش)/y;
/** India's postcodes are often written in two groups. */
const AFTER_SIX_DIGITS = /(?<=[a-z][ -]{1,3}\d{3} \d{3})/y;
const POSTCODE_AND_TOWN = / (?!(?:19|20)\d\d )\d{4,5} [A-Z]/y;
const NEXT_WORD = new RegExp(` ([${LOWER}]{2,20}|[${UPPER}][${LOWER}]{2,8}\\b)`, 'y');

/** Room for a street, a unit, a town, a region, a postcode and a country. */
const MAX_WORDS = 16;

type WordKind = 'name' | 'link' | 'small' | 'stop';

function kindOf(word: string, wordsInPart: number, wording: Wording): WordKind {
  const code = word.charCodeAt(0);
  if (wording.words('inAddress').has(word) || wording.words('particles').has(word)) return 'link';
  if (word[0] === '(') return POSTCODE.test(word) ? 'name' : 'small';
  if (isArabic(code) || wording.has('afterAddress', word)) return 'stop';
  // "ON" is a region, and "An" can be a syllable of a name.
  if (wording.has('grammar', word) && !/^[A-Z]{1,2}$/.test(word) && !(wordsInPart > 1 && /^[A-Z].$/.test(word)))
    return 'stop';
  return isUpper(code) || isDigit(code) || /^[dl]'[A-Z]/.test(word) ? 'name' : 'small';
}

const VERB = sticky((words) => ` [a-z]{0,16}${words.anyOf('pastTenses')}\\b`);

/** The day of a date, and no number of a flat. */
const startsDate = ({ text, wording }: Reading, word: string, end: number): boolean =>
  /^\d\d?$/.test(word) && wording.has('months', matchAt(NEXT_WORD, text, end)?.[1] ?? '');

/** A later line, or a word in small letters, belongs to an address only if a postcode follows. */
function latinEnd(reading: Reading, from: number, isTaken: IsTaken): End {
  const { text, wording } = reading;
  let [end, beforeLastPart] = [from, from];
  let needsPostcode = false;
  let hasPostcode = false;
  for (let at = from, count = 0, wordsInPart = 0; count < MAX_WORDS; count++) {
    const [both, gap = '', word] = matchAt(GAP_AND_WORD, text, at) ?? [];
    if (!both || !word || (gap[0] === '.' && !holdsAt(AFTER_ABBREVIATION, text, at))) break;
    if (count > 0 && gap.includes('"') && !gap.includes(',')) break;
    at += both.length;
    const isSpace = gap === ' ' || gap === ' "';
    wordsInPart = isSpace ? wordsInPart + 1 : 1;
    const leadsName = count === 0 && isSpace && wording.has('articles', word) && isUpper(word.charCodeAt(0));
    const leadsTown = wording.has('beforePlace', word) && holdsAt(POSTCODE_AND_TOWN, text, at);
    // "Est" is a verb, but not at the end of a street's name.
    const endsName = isSpace && count > 0 && text[at] === ',' && /^[A-Z][a-z]{2}$/.test(word);
    const kind = leadsName || leadsTown ? 'link' : endsName ? 'name' : kindOf(word, wordsInPart, wording);
    if (kind === 'stop' || isTaken(at - word.length) || isTaken(at - 1) || holdsAt(NOT_ADDRESS_AFTER, text, at)) break;
    if (kind === 'small' && ((isSpace && word[0] !== '(') || hasPostcode)) break;
    if ((hasPostcode && gap.includes('\n')) || (!isSpace && startsDate(reading, word, at))) break;
    needsPostcode ||= kind === 'small' || gap.includes('\n');
    if (gap.includes(',')) beforeLastPart = end;
    if ((POSTCODE.test(word) || holdsAt(AFTER_SIX_DIGITS, text, at)) && (count > 0 || !isSpace))
      [needsPostcode, hasPostcode] = [false, true];
    if (kind === 'name' && !needsPostcode) end = at;
    if (/\d/.test(word)) beforeLastPart = end;
  }
  // The last part may be the subject of a verb, as in "at 4 Mill Lane, Anna waited".
  const startsClause = text[beforeLastPart] === ',' && readAt(reading, VERB, end);
  return { end: startsClause ? beforeLastPart : end, hasPostcode };
}

const ARABIC_PART = new RegExp(`( ?[,-] ?|\\.? ?)((?:[${ARABIC}\\d]{1,16} ?){1,6})`, 'y');
const ENDS_A_PART = / ?(?:[,;)\n\0-]|\.(?!\d)|$)/y;
/** In words. Arabic has no capitals to show where a name ends, so only a part this short is taken whole. */
const SHORT_PART = 3;
/** A word that is joined to "and", "so" or "to", or a verb in the present. */
const LEADS_ON = /^(?:[وفل](?:ال|[يتان]...)|و..|ي...)/;
/** Its first letter may be such a joined word, or the mark of a verb. */
const MAY_LEAD_ON = /^[بلتف]/;
const HAS_ARTICLE_OR_DIGIT = /^(?:ال|\d)/;

/** How many of the words of a part belong to an address. `isName` says that a word such as "street" leads them. */
function arabicWordCount(words: readonly string[], isWhole: boolean, isName: boolean, wording: Wording): number {
  const isLink = (index: number): boolean => wording.has('inAddress', words[index] ?? '');
  const isSurelyName = (index: number): boolean => isLink(index) || isLink(index - 1) || (isName && index === 0);
  const stop = words.findIndex(
    (word, index) =>
      (wording.has('grammar', word) && !isLink(index)) ||
      (!isSurelyName(index) && (wording.has('afterAddress', word) || LEADS_ON.test(word))),
  );
  if (stop < 0 && isWhole && words.length <= SHORT_PART) return words.length;
  const goesOn = (word: string, index: number): boolean =>
    isSurelyName(index) || HAS_ARTICLE_OR_DIGIT.test(word) || (isName && index === 1 && !MAY_LEAD_ON.test(word));
  let count = 0;
  while (count < words.length && count !== stop && goesOn(words[count]!, count)) count++;
  while (count > 0 && isLink(count - 1)) count--;
  return count;
}

function arabicEnd({ text, wording }: Reading, from: number, isTaken: IsTaken, needsName: boolean): End {
  let end = from;
  for (let parts = 0; parts < MAX_WORDS / 2; parts++) {
    const [, gap, written] = matchAt(ARABIC_PART, text, end) ?? [];
    const isName = parts === 0 && needsName && !/[,-]/.test(gap ?? '');
    if (!written || (gap![0] === '.' && !holdsAt(AFTER_ABBREVIATION, text, end))) break;
    const start = end + gap!.length;
    const all = written.trimEnd().split(' ');
    const endOf = (count: number): number => start + all.slice(0, count).join(' ').length;
    const free = all.findIndex(
      (_, index) => isTaken(endOf(index + 1) - 1) || holdsAt(NOT_ADDRESS_AFTER, text, endOf(index + 1)),
    );
    const words = free < 0 ? all : all.slice(0, free);
    const isWhole = free < 0 && holdsAt(ENDS_A_PART, text, endOf(all.length));
    // After a number, only a comma or the end of the part shows that more of the address follows.
    if (!isName && !/[,-]/.test(gap!) && !isWhole) break;
    const count = arabicWordCount(words, isWhole, isName, wording);
    if (count > 0) end = endOf(count);
    if (count < all.length) break;
  }
  return { end, hasPostcode: false };
}

const ARABIC_AHEAD = new RegExp(`[ ,.\\d-]{0,12}[${ARABIC}]`, 'y');
const AFTER_A_NUMBER = /(?<=[\d)]\S?| .)/y;

/** Where the address ends that has a part which ends at `from`. */
export const addressEnd = (reading: Reading, from: number, isTaken: IsTaken): End =>
  holdsAt(ARABIC_AHEAD, reading.text, from)
    ? arabicEnd(reading, from, isTaken, !holdsAt(AFTER_A_NUMBER, reading.text, from) || reading.text[from - 1] === 'ش')
    : latinEnd(reading, from, isTaken);
