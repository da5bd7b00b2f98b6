import { isCaption, labelLength } from '@pdfx/layout/internal';

const DIGIT = '0-9٠-٩۰-۹';
const CURRENCY = '$€£¥₹';
const NUMBER = new RegExp(
  `^[-–−+±<>≤≥~≈(\\[*${CURRENCY} ]*[.,]?[${DIGIT}](?:[-–−+±.,٫٬:/%٪‰()\\[\\]*†‡§'’ ${CURRENCY}${DIGIT}]|[eE][-+]\\d)*[a-zA-Z]?$`,
);
const NO_VALUE = /^(?:[-–—−‡†#*✓✔✗✘×xX]{1,3}|n\.?\/?a\.?|\((?:X|NA|Z|S|D)\))$/i;
/** What a filed contract prints in the place of a confidential figure. */
const WITHHELD = new RegExp(`^[${CURRENCY}]? ?\\[[* ●•]+\\] ?%?$`);
const VALUE = new RegExp([NUMBER, NO_VALUE, WITHHELD].map(({ source }) => source).join('|'), 'i');
const QUANTITY = new RegExp(`^(?:[*~<>≤≥(-]|[A-Z.]{0,4}[${CURRENCY}] ?|[A-Z]{3} )?[${DIGIT}][^ ]*(?: [^ ]+){0,2}$`);
const YEARS = /^(?:19|20)\d\d(?:[-–/]\d{2,4})?\D{0,3}$/;
const TITLE_OR_NOTE = /^(?:(?:Exhibit|EXHIBIT) [A-Z]{0,3}[-.]?\d|(?:Sources?|SOURCES?|Notes?|NOTES?|المصدر) ?:)/;
const CURRENCY_SIGN = new RegExp(`^(?:[A-Z]{0,2}[${CURRENCY}])$`);

/** A number, an amount, a date in digits, or a mark that stands for one. Such a cell never wraps. */
export const isValue = (text: string): boolean => VALUE.test(text);
/** A value, or a number with its unit. */
export const isQuantity = (text: string): boolean => isValue(text) || QUANTITY.test(text);
/** Years head columns more often than they fill them. */
export const isYear = (text: string): boolean => YEARS.test(text);
/** A bullet, or the number of a clause or an item. */
export const isLabel = (text: string): boolean => labelLength(text) === text.length;
/** The start of a table's or a figure's title, or of the notes under it. */
export const isTitleOrNote = (text: string): boolean => isCaption(text) || TITLE_OR_NOTE.test(text);
export const isCurrencySign = (text: string): boolean => text.length <= 3 && CURRENCY_SIGN.test(text);
/** What accounts set to the right of a column of aligned digits. */
export const isAmountSuffix = (text: string): boolean => text.length <= 2 && /^(?:\)%?|%\))$/.test(text);
/** Text that cannot end here. */
export const breaksOff = (text: string): boolean =>
  /(?:[a-z][-/]|[,&]| (?:and|or|of|the|to|in|for|with|by|on|a|et|ou|de|du|des|la|le|les|à|في|من|على|أو))$/.test(text);
