import type { NameCueRole, NameWordRole } from '../names/words/name-words.ts';
import type { LabelledKind } from '../types.ts';

/** Labels, by the kind of value that follows them. */
export type LabelRole = LabelledKind | 'cardEnding' | 'postcode';

export type CueRole =
  | LabelRole
  | NameCueRole
  /** Labels that count only beside the number of a card. */
  | 'cardCode'
  | 'cardExpiry'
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
  | NameWordRole
  | 'months'
  /** Other words that an address can hold in small letters. */
  | 'inAddress'
  /** Before "Court", they name a court of law and not a street. */
  | 'courts'
  /** The number after it is a citation or a reference. */
  | 'citations'
  | 'currencies'
  /** Heads a column of names, alone or with a word for a person: "Name". */
  | 'nameHeaders'
  /** Adds nothing to such a header: "Name of the tenant", "Legal name". */
  | 'headerFillers'
  /** Fills a cell that has no value. */
  | 'noValue';

/** Each list is written with commas. Case, accents and punctuation do not matter. */
export interface Language {
  cues: Partial<Record<CueRole, string>>;
  words: Partial<Record<WordRole, string>>;
}
