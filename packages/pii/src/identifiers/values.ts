import type { Wording } from '../language/vocabulary.ts';
import { type Pattern, sticky } from '../text/reading.ts';
import { ARABIC } from '../text/view.ts';
import { LABEL_REACH } from './context.ts';
import { EXTENSION, NEXT_DIGIT, NO_CLAUSE_NUMBER } from './phones.ts';
import { IPV4 } from './shapes.ts';

/** A few words on the label's line, and then perhaps the start of the next. */
const FEW_WORDS = `[^\\d\\n\\t\\0;]{0,${LABEL_REACH}}?[\\s>]{0,12}`;
const whole = (value: string): string =>
  `(?<![A-Za-z\\d]{2}(?=[A-Za-z])|\\d)(${value})(?![A-Za-z\\d]|\\.\\d|,\\d{2,3}\\b)`;
const after = (gap: string, value: string, flags = ''): Pattern => sticky(() => gap + whole(value), flags);

/** Groups of digits and capitals. No checksum is asked of it: OCR gets digits wrong, and the label says enough. */
export const CODE: string = whole(
  `(?:\\b[A-Z]{1,2} |\\b[A-Z]{4} (?=\\d{4} \\d{4}\\b(?! \\d))|(?:[A-Z]{1,5}[-/]){1,3})?[A-Za-z]{0,6}\\d[A-Za-z\\d]{0,33}(?:(?:[ ./-]| ?-\\s|\\n(?=\\d\\d)${NO_CLAUSE_NUMBER}| - |[/-][A-Z]{1,4}[/-])[A-Z]{0,4}\\d[A-Z\\d]{0,19}){0,15}(?:(?: A|[/-][A-Z]{1,2})(?![ -]?[a-z])| [B-D]| ?\\([\\dA]\\))?`,
);
const YEAR = '(?:1[3489]|20)\\d\\d';
const NUMERIC_DATE = `\\d\\d? ?[./-] ?\\d\\d? ?[./-] ?(?:${YEAR}|\\d\\d)|${YEAR} ?[./-] ?\\d\\d? ?[./-] ?\\d\\d?`;
export const DATE_OR_YEARS: RegExp = new RegExp(`(?:${NUMERIC_DATE}|${YEAR}(?:[ /-]{1,3}${YEAR})+)(?![./ -]?\\d)`, 'y');
/** No one's number, whatever stands before it: a sum with its cents, a round figure, an address in memory. */
export const FIGURE: RegExp = /^(?:[1-9]\d{0,5}\.\d\d|[1-9]\d{0,2}(?:[ .]000)+|0x[\da-fA-F]+)$/;
/** Unlike a sort code, it has the whole of its year. */
export const FULL_DATE: RegExp = new RegExp(`^[0-3]?\\d[./][0-3]?\\d[./]${YEAR}$`);
/** The number of a case or a file: "412/2021". */
export const NUMBER_OF_A_YEAR: RegExp = new RegExp(`(?:\\d{1,6}/${YEAR}|${YEAR}/\\d{1,6})(?![./-]?\\d)`, 'y');
const NUMBERED_THING = '(?:card|visa|amex|account|carte|compte|بطاق|حساب|ssn)';
const AMOUNT = '\\d{1,9}(?:,\\d\\d(?=,\\d))*(?:[,. ]\\d{3}){0,3}(?:[.,]\\d\\d?)?k?';

/** From a label that has its line to itself to the text below, unless that is a list or the next field. */
const UNDER_HEADING = '(?<=(?:^|\\n)[^\\s]{1,16})\\n{1,2}(?![^\\n]{0,40}:|\\d)';
/** The place of birth can have a number: "Lyon (69003)", "Paris 14e". */
const BIRTH_PLACE = `(?:[^\\d\\n\\t\\0;]{1,${LABEL_REACH}}(?:\\(\\d{2,5}\\)|\\d\\d?(?:er|e|eme)\\b(?= ?[,(]| le | arr)))?`;

/** In figures or, as notaries write it, in words. */
function date(words: Wording): string {
  const month = `${words.anyOf('months')}\\.?`;
  const number = words.anyWord('cardinals', 'ordinals');
  const inWords = `${number}(?:(?:[ -](?:et[ -]|and )?| و)${words.anyOf('cardinals', 'ordinals')}(?![a-z${ARABIC}])){0,7}`;
  const day = `(?:\\d\\d?${words.anyOf('ordinalEndings')}?|${inWords})`;
  const year = `(?:${YEAR}|\\d\\d|${inWords})`;
  const filler = `(?:${words.anyOf('dateFillers')} ){0,2}`;
  const dayFirst = `${day}[\\s/-]${filler}${month},?[\\s/-]${filler}${year}`;
  return `${NUMERIC_DATE}|${dayFirst}|${month}\\s(?:${day},?\\s)?${YEAR}`;
}

