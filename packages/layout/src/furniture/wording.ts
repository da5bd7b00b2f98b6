import type { AsideKind } from '@pdfx/core';
import { asciiDigits, DIGIT, WORD_START } from '@pdfx/languages';
import { isPageNumber, labelKind } from '../labels.ts';
import { patternTest } from '../vocabulary.ts';
import type { Side } from './aside.ts';

const NUMBER_AT_END = new RegExp(`^([${DIGIT}]{1,4}) |[ |]([${DIGIT}]{1,4})$`);
const NUMBERS = new RegExp(`[${DIGIT}]+`, 'g');
const YEAR = /(?:^|\D)(?:19|20)\d\d(?!\d)/;
/** A prefix and a long number that is padded with zeros. */
const BATES = /^(?:[A-Z][A-Za-z&.]{0,15}[-_ ]?){1,4}(?=0)\d{5,10}$/;
/** In any language: a copyright, an address, an identifier, and the year and page of a journal. */
const IMPRINT_SIGNS = /©|https?:|\bwww\.|\w@\w|\bdoi\b|\bis[sb]n\b|\(\d{4}\),? \d/i;
const DATE = /\d[./-]\d\d?[./-]\d\d/;
/** "4 May 2026", "May 4, 2026", "Lyon, le 1er mai 2026" or "Date: 04/05/2026". */
const DATELINE = /^(?:\D{1,30} )?(?:\d\d?[a-z]{0,2}(?: [^\d ]+)?,? (?:19|20)\d\d|\d\d?[./]\d\d?[./]\d{4})$/;

const hasImprintWords = patternTest((vocabulary) => {
  const words = vocabulary.topic('furniture');
  return `${WORD_START}(?:${words.any('imprints')}|${words.phrases('numberedImprints')}:? ?[${DIGIT}])`;
});

export const hasImprintSign = (text: string): boolean => IMPRINT_SIGNS.test(text);
/** What publishers, courts and download services print about a document, rather than in it. */
export const isImprint = (text: string): boolean => hasImprintSign(text) || hasImprintWords(text);
export const isBates = (text: string): boolean => text.length < 40 && BATES.test(text);
export const isDated = (text: string): boolean => YEAR.test(text) || DATE.test(text);
export const isDateline = (text: string): boolean => DATELINE.test(text);

export const isSourceNote: (text: string) => boolean = patternTest(
  (vocabulary) => `^${vocabulary.topic('tables').phrases('noteWords')} ?[:.]|^[*†‡]`,
);
export const isStampWord: (text: string) => boolean = patternTest(
  (vocabulary) => `^${vocabulary.topic('furniture').phrases('watermarks')}$`,
);

export const saysReceived: (text: string) => boolean = patternTest(
  (vocabulary) => `^(?:\\S+ )?${vocabulary.topic('furniture').any('receipts')}`,
);

/** The number that a text starts or ends with. */
export function numberAtEnd(text: string): string | undefined {
  const match = NUMBER_AT_END.exec(text);
  return match?.[1] ?? match?.[2];
}

export function kindAt(side: Side, text: string): AsideKind {
  if (isBates(text)) return 'bates';
  if (isPageNumber(text)) return 'page-number';
  return side === 'top' ? 'header' : 'footer';
}

export const numbersIn = (text: string): number[] => (asciiDigits(text).match(NUMBERS) ?? []).map(Number);

/** What stays the same in a running header from page to page. */
export const wordingOf = (text: string): string => text.replace(NUMBERS, '#').replace(/[\s\u064b-\u0652]/g, '');

/** A heading or an item may well open several pages in a row: "Article 5", "Article 6". A note under a star may run. */
export function isLabelled(text: string): boolean {
  const label = labelKind(text);
  return label === 'division' || (label !== undefined && !text.startsWith('*') && !isPageNumber(text));
}
