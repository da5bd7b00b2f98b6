/** What stands around a title, often in large or bold type, and is no heading. */
import { anyOf, isAllCaps } from '@pdfx/languages';
import { compiled, patternTest } from '../vocabulary.ts';

const YEAR = '(?:19|20)\\d\\d';

/** The words between the parties, a date, or the number that a filing gives the document: "Exhibit 10.4". */
export const isCoverMatter: (text: string) => boolean = patternTest((vocabulary) => {
  const words = vocabulary.topic('furniture');
  const month = anyOf(vocabulary.topic('calendar').languages.flatMap(({ months = {} }) => Object.keys(months)));
  const date = `(?:${words.any('coverDates')}.*|(?:\\d\\d? )?${month}(?: \\d\\d?,)?) ${YEAR}`;
  const filingNumber = `${words.phrases('filingWords')} \\d+[.(a-z]\\S+`;
  return `^(?:${words.phrases('coverLinks')} ?:?|${date}|${filingNumber})$`;
});

const creditPattern = compiled((vocabulary) => {
  const words = vocabulary.topic('furniture');
  const work = words.phrases('workWords');
  return new RegExp(
    `^(?:${work}(?: ${vocabulary.phrases('conjunctions')} ${work})? )?${words.phrases('bylineWords')}:? `,
    'i',
  );
});
const NAME = /^[A-ZÀ-Ý][A-Za-zÀ-ÿ.]+ [A-ZÀ-Ý]/;
const INITIAL = /^[A-ZÀ-Ý]\. /;

/** "By Ann Lee", "Edited by A. Lee". In capitals, only an initial tells a name from other words. */
export function isByline(text: string): boolean {
  const credit = creditPattern().exec(text)?.[0];
  return credit !== undefined && (isAllCaps(credit) ? INITIAL : NAME).test(text.slice(credit.length));
}

/** A degree after a name, or two names with initials. */
export const listsAuthors: (text: string) => boolean = patternTest((vocabulary) => {
  const degree = `, ${vocabulary.topic('furniture').phrases('degrees')}\\b`;
  const and = `(?:${vocabulary.phrases('conjunctions')} )?`;
  return `${degree}|\\b[A-Z]\\. [A-Z][a-z]+,? ${and}(?:[A-Z][a-z]+ )?[A-Z]\\. [A-Z]`;
}, '');