const birthDate = (words: Wording): string =>
  BIRTH_PLACE +
  FEW_WORDS +
  whole(`${date(words)}|(?<=\\b(?:in|en|vers|born|circa) |(?:عام|سنة|مواليد|تولد) |: )${YEAR}`);

function salary(words: Wording): string {
  const currency = `(?:[$€£₹₦]|${words.anyOf('currencies')})`;
  const value = `${currency}\\.? ?${AMOUNT}|${AMOUNT} ?${currency}(?![${ARABIC}])|(?<=[:\\t] ?)(?=[\\d,. ]{4})${AMOUNT}`;
  return `[^\\d\\n\\0;.]{0,${2 * LABEL_REACH}}?\\s?${whole(value)}`;
}

type Form =
  | 'code'
  | 'nearCode'
  | 'iban'
  | 'cardEnding'
  | 'phone'
  | 'ipAddress'
  | 'postcode'
  | 'birthDate'
  | 'salary'
  | 'diagnosis';

/** Each matches from the end of a label. Its first group is the value. */
export const VALUES: Record<Form, Pattern> = {
  code: sticky(() => FEW_WORDS + CODE),
  /** After a short label that has other meanings, nothing but a sign for "number" may come between. */
  nearCode: sticky(
    (words) =>
      `\\)?(?: [Cc]ard)?(?: (?:${words.anyOf('numberSigns')}|N[Oo°]|Number|NUMBER|is|est))?[\\s.:#(-]{0,4}${CODE}`,
  ),
  iban: after(
    FEW_WORDS,
    '[A-Z]{2} ?[\\dO]{2}(?:\\s?[A-Z\\d]{4}){2,7}(?:\\s?[A-Z]{0,2}\\d[A-Z\\d]{0,2})?|[a-z]{2}\\d\\d(?: [a-z\\d]{4})(?: \\d[a-z\\d]{3}){2,6}(?: \\d{1,3})?',
  ),
  cardEnding: after(
    `(?:(?<=${NUMBERED_THING}[^.\\n\\0]{0,48})|(?=[a-z ]{0,24}${NUMBERED_THING}))(?: digits)?(?: (?:of|are|is)[a-z ]{0,24})?[ :#*x.-]{0,8}`,
    '\\d{4,5}',
    'i',
  ),
  phone: after(FEW_WORDS, `\\(?\\+?\\d${NEXT_DIGIT}{6,14}${EXTENSION}`),
  ipAddress: after('(?: address| is|[ :\\t]){1,4}', IPV4),
  postcode: after(
    '(?: is| est|[ :\\t-]){1,4}',
    '\\d{3} \\d{3}|\\d{3,6}(?:-\\d{3,4})?|[A-Z]{1,2}\\d[A-Z\\d]? ?(?:\\d[A-Z][A-Z\\d]|[A-Z\\d]{4})',
  ),
  birthDate: sticky(birthDate, 'i'),
  salary: sticky(salary, 'i'),
  diagnosis: after(
    `(?:(?: [a-z${ARABIC}]{3,12})?(?: ?:|\\t(?![^\\t\\n]{0,200}\\t))  {0,4}(?:\\n(?![^\\n]{0,40}:))?|(?<=with) |${UNDER_HEADING})`,
    '[^\\s\\0_.](?:[^\\n\\t\\0.;]|\\.(?=\\w)){1,400}(?![\\udc00-\\udfff])',
  ),
};

/** Each matches from the end of a value, and gives one more that the same label stands for. */
export const NEXT_VALUES: Record<'accountPiece' | 'birthDate' | 'listed', Pattern> = {
  /** "sort code 12-34-56, number 12345678", or the key of an account. */
  accountPiece: sticky(
    (words) =>
      `,? (?:and |et |و)?${words.anyOf('numberSigns', 'accountPieces')}[ .:]{1,3}(\\d{2,}(?:[ -]\\d{2,}){0,4})(?![.,]?\\d)`,
    'i',
  ),
  birthDate: sticky((words) => `(?:,? (?:and|et)(?: on| le)? | و ?)${whole(date(words))}(?=[,.;)]| respect)`, 'i'),
  listed: sticky(() => '(?:,? (?:and|or|et|ou) |[,;] | و ?| / )([A-Z\\d-]{5,34})(?![\\w-]|[.,]\\d)'),
};
