import type { LabelledKind } from '../types.ts';

/** Labels, by the kind of value that follows them. */
export type LabelRole = LabelledKind | 'cardEnding' | 'postcode';

export type CueRole =
  | LabelRole
  /** Labels that count only beside the number of a card. */
  | 'cardCode'
  | 'cardExpiry'
  /** Stands before a name and nothing else: "Mrs". */
  | 'honorific'
  /** With a colon, the same: "Surname". */
  | 'nameField'
  /** With a colon, often stands before a name: "By". */
  | 'nameLabel'
  /** Often stands before a name: "daughter", "represented by". */
  | 'beforeName'
  | 'addressLabel'
  /** Follows the name of a street: "Road". */
  | 'streetAfter'
  /** Stands between the name of a street and the house number: "Strasse". */
  | 'streetBeforeNumber'
  /** Leads the name of a street, and has no other meaning: "rue". */
  | 'street'
  /** Leads the name of a street when there is a number too: "place". */
  | 'streetBefore'
  /** Leads the names of two streets: "corner of". */
  | 'crossing'
  /** With its number, part of an address: "Apt". */
  | 'flat'
  /** The same, but only after a street: "Unit". */
  | 'unit'
  /** With its number, an address by itself: "PO Box". */
  | 'postBox'
  /** The title of a document about one person's health or work. */
  | 'recordTitle'
  /** A field of such a document, when it has a colon or a line to itself. */
  | 'recordField';

export type WordRole =
  /** Never part of a name, even with a capital. */
  | 'grammar'
  | 'months'
  /** Makes the name beside it that of a company. */
  | 'legalForms'
  /** Makes the name beside it that of a body, a place or a law. */
  | 'institutions'
  /** Stands before a place or a thing, seldom before a person. */
  | 'beforeThing'
  /** Often follows the name of a person. */
  | 'afterName'
  /** Show that a sentence speaks of a person. */
  | 'pronouns'
  /** Small words within names and addresses. */
  | 'particles'
  /** Other words that an address can hold in small letters. */
  | 'inAddress'
  /** Before "Court", they name a court of law and not a street. */
  | 'courts'
  /** The number after it is a citation or a reference. */
  | 'citations'
  | 'currencies';

/** Each list is written with commas. Case, accents and punctuation do not matter. */
export interface Language {
  cues: Partial<Record<CueRole, string>>;
  words: Partial<Record<WordRole, string>>;
}
