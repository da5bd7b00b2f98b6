/** What a language prints around the body of a page, and around a title. */
export interface FurnitureWords {
  /** What stands before a page number. */
  pageWords?: readonly string[];
  /** What stands between it and the number of pages. */
  pageTotalWords?: readonly string[];
  /** What publishers, offices and signing services print about a document, rather than in it. */
  imprints?: readonly string[];
  /** The same, where a number or a date must follow. */
  numberedImprints?: readonly string[];
  /** What is stamped across a page. */
  watermarks?: readonly string[];
  /** What an office stamps on a paper that it takes in. */
  receipts?: readonly string[];
  /** What opens a reviewer's comment in the margin, before a bracket. */
  commentWords?: readonly string[];
  /** What opens the note of a tracked change there, before a colon. */
  revisionWords?: readonly string[];
  /** What stands before the name of an author. */
  bylineWords?: readonly string[];
  /** Words for the work, which may come before that: the "Edited" of "Edited by". */
  workWords?: readonly string[];
  /** Degrees that follow an author's name. */
  degrees?: readonly string[];
  /** What stands before the number that a public filing gives a whole document: "Exhibit 10.4". */
  filingWords?: readonly string[];
  /** What stands alone between the title and the parties on a cover. */
  coverLinks?: readonly string[];
  /** What stands before the date there. */
  coverDates?: readonly string[];
}
