import type { CueRole, LabelRole } from '../language/language.ts';
import { anyOf, type Cue } from '../language/vocabulary.ts';
import { holdsAt, lazy, matchAt } from '../text/patterns.ts';
import { ARABIC } from '../text/view.ts';
import type { BuiltInKind, Finding } from '../types.ts';
import { isAmountOrCitation, LABEL_REACH } from './context.ts';
import { EXTENSION, IPV4 } from './shapes.ts';

interface Labelled {
  kind: BuiltInKind;
  /** Matches from the end of the label. Its first group is the value. */
  pattern: () => RegExp;
  /** The fewest digits of a value that is neither a date, an amount nor a citation. */
  minDigits?: number;
}

/** A few words on the label's line, and then perhaps the start of the next. */
const FEW_WORDS = `[^\\d\\n\\t\\0;]{0,${LABEL_REACH}}?[\\s>]{0,12}`;
const after = (gap: string, value: string, flags = '') =>
  lazy(
    () =>
      new RegExp(`${gap}(?<![A-Za-z\\d]{2}(?=[A-Za-z])|\\d)(${value})(?![A-Za-z\\d]|\\.\\d|,\\d{2,3}\\b)`, `y${flags}`),
  );

/** Groups of digits and capitals. No checksum is asked of it: OCR gets digits wrong, and the label says enough. */
const CODE =
  '(?:[A-Z]{1,2} |[A-Z]{1,5}-)?[A-Za-z]{0,5}\\d[A-Za-z\\d]{0,33}(?:(?:[ ./-]| ?-\\s|\\n(?=\\d\\d)| - )[A-Z]{0,4}\\d[A-Z\\d]{0,19}){0,15}(?:[ -][A-D](?![ -]?[a-z]))?';
const code = after(FEW_WORDS, CODE);
const YEAR = '(?:1[3489]|20)\\d\\d';
const NUMERIC_DATE = `\\d\\d? ?[./-] ?\\d\\d? ?[./-] ?(?:${YEAR}|\\d\\d)|${YEAR} ?[./-] ?\\d\\d? ?[./-] ?\\d\\d?`;
const DATE_OR_YEARS = new RegExp(`(?:${NUMERIC_DATE}|${YEAR}(?:[ /-]{1,3}${YEAR})+)(?![./ -]?\\d)`, 'y');
const AMOUNT = '\\d{1,9}(?:[,. ]\\d{3}){0,3}(?:[.,]\\d\\d?)?k?';

/** From a label that has its line to itself to the text below, unless that is a list or the next field. */
const UNDER_HEADING = '(?<=(?:^|\\n)[^\\s]{1,16})\\n{1,2}(?![^\\n]{0,40}:|\\d)';

function birthDate(): RegExp {
  const month = `${anyOf('months')}(?: ال[${ARABIC}]{3,5})?\\.?`;
  const day = '\\d\\d?(?:st|nd|rd|th|er)?';
  const written = `${day}[\\s-](?:(?:day )?of )?${month},?[\\s-](?:${YEAR}|\\d\\d)|${month}\\s(?:${day},?\\s)?${YEAR}`;
  return after(FEW_WORDS, `${NUMERIC_DATE}|${written}|(?<=\\b(?:in|en) |عام |سنة |: )${YEAR}`, 'i')();
}

function salary(): RegExp {
  const currency = `(?:[$€£]|${anyOf('currencies')})`;
  const value = `${currency} ?${AMOUNT}|${AMOUNT} ?${currency}(?![${ARABIC}])|(?<=[:\\t] ?)(?=[\\d,. ]{4})${AMOUNT}`;
  return after(`[^\\d\\n\\0;.]{0,${2 * LABEL_REACH}}?\\s?`, value, 'i')();
}

