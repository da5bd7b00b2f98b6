import { type Reading, readAt, sticky } from '../text/reading.ts';
import { ARABIC } from '../text/view.ts';
import type { Span } from '../types.ts';

/** In characters: room for a few words, as in "passport, issued in Dubai, number". */
export const LABEL_REACH = 48;

const WORD = `[a-z${ARABIC}]`;
const WORD_BEFORE = sticky(
  (words) => `(?<=([$€£§]|(?<!${WORD})${WORD}{1,16})(?: (?:${words.anyOf('numberSigns')}s?|id))?[ .#:]{0,3})`,
  'i',
);
const WORD_AFTER = sticky(() => ` ?([€%]|${WORD}{1,16})`, 'i');
/** Within one sentence, and with no other number between. */
const NEAR = `(?:[^\\d\\n\\t\\0;.]|\\.(?! [A-Z][a-z]{2})){0,${LABEL_REACH}}`;
const COMPANY_LABEL_BEFORE = sticky((words) => `(?<=${words.anyWord('companyNumbers')}${NEAR})`, 'i');
const HOLDER_BEFORE = sticky((words) => `(?<=${words.anyWord('holders')}${NEAR})`, 'i');
const COMPANY_BEFORE = sticky((words) => `(?<=${words.anyWord('legalForms')}[^\\n\\0]{0,${3 * LABEL_REACH}})`, 'i');

/** Whether the words beside a number make it one that lawyers need. */
export function isAmountOrCitation(reading: Reading, { start, end }: Span): boolean {
  const isCurrency = (word: string): boolean => '$€£%'.includes(word) || reading.wording.has('currencies', word);
  const before = readAt(reading, WORD_BEFORE, start)?.[1];
  if (before && (before === '§' || isCurrency(before) || reading.wording.has('citations', before))) return true;
  const after = readAt(reading, WORD_AFTER, end)?.[1];
  return after !== undefined && isCurrency(after);
}

/** "Company number", "immatriculée sous le numéro". */
export const isCompanyNumber = (reading: Reading, { start }: Span): boolean =>
  readAt(reading, COMPANY_LABEL_BEFORE, start) !== null;

/** "Her", "holder of". */
export const isHeld = (reading: Reading, { start }: Span): boolean => readAt(reading, HOLDER_BEFORE, start) !== null;

/** It stands among the particulars of a company, and is given to no person. */
export const isOfCompany = (reading: Reading, span: Span): boolean =>
  (isCompanyNumber(reading, span) || readAt(reading, COMPANY_BEFORE, span.start) !== null) && !isHeld(reading, span);
