import { gather } from '@pdfx/core/internal';
import { matchAt } from '@pdfx/languages';
import type { CueRole } from '../language/language.ts';
import type { Cue } from '../language/vocabulary.ts';
import { holdsAt } from '../text/patterns.ts';
import { isLegislation, type Pattern, type Reading, readAt, sticky } from '../text/reading.ts';
import type { BuiltInKind, Finding } from '../types.ts';
import { isAmountOrCitation, isCompanyNumber, isHeld, isOfCompany, LABEL_REACH } from './context.ts';
import { DATE_OR_YEARS, FIGURE, FULL_DATE, NEXT_VALUES, NUMBER_OF_A_YEAR, VALUES } from './values.ts';

interface Labelled {
  kind: BuiltInKind;
  pattern: Pattern;
  /** The fewest digits of a value that is neither a date, an amount nor a citation. */
  minDigits?: number;
}

const LABELLED: Partial<Record<CueRole, Labelled>> = {
  nationalId: { kind: 'NATIONAL_ID', pattern: VALUES.code, minDigits: 5 },
  idAcronym: { kind: 'NATIONAL_ID', pattern: VALUES.nearCode, minDigits: 6 },
  otherId: { kind: 'ID_NUMBER', pattern: VALUES.nearCode, minDigits: 4 },
  passport: { kind: 'PASSPORT', pattern: VALUES.code, minDigits: 4 },
  drivingLicence: { kind: 'DRIVING_LICENCE', pattern: VALUES.code, minDigits: 5 },
  medicalId: { kind: 'MEDICAL_ID', pattern: VALUES.code, minDigits: 5 },
  insuranceId: { kind: 'INSURANCE_ID', pattern: VALUES.code, minDigits: 5 },
  account: { kind: 'ACCOUNT', pattern: VALUES.code, minDigits: 6 },
  card: { kind: 'CARD', pattern: VALUES.code, minDigits: 12 },
  iban: { kind: 'IBAN', pattern: VALUES.iban, minDigits: 8 },
  cardEnding: { kind: 'CARD', pattern: VALUES.cardEnding },
  phone: { kind: 'PHONE', pattern: VALUES.phone, minDigits: 7 },
  ipAddress: { kind: 'IP_ADDRESS', pattern: VALUES.ipAddress },
  postcode: { kind: 'ADDRESS', pattern: VALUES.postcode },
  birthDate: { kind: 'BIRTH_DATE', pattern: VALUES.birthDate },
  salary: { kind: 'SALARY', pattern: VALUES.salary },
  diagnosis: { kind: 'DIAGNOSIS', pattern: VALUES.diagnosis },
};

