/** How a language names figures and tables. */
export interface CaptionWords {
  /** Words that stand before the number of a caption: "Figure", "Table". */
  names?: readonly string[];
}
