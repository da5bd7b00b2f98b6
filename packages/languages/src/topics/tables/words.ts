/** What a language prints in and around tables. */
export interface TableWords {
  /** Further words that stand before the number in the title of a table or a chart: "Exhibit". */
  titleWords?: readonly string[];
  /** What opens the notes under a table, before a colon: "Source", "Note". */
  noteWords?: readonly string[];
  /** What says that a table goes on from or to another page. */
  continuations?: readonly string[];
  /** What stands on a line of its own between the parties at the head of a court paper. */
  versus?: readonly string[];
  /** What stands in a cell that has no value. */
  noValues?: readonly string[];
}