const PHONE_BEFORE =
  /(?<=(?<![\d)] ?|[\w+.,/-])(\(?\d(?:[ .()-]{0,2}\d){6,11})(?:-| \(?))(?=[a-zA-Z]+(?! ?[:.#]? ?[\d(+]))/y;

/** As in a letter's foot: "555 0134 (mobile)". */
function phoneBefore(text: string, cue: Cue): Finding | undefined {
  const value = cue.value === 'phone' && matchAt(PHONE_BEFORE, text, cue.start)?.[1];
  if (!value || holdsAt(DATE_OR_YEARS, value, 0)) return;
  const start = text.lastIndexOf(value, cue.start);
  return { kind: 'PHONE', start, end: start + value.length };
}

/** A cell or a form field with one of these labels holds that value, in whatever form. */
const FILLS_ITS_FIELD: readonly BuiltInKind[] = ['BIRTH_DATE', 'SALARY', 'NATIONAL_ID', 'PASSPORT'];
const WHOLE_FIELD = /: ((?=[^\n]{0,24}\d\d)[^\n\0]{1,40})(?=\n\0)/y;

/** In a long code, a letter between digits or after them counts as one: "ABCDE1234F". */
const digitCount = (value: string): number =>
  value.replace(/\D/g, '').length +
  (/^[A-Z\d]{8,}$/.test(value) && /\d{3}/.test(value) ? value.replace(/\d/g, '').length : 0);
const DIGIT_NEARBY = new RegExp(`\\D{0,${3 * LABEL_REACH}}\\d`, 'y');
const generalSum: Pattern = (words) => new RegExp(words.anyWord('generalSums'), 'i');
const AFTER_GENERAL_SUM = sticky((words) => `(?<=${words.anyWord('generalSums')}(?: \\S{1,8})? )`, 'i');
const OF_A_THING = sticky((words) => `(?<=${words.anyWord('citations')} )`, 'i');

/** A fine or a threshold holds for everyone. */
const isGeneralSum = (reading: Reading, cue: Cue, value: Finding): boolean =>
  reading.wording.compiled(generalSum).test(reading.text.slice(cue.end, value.start)) ||
  readAt(reading, AFTER_GENERAL_SUM, cue.start) !== null;

/** In a law, a sum or a date is someone's only in a field, or when a word such as "her" says so. */
function isOfNobody(reading: Reading, cue: Cue, value: Finding, isLaw: boolean): boolean {
  if (cue.value === 'salary' && isGeneralSum(reading, cue, value)) return true;
  if (!isLaw || (cue.value !== 'salary' && cue.value !== 'birthDate')) return false;
  return !/[:\t]/.test(reading.text.slice(cue.end, value.start)) && !isHeld(reading, cue);
}

/** Whether the words around a number show that it is not what its label announces. */
function isOther(reading: Reading, cue: Cue, value: Finding): boolean {
  const gap = value.start - cue.end;
  const written = reading.text.slice(value.start, value.end);
  if (cue.value !== 'phone' && (FIGURE.test(written) || FULL_DATE.test(written))) return true;
  // A sort code looks like a date, but stands right after its label.
  if (gap > ' : '.length && holdsAt(DATE_OR_YEARS, reading.text, value.start)) return true;
  const mayBeOfCompany = cue.value === 'otherId' || cue.value === 'idAcronym';
  if (mayBeOfCompany && holdsAt(NUMBER_OF_A_YEAR, reading.text, value.start)) return true;
  if (mayBeOfCompany && (isOfCompany(reading, cue) || readAt(reading, OF_A_THING, cue.start))) return true;
  const between = { ...reading, text: reading.text.slice(cue.end, value.start) };
  if (cue.value === 'phone' && isCompanyNumber(between, { start: gap, end: gap })) return true;
  // A word of the label itself, such as the "certificate" of "birth certificate", makes no citation.
  const after = { ...reading, text: reading.text.slice(cue.end, value.end + LABEL_REACH) };
  return isAmountOrCitation(after, { start: gap, end: value.end - cue.end });
}

function valueAfter(reading: Reading, cue: Cue, { kind, pattern, minDigits }: Labelled): Finding | undefined {
  const { text } = reading;
  if (kind !== 'DIAGNOSIS' && kind !== 'BIRTH_DATE' && !holdsAt(DIGIT_NEARBY, text, cue.end)) return;
  const match =
    readAt(reading, pattern, cue.end) ?? (FILLS_ITS_FIELD.includes(kind) && matchAt(WHOLE_FIELD, text, cue.end));
  if (!match) return;
  const end = cue.end + match[0].length;
  const found = { kind, start: end - match[1]!.length, end };
  if (minDigits === undefined) return found;
  return digitCount(match[1]!) < minDigits || isOther(reading, cue, found) ? undefined : found;
}

const shapeOf = (value: string): string => value.replace(/\d/g, '0').replace(/[A-Z]/g, 'A');
const NEXT_OF_KIND: Record<string, Pattern> = { ACCOUNT: NEXT_VALUES.accountPiece, BIRTH_DATE: NEXT_VALUES.birthDate };

/** One label can stand for several values, such as numbers of one shape: "passports X1234567 and Y7654321". */
function othersAfter(reading: Reading, first: Finding): Finding[] {
  const shape = shapeOf(reading.text.slice(first.start, first.end));
  const ofKind = NEXT_OF_KIND[first.kind];
  const others: Finding[] = [];
  for (let { end } = first; ; ) {
    const listed = readAt(reading, NEXT_VALUES.listed, end);
    const next = listed && shapeOf(listed[1]!) === shape ? listed : ofKind && readAt(reading, ofKind, end);
    if (!next) return others;
    end += next[0].length;
    others.push({ kind: first.kind, start: end - next[1]!.length, end });
  }
}

const OPENS_LIST = /(?: ?:|(?<=(?:^|\n)\S{1,16}))(?=\s{1,8}(?:1[.)]|[-*•]) )/y;
const LIST_ITEM = /\s{1,8}(?:\d\d?[.)]|[-*•]) {1,4}([^\n\0]{2,200})(?=\n|$)/y;

/** Several diagnoses are written as a list under their label. */
function listedDiagnoses(text: string, cue: Cue): Finding[] {
  const opening = cue.value === 'diagnosis' && matchAt(OPENS_LIST, text, cue.end);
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
export function findLabelled(reading: Reading, isWanted: (kind: string) => boolean = () => true): Finding[] {
  const { text } = reading;
  const cues = reading.cues.filter(({ value }) => LABELLED[value] && isWanted(LABELLED[value].kind));
  const isLaw = isLegislation(reading);
  const byStart = new Map<number, { match: Finding; labelEnd: number }>();
  let listEnd = 0;
  for (const cue of cues) {
    const listed = cue.start < listEnd ? [] : listedDiagnoses(text, cue);
    for (const match of listed) byStart.set(match.start, { match, labelEnd: cue.end });
    listEnd = listed.at(-1)?.end ?? listEnd;
    const labelled = listed.length === 0 && LABELLED[cue.value];
    const match = labelled && (valueAfter(reading, cue, labelled) ?? phoneBefore(text, cue));
    if (match && isOfNobody(reading, cue, match, isLaw)) continue;
    // Of two labels that end together, the longer comes first.
    if (
      match &&
      cue.end > (byStart.get(match.start)?.labelEnd ?? 0) &&
      !(cue.value === 'otherId' && byStart.has(match.start))
    )
      byStart.set(match.start, { match, labelEnd: cue.end });
  }
  return gather([...byStart.values()], ({ match }) => [match, ...othersAfter(reading, match)]);
}
