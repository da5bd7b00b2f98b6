import { DIGIT, startsInLowerCase } from '@pdfx/languages';
import { endsMidPhrase, isCaption, isConjunction, labelLength, patternTest } from '@pdfx/layout/internal';

const CURRENCY = '$€£¥₹';
const NUMBER = new RegExp(
  `^[-–−+±<>≤≥~≈(\\[*${CURRENCY} ]*[.,]?[${DIGIT}](?:[-–−+±.,٫٬:/%٪‰()\\[\\]*†‡§'’ ${CURRENCY}${DIGIT}]|[eE][-+]\\d)*[a-zA-Z]?$`,
);
const NO_VALUE = /^[-–—−‡†#*✓✔✗✘×xX]{1,3}$/;
/** What a filed contract prints in the place of a confidential figure. */
const WITHHELD = new RegExp(`^[${CURRENCY}]? ?\\[[* ●•]+\\] ?%?$`);
const QUANTITY = new RegExp(`^(?:[*~<>≤≥(-]|[A-Z.]{0,4}[${CURRENCY}] ?|[A-Z]{3} )?[${DIGIT}][^ ]*(?: [^ ]+){0,2}$`);
const YEARS = /^(?:19|20)\d\d(?:[-–/]\d{2,4})?\D{0,3}$/;
const CURRENCY_SIGN = new RegExp(`^(?:[A-Z]{0,2}[${CURRENCY}])$`);

/** A number, an amount, a date in digits, or a mark that stands for one. Such a cell never wraps. */
export const isValue: (text: string) => boolean = patternTest((vocabulary) => {
  const shapes = [NUMBER, NO_VALUE, WITHHELD].map(({ source }) => source).join('|');
  return `${shapes}|^${vocabulary.topic('tables').phrases('noValues')}$`;
});
/** A value, or a number with its unit. */
export const isQuantity = (text: string): boolean => isValue(text) || QUANTITY.test(text);
/** Years head columns more often than they fill them. */
export const isYear = (text: string): boolean => YEARS.test(text);
/** A bullet, or the number of a clause or an item. */
export const isLabel = (text: string): boolean => labelLength(text) === text.length;
const startsTitleOrNote = patternTest((vocabulary) => {
  const words = vocabulary.topic('tables');
  return `^(?:${words.phrases('titleWords')} [A-Z]{0,3}[-.]?\\d|${words.phrases('noteWords')} ?:)`;
});
/** The start of a table's or a figure's title, or of the notes under it. */
export const isTitleOrNote = (text: string): boolean =>
  isCaption(text) || (!startsInLowerCase(text) && startsTitleOrNote(text));
export const isCurrencySign = (text: string): boolean => text.length <= 3 && CURRENCY_SIGN.test(text);
/** What accounts set to the right of a column of aligned digits. */
export const isAmountSuffix = (text: string): boolean => text.length <= 2 && /^(?:\)%?|%\))$/.test(text);
/** Text that cannot end here. */
export function breaksOff(text: string): boolean {
  const lastWord = text.lastIndexOf(' ') + 1;
  return (
    /(?:[a-z][-/]|[,&])$/.test(text) || (lastWord > 0 && (endsMidPhrase(text) || isConjunction(text.slice(lastWord))))
  );
}
