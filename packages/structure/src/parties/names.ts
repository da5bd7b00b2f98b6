import { isAllCaps, isRightToLeft, isUpper, LETTER, matchAt, skip, type Vocabulary, WORD_START } from '@pdfx/languages';
import type { Span } from './opening.ts';

export interface Name extends Span {
  /** Whether a legal form or a word such as "Bank" shows it to be an organisation's. */
  isBody: boolean;
}

const MAX_NAME_LENGTH = 120;
const WORD = new RegExp(
  `[ \\u00a0]{0,2}(/(?= )|[${LETTER}\\d&@+][^\\s,;:،(\\[\\]"“«”»_]*|\\([A-Z][\\w. ]{1,20}\\)(?= [A-Z][\\w.]))`,
  'y',
);
/** "A Delaware Corporation", "Delaware corporation". */
const DESCRIPTION = /^[Aa]n?\.? |^[&/(]| (?:corporation|company)$/;
/** The A of "Ann A Quill (", which is no article. */
const MIDDLE_INITIAL = /^ A [A-Z][a-z]+(?: \(|,)/;
/** What redaction leaves of a name. */
const PLACEHOLDER = /\[[A-Z_]+_\d\w*\]/y;
/** The rest of a firm that is named for its partners: ", Quill & Marsh". */
const MORE_PARTNERS = /(?:, [A-Z][\w'’]+){1,3},? & (?=[A-Z])/y;

const compile = (vocabulary: Vocabulary) => {
  const words = vocabulary.topic('parties');
  const forms = `(?:${words.any('finalForms', 'suffixes')}|${vocabulary.any('companyForms')})(?![-'’])\\.?`;
  const noName = `(?:(?:${vocabulary.any('articles', 'termLeads', 'partyLabels', 'conjunctions', 'companyForms')}|${words.any('roles', 'standIns', 'finalForms', 'bodyWords')})[ '’s.]*)+`;
  return {
    form: new RegExp(`,? ?${WORD_START}${forms}(?! (?:(?:au|de|liability|partnership)\\b|à|\\d{5}))`, 'iy'),
    finalForm: new RegExp(`${WORD_START}${words.any('finalForms')}\\.?$`, 'i'),
    body: new RegExp(
      `${WORD_START}(?<!\\w\\.)(?:${words.any('finalForms', 'bodyWords')}|${vocabulary.any('companyForms')})`,
      'i',
    ),
    descriptor: new RegExp(`[,،]? ?(?:${words.any('descriptors')}|${vocabulary.any('descriptionCues')})(?![.&])`, 'iy'),
    honorific: new RegExp(`(?:${words.any('honorifics')}(?:\\. ?| ?/ ?| )){0,2}`, 'iy'),
    /** "La SARL Quill": the article is no part of the name. */
    leadingForm: new RegExp(`(${vocabulary.any('articles')} ?)?${words.any('finalForms')} (?=\\S)`, 'iy'),
    noName: new RegExp(`^${noName}$`, 'i'),
    /** A street, a postcode or a blank. */
    place: new RegExp(
      `^\\d+ .*${WORD_START}${words.any('addressWords')}|\\d{4}$|\\d \\d[A-Z]{2}$|^(?:X|[^${LETTER}])+$`,
      'i',
    ),
    document: new RegExp(`${WORD_START}${vocabulary.any('agreementWords')}$`, 'i'),
  };
};

/** A word that a name can hold: one with a capital or a digit, an Arabic one, a domain, or any before a legal form. */
const isNameWord = (word: string): boolean =>
  isUpper(word) || isRightToLeft(word) || /^[\d&@+/]|\w\.[a-z]{2,3}$/.test(word);

/** Where the words of a name end. With `overAnd`, it may go on over "and", as "Arts and Letters" does. */
function endOfWords(text: string, start: number, vocabulary: Vocabulary, overAnd: boolean): number {
  const { form, finalForm, descriptor, body } = vocabulary.compiled(compile);
  let end = start;
  /** Where the name ends if an "of" in it turns out to start the address. */
  let beforeOf: number | undefined;
  for (let at = start; at - start < MAX_NAME_LENGTH; ) {
    const name = text.slice(start, end);
    if (at === end && name) {
      const printedForm = matchAt(form, text, at)?.[0];
      // In lower case and after a comma, a longer form describes: ", limited by guarantee".
      if (printedForm && (isUpper(printedForm) || !/^, [a-z]{4}/.test(printedForm))) {
        at = end += printedForm.length;
        continue;
      }
      if (finalForm.test(name) || (matchAt(descriptor, text, at) && !MIDDLE_INITIAL.test(text.slice(at, at + 30))))
        break;
      at = skip(MORE_PARTNERS, text, at);
    }
    const word = matchAt(WORD, text, at)?.[1];
    if (!word) break;
    const next = WORD.lastIndex;
    if (name && word.startsWith('(') && vocabulary.topic('parties').has('roles', word.slice(1, -1))) break;
    const precedesForm = isUpper(matchAt(form, text, next)?.[0]);
    if (vocabulary.has('conjunctions', word)) {
      if (!overAnd || !name || /\d$/.test(name)) break;
    } else if (name && vocabulary.topic('parties').has('particles', word) && (isAllCaps(word) || !isUpper(word))) {
      if (word === 'of' && isAllCaps(name)) break;
      if (word === 'of') beforeOf ??= end;
    } else if (isNameWord(word) || (!name && precedesForm && !vocabulary.has('minorWords', word))) {
      if (name && /^\d+$/.test(word) && !precedesForm && (at > end || name.includes(' '))) break;
      end = next;
      if (/^[^.]{4,}\.$/.test(word) && !body.test(word) && !precedesForm) {
        end--;
        break;
      }
    } else break;
    at = next;
  }
  return body.test(text.slice(start, end)) ? end : (beforeOf ?? end);
}

/** The name that starts at an offset, after any form of address. A role, a blank or a street is none. */
export function readName(text: string, at: number, vocabulary: Vocabulary, overAnd = false): Name | undefined {
  const { honorific, leadingForm, descriptor, noName, place, document, body } = vocabulary.compiled(compile);
  const afterTitle = skip(honorific, text, at);
  const leading = matchAt(leadingForm, text, afterTitle);
  const start = afterTitle + (leading?.[1]?.length ?? 0);
  if (isRightToLeft(text[start] ?? '') && matchAt(descriptor, text, start)) return undefined;
  if (matchAt(PLACEHOLDER, text, start)) return { start, end: PLACEHOLDER.lastIndex, isBody: false };
  const end = endOfWords(text, afterTitle + (leading?.[0].length ?? 0), vocabulary, overAnd);
  const name = text.slice(start, end);
  if (
    text[end] === ']' ||
    text[start - 1] === '[' ||
    name.length < 2 ||
    DESCRIPTION.test(name) ||
    noName.test(name) ||
    place.test(name) ||
    document.test(name)
  )
    return undefined;
  return { start, end, isBody: body.test(name) };
}

/** Whether what follows a name goes on to describe it, as ", a Delaware corporation" does. */
export const isDescribed = (text: string, { end }: Span, vocabulary: Vocabulary): boolean =>
  matchAt(vocabulary.compiled(compile).descriptor, text, end) !== null;
