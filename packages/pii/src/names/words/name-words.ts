export type NameCueRole =
  /** Stands before a name and nothing else: "Mrs". */
  | 'honorific'
  /** With a colon, the same: "Surname". */
  | 'nameField'
  /** With a colon, often stands before a name: "By". */
  | 'nameLabel'
  /** Often stands before a name: "daughter", "represented by". */
  | 'beforeName';

export type NameWordRole =
  /** Never part of a name, even with a capital. */
  | 'grammar'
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
  | 'particles';

/** The words of a language that stand around names. Each list is written with commas. */
export interface NameWords {
  cues: Partial<Record<NameCueRole, string>>;
  words: Partial<Record<NameWordRole, string>>;
}
