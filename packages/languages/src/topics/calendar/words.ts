type Numbered = Readonly<Record<string, number>>;

/** How a language writes numbers, dates, lengths of time and money. */
export interface CalendarWords {
  /** Numbers in words, with those for a hundred and a thousand, which multiply what precedes them. */
  cardinals?: Numbered;
  /** "First" to "thirtieth". Tens and units add up, as in "twenty-first". */
  ordinals?: Numbered;
  /** Words that multiply the number before them, also one in digits: "million". */
  scales?: Numbered;
  /** What may join the words of a number: "and". */
  joiners?: readonly string[];
  /** What is written on to the front of a word, as Arabic writes "and" and "for". */
  proclitics?: readonly string[];
  /** What follows the digits of an ordinal: "st", "er". */
  ordinalEndings?: readonly string[];
  months?: Numbered;
  hijriMonths?: Numbered;
  /** What may stand between the parts of a date: "day of". */
  dateFillers?: readonly string[];
  /** What follows a year to name its era: "A.D.", "هـ". */
  eras?: readonly string[];
  /** Units of time, with their length in days. A month counts 30, and a year 360. */
  units?: Numbered;
  /** Words for two of a unit, with the length of one. */
  dualUnits?: Numbered;
  /** What makes a unit without a number mean one of it: the "a" of "a year". */
  singleLeads?: readonly string[];
  /** What may stand between a number and its unit: "calendar". */
  unitQualifiers?: readonly string[];
  /** What stands beside a unit when only working days count: "business". */
  workingQualifiers?: readonly string[];
  /** What adds half a unit: "and a half". */
  halves?: readonly string[];
  anniversaries?: readonly string[];
  /** The names and signs of each unit of money, under the last word of its English name: `dollar`. */
  currencies?: Readonly<Record<string, readonly string[]>>;
  /** What says whose dollar or dinar it is, under the country's ISO 3166 code. */
  currencyCountries?: Readonly<Record<string, readonly string[]>>;
}
