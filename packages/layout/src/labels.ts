/** The grammars of labels, page numbers and signatures, in the languages of the running stage. */
import * as grammar from '@pdfx/languages';
import { knownLabel } from './label-shapes.ts';
import { vocabulary } from './vocabulary.ts';

export const labelKind = (text: string): grammar.LabelKind | undefined =>
  (knownLabel(text) ?? { kind: grammar.labelKind(text, vocabulary()) }).kind;
export const labelLength = (text: string): number =>
  knownLabel(text)?.length ?? grammar.labelLength(text, vocabulary());
export const divisionRank = (text: string): number =>
  knownLabel(text)?.rank ?? grammar.divisionRank(text, vocabulary());
export const isBareLabel = (text: string): boolean => grammar.isBareLabel(text, vocabulary());
const endsInCitation = (text: string): boolean => grammar.endsInCitation(text, vocabulary());
export const isCaption = (text: string): boolean => grammar.isCaption(text, vocabulary());
export const isSignature = (text: string): boolean => grammar.isSignatureLine(text, vocabulary());

export const readPageNumber = (text: string): grammar.PageNumber | undefined =>
  grammar.readPageNumber(text, vocabulary());
export const findPageNumber = (text: string): grammar.PageNumber | undefined =>
  grammar.findPageNumber(text, vocabulary());
export const isPageNumber = (text: string): boolean => readPageNumber(text) !== undefined;

/** A bare number from here on is a year, unless the pages around it count with it. */
export const FIRST_YEAR = 1000;

/** Whether a text reads as a page number even where its place does not say so: not "IV", "B2" or "2026". */
export function isPlainPageNumber(text: string): boolean {
  const number = readPageNumber(text);
  if (!number) return false;
  return number.mark !== undefined || (grammar.isPageLabel(number.label) && number.value < FIRST_YEAR);
}

/** Whether the label that starts `next` is part of the sentence that `text` ends with: "Section 4", or "thirty (30)". */
export function leadsIntoLabel(text: string, next: string): boolean {
  if (endsInCitation(text)) return true;
  const figure = /^\((\d+)\)/.exec(next)?.[1];
  const word = figure && grammar.readNumberWords(text.slice(text.lastIndexOf(' ') + 1), 0, vocabulary());
  // Only the last word of "one hundred twenty" is read.
  return word ? figure.endsWith(word.readings[0]!.text) : false;
}