const LABELLED: Partial<Record<CueRole, Labelled>> & Record<LabelRole, Labelled> = {
  NATIONAL_ID: { kind: 'NATIONAL_ID', pattern: code, minDigits: 5 },
  PASSPORT: { kind: 'PASSPORT', pattern: code, minDigits: 4 },
  DRIVING_LICENCE: { kind: 'DRIVING_LICENCE', pattern: code, minDigits: 5 },
  MEDICAL_ID: { kind: 'MEDICAL_ID', pattern: code, minDigits: 5 },
  INSURANCE_ID: { kind: 'INSURANCE_ID', pattern: code, minDigits: 5 },
  ACCOUNT: { kind: 'ACCOUNT', pattern: code, minDigits: 6 },
  CARD: { kind: 'CARD', pattern: code, minDigits: 12 },
  IBAN: {
    kind: 'IBAN',
    pattern: after(
      FEW_WORDS,
      '[A-Z]{2} ?[\\dO]{2}(?:\\s?[A-Z\\d]{4}){2,7}(?:\\s?[A-Z]{0,2}\\d[A-Z\\d]{0,2})?|[a-z]{2}\\d\\d(?: [a-z\\d]{4})(?: \\d[a-z\\d]{3}){2,6}(?: \\d{1,3})?',
    ),
    minDigits: 8,
  },
  cardEnding: {
    kind: 'CARD',
    pattern: after(
      '(?<=(?:card|visa|amex|account|carte|compte|بطاق|حساب|ssn)[^.\\n\\0]{0,48})(?: digits)?(?: (?:of|are|is)[a-z ]{0,24})?[ :#*x.-]{0,8}',
      '\\d{4,5}',
      'i',
    ),
  },
  PHONE: {
    kind: 'PHONE',
    pattern: after(FEW_WORDS, `\\(?\\+?\\d(?:[ .()/-]{0,3}\\d|-\\n\\d){6,14}${EXTENSION}`),
    minDigits: 7,
  },
  IP_ADDRESS: { kind: 'IP_ADDRESS', pattern: after('(?: address| is|[ :\\t]){1,4}', IPV4) },
  postcode: {
    kind: 'ADDRESS',
    pattern: after('(?: is| est|[ :\\t]){1,4}', '\\d{3,6}(?:-\\d{3,4})?|[A-Z]{1,2}\\d[A-Z\\d]? ?\\d[A-Z][A-Z\\d]'),
  },
  BIRTH_DATE: { kind: 'BIRTH_DATE', pattern: lazy(birthDate) },
  SALARY: { kind: 'SALARY', pattern: lazy(salary) },
  DIAGNOSIS: {
    kind: 'DIAGNOSIS',
    pattern: after(
      `(?:(?: [a-z${ARABIC}]{3,12})?(?: ?:|\\t(?![^\\t\\n]{0,200}\\t))  {0,4}(?:\\n(?![^\\n]{0,40}:))?|(?<=with) |${UNDER_HEADING})`,
      '[^\\s\\0_.](?:[^\\n\\t\\0.;]|\\.(?=\\w)){1,400}(?![\\udc00-\\udfff])',
    ),
  },
};

