import { LOWER, UPPER } from '../text/view.ts';
import type { Recogniser } from '../types.ts';

/** What may part the groups of a number: a space, a dash, or the end of a line. */
const GAP = '(?:[ -]| ?-?\\n{1,2} ?| - |  )';
/** Not the middle of a word, a decimal or a longer number. */
const whole = (pattern: string): string => `(?<![A-Za-z\\d]|\\d[./-])(?:${pattern})(?![A-Za-z\\d]|[./-]\\d)`;
const digits = (count: number | string): string => `(?:${GAP}?\\d){${count}}`;
const MONTH_DAY = '(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\\d|3[01])';
const OCTET = '(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)';
const HEX = '[\\da-fA-F]{1,4}';
const LETTER = `${UPPER}${LOWER}\\d`;
/** A sign that is spelled out in brackets, to hide an address from robots: "[at]". */
const spelled = (words: string): string => `\\s?[[({<] ?(?:${words}) ?[\\])}>]\\s?`;
const SPELLED_AT = spelled('at|AT|At|arobase|@');
const SPELLED_DOT = spelled('dot|DOT|Dot|point|\\.');
const MAILBOX = `(?<![${LETTER}])[${LETTER}](?:[${LETTER}_%+'.-]|${SPELLED_DOT}){0,63}`;
const HOST = `[${LETTER}-]{1,63}`;
/** The first four digits of a card. No scheme has those of a year. */
const ISSUER = '(?:2[2-7]|[3-6]\\d)\\d\\d';
/** Four different numbers of one hundred, as the numbers of lines or invoices are. One such row in ten passes a card's check. */
const COUNT = `(?<hundred>\\d\\d)(?<first>\\d\\d)${GAP}\\k<hundred>(?!\\k<first>)\\d\\d(?:${GAP}\\k<hundred>\\d\\d){2}`;
export const IPV4: string = `${OCTET}(?:\\.${OCTET}){3}`;

/** Values that are known by their form alone. Where two overlap, the earlier in this list names the kind. */
export const SHAPES: readonly Recogniser[] = [
  {
    kind: 'EMAIL',
    pattern: `(?<![${LETTER}])[${LETTER}](?:[${LETTER}._%+'-]|(?<=[a-z][_-])\\n){0,63}(?:\\n?@@?\\n?| @ )(?:[${LETTER}-]{1,63}(?:(?<=-)\\n[a-z\\d-]{1,63})?\\n?\\.(?:\\n(?=[a-z]{2,3}\\b))?){1,6}[A-Za-z]{2,24}`,
  },
  {
    kind: 'EMAIL',
    pattern: `${MAILBOX}(?:(?:${SPELLED_AT}|@)(?:${HOST}(?:\\.|${SPELLED_DOT}| dot )){1,6}| at (?:${HOST}${SPELLED_DOT}){1,6})[A-Za-z]{2,24}`,
  },
  {
    kind: 'IBAN',
    pattern: `(?<![A-Za-z\\d])(?:[A-Z]{2} ?\\d\\d(?:${GAP}?[A-Z\\d]){11,30}|[a-z]{2}\\d\\d[a-z\\d]{11,30})(?![A-Za-z\\d])`,
    checksum: 'iban',
  },
  // The Emirates: real numbers fail the Luhn check.
  { kind: 'NATIONAL_ID', pattern: whole(`784${GAP}?(?:19|20)${digits(10)}`) },
  {
    kind: 'NATIONAL_ID',
    pattern: whole(`[12](?:[ .\\n]?\\d){4}[ .\\n]?(?:\\d\\d|2[AB])(?:[ .\\n]?\\d){6}[ ./\\n-]{0,3}\\d\\d`),
    checksum: 'nir',
  },
  // Printed in its usual groups, a French number is known even with a wrong key.
  { kind: 'NATIONAL_ID', pattern: whole('[12] \\d\\d [01]\\d (?:\\d\\d|2[AB]) \\d{3} \\d{3}(?: \\d\\d)?') },
  // Egypt: century, date of birth, governorate.
  { kind: 'NATIONAL_ID', pattern: whole(`[23]\\d\\d${MONTH_DAY}(?:0[1-4]|[12]\\d|3[1-5]|88)\\d{5}`) },
  { kind: 'NATIONAL_ID', pattern: whole(`[23]\\d\\d${MONTH_DAY}\\d{5}`), checksum: 'kuwait' },
  // Saudi citizens and residents.
  { kind: 'NATIONAL_ID', pattern: whole('[12]\\d{9}'), checksum: 'luhn' },
  { kind: 'NATIONAL_ID', pattern: whole('\\d{3}\\s?-\\s{0,2}\\d\\d\\s?-\\s{0,2}\\d{4}|[X*x]{3}-[X*x]{2}-\\d{4}') },
  { kind: 'NATIONAL_ID', pattern: whole('(?<!\\d )\\d{3}\\s\\d\\d\\s\\d{4}(?! \\d)'), checksum: 'ssn' },
  { kind: 'NATIONAL_ID', pattern: whole(`[A-Z]{2}${digits(6)}\\s?[A-D]`), checksum: 'nino' },
  {
    kind: 'CARD',
    pattern: whole(
      `[3-6]\\d{12,18}|2[2-7]\\d{14,17}|[12]\\d{14}|(?!${COUNT})${ISSUER}(?:${GAP}\\d{4}){3}(?: \\d{3})?|3\\d{3}${GAP}\\d{6}${GAP}\\d{4,5}`,
    ),
    checksum: 'luhn',
  },
  { kind: 'CARD', pattern: whole('(?:\\d{4}|[X*x•]{4})(?:[ -]?[X*x•]{4}){2}[ -]?\\d{4}|[*•]{4,12}\\d{4}') },
  // Four small numbers are a clause or a version, unless a label says otherwise.
  { kind: 'IP_ADDRESS', pattern: whole(`(?=[\\d.]{0,12}(?:\\d{3}|[4-9]\\d)|10\\.0\\.)${IPV4}(?:/\\d\\d?)?`) },
  {
    kind: 'IP_ADDRESS',
    pattern: `(?<![\\w:])(?:${HEX}(?::${HEX}){7}|[\\da-fA-F]{4}(?::${HEX}){0,5}::${HEX}(?::${HEX}){0,5})(?![\\w:])`,
  },
];
