/** The grammars of labels, page numbers and signatures, in the languages of the running stage. */
import * as grammar from '@pdfx/languages';
import { compiled, vocabulary } from './vocabulary.ts';

/** "4.2" or "(b)" before a word. It reads the same before any word of that case, and a document has few such labels. */
const USUAL_LABEL = /^(?:\d[\d.]{0,10}(?:[A-Z]\.)?|[a-z](?=[.)])\.?|\([A-Za-z\d]{1,5}\))\)? [A-Za-z“"](?=[A-Za-z])/;
const MAX_REMEMBERED = 5000;
const remembered = compiled(() => new Map<string, { kind: grammar.LabelKind | undefined; length: number }>());

/** A short text that starts with no letter, as a lone label or a cell's value does, stands for itself. */
const SHORT_SIGN = /^[\d([].{0,9}$/;

function sampleOf(text: string): string | undefined {
  const start = USUAL_LABEL.exec(text)?.[0];
  if (start === undefined) return SHORT_SIGN.test(text) ? text : undefined;
  return start.slice(0, -1) + (grammar.startsInLowerCase(start.slice(-1)) ? 'word' : 'Word');
}

function usualLabel(text: string): { kind: grammar.LabelKind | undefined; length: number } | undefined {
  const sample = sampleOf(text);
  if (sample === undefined) return undefined;
  const labels = remembered();
  let label = labels.get(sample);
  if (!label) {
    if (labels.size >= MAX_REMEMBERED) labels.clear();
    label = { kind: grammar.labelKind(sample, vocabulary()), length: grammar.labelLength(sample, vocabulary()) };
    labels.set(sample, label);
  }
  return label;
}

export function labelKind(text: string): grammar.LabelKind | undefined {
  const usual = usualLabel(text);
  return usual ? usual.kind : grammar.labelKind(text, vocabulary());
}

export const labelLength = (text: string): number =>
  usualLabel(text)?.length ?? grammar.labelLength(text, vocabulary());
export const isBareLabel = (text: string): boolean => grammar.isBareLabel(text, vocabulary());
export const divisionRank = (text: string): number => grammar.divisionRank(text, vocabulary());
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