const PHONE_BEFORE =
  /(?<=(?<![\d)] ?|[\w+.,/-])(\(?\d(?:[ .()-]{0,2}\d){6,11})(?:-| \(?))(?=[a-zA-Z]+(?! ?[:.#]? ?[\d(+]))/y;

/** As in a letter's foot: "555 0134 (mobile)". */
function phoneBefore(text: string, cue: Cue): Finding | undefined {
  const value = cue.value === 'PHONE' && matchAt(PHONE_BEFORE, text, cue.start)?.[1];
  if (!value || holdsAt(DATE_OR_YEARS, value, 0)) return;
  const start = text.lastIndexOf(value, cue.start);
  return { kind: 'PHONE', start, end: start + value.length };
}

/** A cell or a form field with one of these labels holds that value, in whatever form. */
const FILLS_ITS_FIELD: readonly BuiltInKind[] = ['BIRTH_DATE', 'SALARY', 'NATIONAL_ID', 'PASSPORT'];
const WHOLE_FIELD = /: ((?=[^\n]{0,24}\d\d)[^\n\0]{1,40})(?=\n\0)/y;

const digitCount = (value: string): number => value.replace(/\D/g, '').length;
const DIGIT_NEARBY = new RegExp(`\\D{0,${3 * LABEL_REACH}}\\d`, 'y');

function valueAfter(text: string, cue: Cue, { kind, pattern, minDigits }: Labelled): Finding | undefined {
  if (kind !== 'DIAGNOSIS' && !holdsAt(DIGIT_NEARBY, text, cue.end)) return;
  const match =
    matchAt(pattern(), text, cue.end) ?? (FILLS_ITS_FIELD.includes(kind) && matchAt(WHOLE_FIELD, text, cue.end));
  if (!match) return;
  const end = cue.end + match[0].length;
  const found = { kind, start: end - match[1]!.length, end };
  if (minDigits === undefined) return found;
  // A sort code looks like a date, but stands right after its label.
  const isDate = found.start - cue.end > ' : '.length && holdsAt(DATE_OR_YEARS, text, found.start);
  const isOther = isDate || isAmountOrCitation(text, found);
  return digitCount(match[1]!) < minDigits || isOther ? undefined : found;
}

const NEXT_IN_LIST = /(?:,? (?:and|or|et|ou) |[,;،] | و ?| \/ )([A-Z\d-]{5,34})(?![\w-]|[.,]\d)/y;
const shapeOf = (value: string): string => value.replace(/\d/g, '0').replace(/[A-Z]/g, 'A');

/** One label can stand for several numbers of one shape: "passports X1234567 and Y7654321". */
function othersInList(text: string, first: Finding): Finding[] {
  const shape = shapeOf(text.slice(first.start, first.end));
  const others: Finding[] = [];
  for (let { end } = first; ; ) {
    const [listed, value] = matchAt(NEXT_IN_LIST, text, end) ?? [];
    if (!listed || shapeOf(value!) !== shape) return others;
    end += listed.length;
    others.push({ kind: first.kind, start: end - value!.length, end });
  }
}

const OPENS_LIST = /(?: ?:|(?<=(?:^|\n)\S{1,16}))(?=\s{1,8}(?:1[.)]|[-*•]) )/y;
const LIST_ITEM = /\s{1,8}(?:\d\d?[.)]|[-*•]) {1,4}([^\n\0]{2,200})(?=\n|$)/y;

/** Several diagnoses are written as a list under their label. */
function listedDiagnoses(text: string, cue: Cue): Finding[] {
  const opening = cue.value === 'DIAGNOSIS' && matchAt(OPENS_LIST, text, cue.end);
  if (!opening) return [];
  const found: Finding[] = [];
  let end = cue.end + opening[0].length;
  for (let item = matchAt(LIST_ITEM, text, end); item; item = matchAt(LIST_ITEM, text, end)) {
    end += item[0].length;
    found.push({ kind: 'DIAGNOSIS', start: end - item[1]!.length, end });
  }
  return found;
}

/** Values that are known by the label before them. Of two labels before one value, the nearer names it. */
export function findLabelled(text: string, cues: readonly Cue[]): Finding[] {
  const byStart = new Map<number, { match: Finding; labelEnd: number }>();
  let listEnd = 0;
  for (const cue of cues) {
    const listed = cue.start < listEnd ? [] : listedDiagnoses(text, cue);
    for (const match of listed) byStart.set(match.start, { match, labelEnd: cue.end });
    listEnd = listed.at(-1)?.end ?? listEnd;
    const labelled = listed.length === 0 && LABELLED[cue.value];
    const match = labelled && (valueAfter(text, cue, labelled) ?? phoneBefore(text, cue));
    if (match && cue.end > (byStart.get(match.start)?.labelEnd ?? 0))
      byStart.set(match.start, { match, labelEnd: cue.end });
  }
  return [...byStart.values()].flatMap(({ match }) => [match, ...othersInList(text, match)]);
}
