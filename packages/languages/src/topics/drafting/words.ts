/** How a language drafts legal text. */
export interface DraftingWords {
  /** Words that stand before a clause's number: "Article", "Section". */
  clauseWords?: readonly string[];
  /** Words that number clauses only where a document counts with them: "Rule", "Item". */
  rareClauseWords?: readonly string[];
  /** Words for the divisions above clauses, the largest first: "Book", "Title", "Chapter". */
  divisionWords?: readonly string[];
  scheduleWords?: readonly string[];
  /** Those of them that also mean a timetable or a price list, and so need a number. */
  timetableWords?: readonly string[];
  /** What may stand before them in a title: "This is Schedule A to...". */
  scheduleLeads?: readonly string[];
  /** What ties a schedule's number to its document, in a title: "Annex I to the Lease". */
  scheduleLinks?: readonly string[];
  /** What heads a table of contents. */
  contentsTitles?: readonly string[];
  /** Further words that stand before the number in a cross-reference: plurals, "paragraph". */
  referenceWords?: readonly string[];
  /** Numbers as words. A phrase that is not listed is the sum of its words, as in "twenty-one". */
  numbers?: Readonly<Record<string, number>>;
  /** Those of them that a cross-reference writes in lower case: "article premier". */
  lowerCaseNumbers?: readonly string[];
  /** Words that label a clause by themselves, as "firstly" would, in order. */
  enumerators?: readonly string[];
  /** The letters of a list that are not a to z, in order; one string for each order in use. */
  alphabets?: readonly string[];
  /** Words that mark an inserted article, with their place after the plain number: "bis" is 1. */
  insertions?: Readonly<Record<string, number>>;
  /** Words between "Annex" and its number. */
  numberSigns?: readonly string[];
  /** "And", "or". */
  conjunctions?: readonly string[];
  /** Words between the two ends of a range. */
  rangeWords?: readonly string[];
  /** Articles, prepositions and the like. They stay lower case in a title, and tell the language of a text. */
  minorWords?: readonly string[];
  /** Verbs that show that a few words are a sentence and no caption. */
  verbs?: readonly string[];
  /** What opens a condition or a case, which before a colon is no caption: "For", "If". */
  leadInWords?: readonly string[];
  /** Words that only legal texts have much use for: "shall", "hereby". */
  bindingWords?: readonly string[];
  /** What follows a term that is being defined: "means". */
  definingVerbs?: readonly string[];
  /** What does so only after a quoted term or in a glossary, since it has other uses: "includes". */
  looseDefiningVerbs?: readonly string[];
  /** What may stand before such a verb: "shall". */
  auxiliaries?: readonly string[];
  /** What introduces a term: "the term". */
  termWords?: readonly string[];
  /** What defines the term that follows it: "on entend par". */
  definingLeads?: readonly string[];
  /** What comes before a quoted term that is being given: "referred to". */
  namingPhrases?: readonly string[];
  /** What gives a short name even without quotes: "hereinafter". */
  shortNameCues?: readonly string[];
  /** What may stand right before a term in parentheses: "the", "collectively". */
  termLeads?: readonly string[];
  /** Articles that are no part of a term even inside its quotes, as in « le Client ». */
  articles?: readonly string[];
  /** What shows that a quoted phrase is only mentioned: "marked", "definition of". */
  mentionCues?: readonly string[];
  /** What announces a list or table of definitions. */
  glossaryCues?: readonly string[];
  /** What heads the column of terms in such a table. */
  glossaryHeads?: readonly string[];
  /** What says after a number that it is in this document: "hereof", "above". */
  placeWords?: readonly string[];
  /** What ties a reference to a document: the "of" of "Section 5 of the Act". */
  ofWords?: readonly string[];
  /** What follows that word when the document is this one. */
  selfWords?: readonly string[];
  /** Those of them that mean this one even in an amendment: "this". */
  thisWords?: readonly string[];
  /** Names for other documents, before or after a reference to one: "Code", "U.S.C.". */
  outsideWords?: readonly string[];
  /** What points back to another document right after a number: "thereof". */
  outsideMarks?: readonly string[];
  /** Narrow or widen a reference before it names its document: the "alinéa" of "article 5, alinéa 2, de la loi". */
  pinpointWords?: readonly string[];
  /** What opens the list of parties. */
  partyCues?: readonly string[];
  /** What may stand before a party's name: "la société", "on the one hand". */
  partyLeads?: readonly string[];
  /** What ends a name in a script that has no capitals: "represented". */
  descriptionCues?: readonly string[];
  /** Roles that are written before a party's name, with a colon. */
  partyLabels?: readonly string[];
  /** What a contract calls itself. */
  agreementWords?: readonly string[];
  /** The last words of other terms that are given beside the parties and are no role: "Date". */
  notRoles?: readonly string[];
  /** What opens the recitals or the operative part, and so ends the list of parties. */
  recitalCues?: readonly string[];
  /** The titles of the recitals. */
  recitalTitles?: readonly string[];
  /** What stands before a recital's number in a cross-reference. */
  recitalWords?: readonly string[];
  /** What opens each recital: "Whereas". */
  recitalOpeners?: readonly string[];
  /** What ends the recitals and announces the clauses. */
  operativeCues?: readonly string[];
  /** What the title of a legal instrument calls it, beside `agreementWords`: "Guaranty". */
  instrumentWords?: readonly string[];
  /** What the title of the standard terms calls them, where they follow an order form and its annexes. */
  termsTitles?: readonly string[];
  /** What a document that changes another calls itself. */
  amendmentWords?: readonly string[];
  /** What announces words for another document: "is amended", "replaced". */
  amendingCues?: readonly string[];
  /** Words that head judgments and pleadings, whose numbered units are paragraphs. */
  courtWords?: readonly string[];
  /** The words for such a paragraph in a cross-reference. */
  paragraphWords?: readonly string[];
  /** Short forms whose stop does not end a caption, in the case in which they are printed: "No". */
  captionAbbreviations?: readonly string[];
  /** Short forms in names and addresses, whose stop ends no sentence: "Blvd". */
  addressAbbreviations?: readonly string[];
  /** Legal forms, which belong to a company's name even after a comma. */
  companyForms?: readonly string[];
  /** What opens a signature block. */
  closings?: readonly string[];
  /** The fields of a signature block. */
  signatureFields?: readonly string[];
  /** Those of them that are a place to sign: "By". */
  signingFields?: readonly string[];
  /** The word for a signature. */
  signatureWords?: readonly string[];
  /** The fields that hold a date. */
  dateFields?: readonly string[];
  citation?: Citation;
}

export interface Citation {
  /** The word for a clause whose label has none. */
  clause: string;
  /** The word for a numbered paragraph of a judgment or a pleading. */
  paragraph?: string;
  /** The word for a part whose label has none. */
  part?: string;
  recital?: string;
  page: string;
  pages: string;
  /** What stands between a schedule and its clause. */
  comma: string;
}
