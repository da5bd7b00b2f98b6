/** What the rules and the document add to the tagger's score of a word, in the same unit: the logarithm of the odds. */
const WEIGHTS = {
  /** "Mrs X", "Surname: X", "/s/ X". */
  afterHonorific: 6,
  /** Arabic's honorifics are nouns too, and precede offices as often as names. */
  afterArabicHonorific: 1.5,
  /** "Witness: X". */
  afterLabel: 1.5,
  /** "Name: X Y", and nothing else. */
  fillsLabelledField: 3,
  /** "Witness: X, Y". */
  afterLabelledSurname: 3,
  /** A party or a signatory. */
  expectedByStructure: 1,
  /** A word of a name that is beyond doubt elsewhere. */
  namedElsewhere: 5,
  /** The same, where the word is an ordinary one too. */
  ordinaryButNamedElsewhere: 3.5,
  /** "X and Y", where Y is beyond doubt. */
  listedWithSomeone: 1.5,
  /** A word that is nothing else, next to a name that is beyond doubt. */
  besideSomeone: 2.5,
  /** علي, in a text that spells the preposition على. */
  spelledAsName: 4,
  /** A given name and a surname, by the lists alone. */
  inListedName: 3,
  /** A usual name that is nothing else. */
  onlyAName: 1,
  /** The lists count for more where no capitals narrow the choice. */
  onlyAnArabicName: 2.5,
  /** "My niece X". */
  afterRelative: 2,

  /** Nothing outweighs it. */
  isHonorific: -30,
  /** "Advocate", "QC". */
  isRole: -4,
  /** A country, a make or a feast that is no usual name. */
  isThing: -3,
  /** An ordinary Arabic word that is joined to "and", "by" or "for". */
  isPrefixedWord: -3,
  /** "B." before a heading. */
  isItemLabel: -6,
  /** "Passport", "IBAN". */
  inLabel: -5,
  /** "March 2026". */
  inDate: -8,
  /** Letters that lost their spaces, or one that strayed from its word. */
  isNoWord: -8,
  definedTerm: -8,
  inCompanyName: -7,
  /** "Hartley", where there is a Hartley Ltd. */
  shortForCompany: -4,
  /** "X Act", "X Hospital". */
  inInstitutionName: -4,
  /** "An X order", "the X test". */
  isEponym: -5,
  /** "The Mark". */
  isOrdinaryNoun: -6,
  /** "ICT-related". */
  isAdjective: -8,
  inReportedCase: -14,
  inMentionedCase: -7,
  shortForCase: -7,
  inSmallLettersElsewhere: -3,
  /** Words of the dictionary, none of them a usual name. Whoever is so called is introduced somewhere. */
  onlyOrdinaryWords: -3,
  /** The same for the first word of an Arabic name. */
  startsWithOrdinaryWord: -2.5,
  /** A word on every page that never stands in a full name is a party or a product. */
  neverIntroduced: -4,
  /** No given name, in a contract. */
  bareInContract: -1,
  /** "Florence", by itself. */
  lonePlace: -1.5,
  /** Among the words of a language that has no tagger, every capital looks like a name. */
  amongUnknownWords: -3,
  /** For each halving of the rate at which the text surely names people. */
  amongFewNames: -0.25,
  /** The same counts for more where no capitals narrow the choice. */
  amongFewArabicNames: -2.8,
};

/** Whether each sign holds, or how many times. */
export type Signs = Partial<Record<keyof typeof WEIGHTS, boolean | number>>;

export function weigh(signs: Signs): number {
  let sum = 0;
  for (const sign in signs) {
    const times = signs[sign as keyof Signs];
    if (times) sum += Number(times) * WEIGHTS[sign as keyof Signs];
  }
  return sum;
}
