type Lists = Readonly<Record<string, readonly string[]>>;

/** How a contract states its facts and provisions. A list of stems also matches the words that start with them. */
export interface ContractWords {
  /** Short forms that a number or a name follows, so that their stop ends no sentence. */
  abbreviations?: readonly string[];
  /** What an instrument is called in its title, beside the `agreementWords`. */
  instruments?: readonly string[];
  /** What the title of an undertaking holds, which binds from the day that it is made. Stems. */
  undertakings?: readonly string[];
  /** What is printed beside a title and is no part of it. */
  titleMarks?: readonly string[];
  /** What stands before the date on which a contract was made. */
  madeCues?: readonly string[];
  /** What shows that a date is another instrument's. */
  otherInstrumentCues?: readonly string[];
  /** The word that makes a defined term a date's. */
  dateWords?: readonly string[];
  /** Terms and phrases for the contract's own date, for the day that it takes effect, and for the day that it ends. */
  ownDateTerms?: readonly string[];
  startTerms?: readonly string[];
  endTerms?: readonly string[];
  /** Terms for how long it lasts, and for a renewal. */
  termTerms?: readonly string[];
  renewalTerms?: readonly string[];
  /** What stands between a term and its value: "is", "shall be". */
  copulas?: readonly string[];
  /** What stands before a start, and before an end. */
  startCues?: readonly string[];
  endCues?: readonly string[];
  /** The verbs among those of a start. Where no date follows one, the term starts at an event. */
  beginningCues?: readonly string[];
  /** What shows that the next noun is not a sentence's subject. */
  prepositions?: readonly string[];
  /** What opens a condition, and an exception. */
  conditions?: readonly string[];
  provisos?: readonly string[];
  /** What says that something lasts: "remain in force". */
  lastingCues?: readonly string[];
  /** What follows a period and leads to the day that it runs from: "after". */
  fromWords?: readonly string[];
  /** What shows that a period is a deadline: "within". */
  deadlineCues?: readonly string[];
  /** What shows that a sentence is about the time after the end: "survive". */
  survivalCues?: readonly string[];
  /** What the duties of a contract are called, where they and not the contract are said to last. */
  dutyWords?: readonly string[];
  /** Stems. */
  renewalCues?: readonly string[];
  /** Those of them that can only mean a renewal, and those that show it to come by itself. */
  renewingCues?: readonly string[];
  automaticCues?: readonly string[];
  /** What shows that a renewal needs a new agreement. */
  negotiationCues?: readonly string[];
  /** What ties a notice to the end of a term. */
  aheadOfEndCues?: readonly string[];
  /** What a notice says that stops a renewal. */
  refusalCues?: readonly string[];
  /** What gives a renewal the length of the first term. */
  sameLengthCues?: readonly string[];
  /** Stems. */
  noticeCues?: readonly string[];
  endingCues?: readonly string[];
  /** Words for a renewal that hold its length, in months: "from year to year". */
  recurrences?: Readonly<Record<string, number>>;
  /** What stands beside a period of notice: "before". */
  aheadWords?: readonly string[];
  lawWords?: readonly string[];
  /** What says that a law governs. */
  governedCues?: readonly string[];
  /** What shows that a law is the one under which a company was formed. Stems. */
  formationCues?: readonly string[];
  /** What points back to the law of a place that was just named. */
  thatLawCues?: readonly string[];
  /** For each state or country, by its English name, what else it is called, with its adjectives. */
  places?: Lists;
  courtWords?: readonly string[];
  /** Stems. */
  forumCues?: readonly string[];
  disputeCues?: readonly string[];
  arbitrationCues?: readonly string[];
  /** What may stand before a word for a court, in its name. */
  courtQualifiers?: readonly string[];
  /** What ends the name of a court. */
  courtEnds?: readonly string[];
  /** What stands before the seat of an arbitration. */
  seatCues?: readonly string[];
  /** For each arbitral institution, by its short name, what it is called. */
  institutions?: Lists;
  /** For each kind of provision, the stems of its captions, and those of its text. */
  provisionCaptions?: Lists;
  provisionCues?: Lists;
}
