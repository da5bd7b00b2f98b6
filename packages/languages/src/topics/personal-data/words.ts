type List = readonly string[];

/** Labels, by the value that follows them. */
interface Labels {
  phone?: List;
  ipAddress?: List;
  iban?: List;
  account?: List;
  card?: List;
  /** These two count only beside the number of a card. */
  cardCode?: List;
  cardExpiry?: List;
  cardEnding?: List;
  /** Of a number by which a state knows a person: identity, residence, social security, voting. */
  nationalId?: List;
  /** The same, but only in capitals: "SIN". */
  idAcronym?: List;
  /** Of a number by which any other body knows someone: "staff number". It stays where it is a company's. */
  otherId?: List;
  passport?: List;
  drivingLicence?: List;
  birthDate?: List;
  medicalId?: List;
  insuranceId?: List;
  diagnosis?: List;
  salary?: List;
  postcode?: List;
  addressLabel?: List;
}

interface AddressParts {
  /** Leads the name of a street, and has no other meaning: "rue". */
  street?: List;
  /** Leads the name of a street, but has other meanings too: "place". */
  streetBefore?: List;
  /** Follows the name of a street: "Road". */
  streetAfter?: List;
  /** The same, but needs a house number, since it follows other names too: "Court". */
  streetAfterNumber?: List;
  /** Stands between the name of a street and the house number: "Strasse". */
  streetBeforeNumber?: List;
  /** Leads the names of two streets: "corner of". */
  crossing?: List;
  /** With its number, an address by itself: "Apt", "PO Box". */
  flat?: List;
  postBox?: List;
  /** With its number, most likely part of an address: "Plot". */
  dwelling?: List;
  /** With its number, part of an address only beside others: "Block", "Floor". */
  zone?: List;
  /** Leads the name of a building or a neighbourhood: "Résidence". */
  areaBefore?: List;
  /** Follows such a name: "Cottage", "Nagar". */
  areaAfter?: List;
}

/** What tells the kind of a document. */
interface Forms {
  /** The title of a document about one person's health or work. */
  recordTitle?: List;
  /** A field of such a document, when it has a colon or a line to itself. */
  recordField?: List;
  /** How a law speaks of itself: "this Act". */
  legislation?: List;
}

/** The words that stand around a value and tell what it is. */
interface Surroundings {
  /** Gives what follows to a person: "her", "holder of". */
  holders?: List;
  /** The number after it is a citation or a reference. */
  citations?: List;
  /** The number after it is that of a company or of an entry in a register. */
  companyNumbers?: List;
  /** Leads a further piece of an account's number: "key". */
  accountPieces?: List;
  /** Makes the sum after it one that holds for everyone: "fine", "minimum". */
  generalSums?: List;
  currencies?: List;
  /** Small words that an address can hold: "bis". */
  inAddress?: List;
  /** Stands between a street and its town, or before a part of an address: "à". */
  beforePlace?: List;
  /** Floors that have no number. */
  floors?: List;
  /** Starts what is said of a person after their address: "retired". */
  afterAddress?: List;
  /** The endings of verbs in the past, and whole forms that have none of them. */
  pastTenses?: List;
  /** What follows it and "of" is the rest of its name, and no house: "Bank". */
  bodies?: List;
  /** Before "Court", they name a court of law and not a street. */
  courts?: List;
  /** Heads a column of names, alone or with a word for a person: "Name". */
  nameHeaders?: List;
  /** Adds nothing to such a header: "Name of the tenant", "Legal name". */
  headerFillers?: List;
  /** Fills a cell that has no value. */
  noValue?: List;
}

/** What stands around the name of a person. */
interface AroundNames {
  /** Stands before a name and nothing else: "Mrs". */
  honorific?: List;
  /** With a colon, the same: "Surname". */
  nameField?: List;
  /** With a colon, often stands before a name: "By". */
  nameLabel?: List;
  /** Introduces someone, even one whose name is typed in small letters: "my name is". */
  beforeName?: List;
  /** Never part of a name, even with a capital. */
  grammar?: List;
  /** Makes the name beside it that of a company. */
  legalForms?: List;
  /** Small words within names and addresses. */
  particles?: List;
}

/** How a language announces personal data. Punctuation within a label does not matter. */
export interface PersonalDataWords extends Labels, AddressParts, Forms, Surroundings, AroundNames {}
