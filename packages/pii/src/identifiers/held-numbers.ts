import { gather } from '@pdfx/core/internal';
import { matchesOf } from '@pdfx/languages';
import type { Wording } from '../language/vocabulary.ts';
import { holdsAt } from '../text/patterns.ts';
import { type Reading, readAt, sticky } from '../text/reading.ts';
import type { Finding } from '../types.ts';
import { isAmountOrCitation, isCompanyNumber, isHeld } from './context.ts';
import { CODE, DATE_OR_YEARS, NUMBER_OF_A_YEAR } from './values.ts';

/** Fewer digits are more often the number of a thing, such as a room or a witness. */
const MIN_DIGITS = 6;
/** The group is any letters before it: a pattern that starts with a digit passes over text much faster. */
const LONG_NUMBER = /\d(?<=(?<![A-Za-z\d])([A-Z]{1,5}[-/]?|)\d)(?:[ ./-]?[A-Z]?\d){5,}/g;
const label = (words: Wording): string => `${words.anyWord('numberSigns')}|\\bN[Oo°]|\\bNumber|\\b[A-Z]{2,6}`;
const AFTER_A_LABEL = sticky((words) => `(?<=(?:${label(words)})[ .:#]{1,3})`);
const AFTER_A_REFERENCE = sticky((words) => `(?<=${words.anyWord('citations')}[^\\d\\n\\0,;]{0,24})`, 'i');
const WHOLE_CODE = sticky(() => CODE);

/** No list has every country's papers, but a long number that a person holds is theirs, whatever it is called. */
export function findHeldNumbers(reading: Reading): Finding[] {
  return gather(matchesOf(LONG_NUMBER, reading.text), ({ index, 1: letters }) => {
    const start = index - letters!.length;
    const code = readAt(reading, AFTER_A_LABEL, start) && readAt(reading, WHOLE_CODE, start)?.[0];
    if (!code || code.replace(/\D/g, '').length < MIN_DIGITS) return [];
    if (holdsAt(DATE_OR_YEARS, code, 0) || holdsAt(NUMBER_OF_A_YEAR, code, 0)) return [];
    const found = { kind: 'ID_NUMBER', start, end: start + code.length };
    if (!isHeld(reading, found) || isCompanyNumber(reading, found) || isAmountOrCitation(reading, found)) return [];
    return readAt(reading, AFTER_A_REFERENCE, start) ? [] : found;
  });
}
