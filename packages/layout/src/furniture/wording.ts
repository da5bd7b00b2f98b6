import type { AsideKind } from '@pdfx/core';
import type { Side } from './aside.ts';

const NUMBER = '[\\d٠-٩۰-۹]{1,4}';
const ROMAN = '(?=[ivxl])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})';
const PAGE = '(?:page|p[aá]g(?:ina)?\\.?|p\\.|seite|strana|(?:ال)?صفحة|ص)';
const OF = '(?:of|sur|de|von|من|/|\\|)';

const PAGE_NUMBER = new RegExp(
  `^[-–—[(|·•~ ]*(?:${PAGE} ?[:|]? ?)?(?:(?:[a-z]{1,3} ?[-–] ?|[a-z])?${NUMBER}|${ROMAN})(?: ?${OF} ?${NUMBER})?(?: ?\\| ?page)?[-–—\\])|·•~ ]*$`,
  'i',
);
const NAMES_PAGE = new RegExp(`(?:^|[ |(-])(?:page|p[aá]g\\.|صفحة) ?${NUMBER}(?: ?${OF} ?${NUMBER})?(?:$| [-–|])`, 'i');
const NUMBER_AT_END = new RegExp(`^${NUMBER} |[ |]${NUMBER}$`);
const YEAR = /(?:^|\D)(?:19|20)\d\d(?!\d)/;
/** A prefix and a long number that is padded with zeros. */
const BATES = /^(?:[A-Z][A-Za-z&.]{0,15}[-_ ]?){1,4}(?=0)\d{5,10}$/;
/** What publishers, courts and download services print about a document, rather than in it. */
const IMPRINT =
  /©|\bcopyright\b|rights reserved|droits réservés|https?:|\bwww\.|\w@\w|\bdoi\b|\bis[sb]n\b|\bvol(?:ume|\.)? ?\d|downloaded (?:from|by)|\b(?:tel|tél|fax|phone)\b|\b(?:printed|updated|revised|issued|version|confidential|confidentiel|envelope id)\b|^source: .*\d\/\d+\/\d{4}$|\bfiled \d|\(\d{4}\),? \d/i;
const SIGNATURE = /\/s\/|^(?:by|name|title|signed|signature|par|nom|التوقيع) ?:/i;
const SOURCE_NOTE = /^(?:sources?|notes?|nb|المصدر) ?[:.]|^[*†‡]/i;
const DATE = /\d[./-]\d\d?[./-]\d\d/;
/** "4 May 2026", "May 4, 2026", "Lyon, le 1er mai 2026" or "Date: 04/05/2026". */
const DATELINE = /^(?:\D{1,30} )?(?:\d\d?(?:er|st|nd|rd|th)?(?: [^\d ]+)?,? (?:19|20)\d\d|\d\d?[./]\d\d?[./]\d{4})$/;
const PAGE_OF_PAGES = new RegExp(`(?:^| )${PAGE} (${NUMBER}) ${OF} ${NUMBER}(?: |$)`, 'i');
/** What is stamped across a page, in English and French. */
const STAMP =
  /^(?:draft|confidential|copy|specimen|sample|void|cancelled|projet|brouillon|confidentiel|copie|spécimen|annulé)$/i;

export const isPageNumber = (text: string): boolean => text.length < 30 && PAGE_NUMBER.test(text);
export const isBates = (text: string): boolean => text.length < 40 && BATES.test(text);
export const namesPage = (text: string): boolean => NAMES_PAGE.test(text);
export const hasNumberAtEnd = (text: string): boolean => NUMBER_AT_END.test(text);
export const isImprint = (text: string): boolean => IMPRINT.test(text);
export const isSignature = (text: string): boolean => SIGNATURE.test(text);
export const isSourceNote = (text: string): boolean => SOURCE_NOTE.test(text);
export const isDated = (text: string): boolean => YEAR.test(text) || DATE.test(text);
export const isDateline = (text: string): boolean => DATELINE.test(text);
export const isStampWord = (text: string): boolean => STAMP.test(text);
/** The 3 of "Page 3 of 75", wherever that stands in the text. */
export const pageOfPages = (text: string): string | undefined => PAGE_OF_PAGES.exec(text)?.[1];

export function kindAt(side: Side, text: string): AsideKind {
  if (isBates(text)) return 'bates';
  if (isPageNumber(text)) return 'page-number';
  return side === 'top' ? 'header' : 'footer';
}

function numberOfDigits(digits: string): number {
  let value = 0;
  for (let index = 0; index < digits.length; index++) value = value * 10 + (digits.charCodeAt(index) % 16);
  return value;
}

/** The numbers in a text, in any of the three sets of digits. */
export const numbersIn = (text: string): number[] => (text.match(/[\d٠-٩۰-۹]+/g) ?? []).map(numberOfDigits);

/** What stays the same in a running header from page to page. */
export const wordingOf = (text: string): string => text.replace(/[\d٠-٩۰-۹]+/g, '#').replace(/[\s\u064b-\u0652]/g, '');
