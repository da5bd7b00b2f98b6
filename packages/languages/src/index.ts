export {
  asciiDigits,
  DASH,
  DIGIT,
  fold,
  isAllCaps,
  isLower,
  isLowerAscii,
  isRightToLeft,
  isUpper,
  LETTER,
  matchAt,
  matchesOf,
  skeleton,
  skip,
  skipSpace,
  startsInLowerCase,
  trimEnd,
} from './characters.ts';
export { faultOfLanguages } from './check.ts';
export { guessLanguage } from './guess.ts';
export { LABEL_LENGTH, type Label, mayBeLabel, readLabel } from './labels/label.ts';
export {
  bulletLength,
  divisionRank,
  endsInCitation,
  isBareLabel,
  isCaption,
  type LabelKind,
  labelKind,
  labelLength,
  NARROWEST_DIVISION,
} from './labels/lead.ts';
export { withoutMisreadings } from './labels/misread.ts';
export {
  type Numeral,
  type Reading,
  readInsertion,
  reading,
  readNamedNumeral,
  readNumberWords,
  romanValue,
} from './labels/numerals.ts';
export type { Language, Topics } from './language.ts';
export { OTHER_LANGUAGES } from './other-languages.ts';
export { findPageNumber, isPageLabel, PAGE_LABEL, type PageNumber, pageValue, readPageNumber } from './page-numbers.ts';
export { anyOf, oneOf, WORD_START } from './phrases.ts';
export { isSignatureLine, type SignatureField, signatureFieldAt, startsWithField } from './signature-fields.ts';
export { findNumbers, type NumberMention } from './time/amounts.ts';
export { type CurrencyMention, currenciesAt, mayBeSameCurrency } from './time/currencies.ts';
export { type CalendarDay, type DateMention, findDates } from './time/dates.ts';
export { findPeriods, type Period, type PeriodMention, type TimeUnit } from './time/periods.ts';
export type { ContractWords } from './topics/contracts/index.ts';
export type { Citation } from './topics/drafting/index.ts';
export { type Vocabulary, vocabularyOf, type Words } from './vocabulary.ts';
