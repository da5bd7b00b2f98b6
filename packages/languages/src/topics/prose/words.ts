/** The words that show where sentences and words end, and which language they are in. They match as written. */
export interface ProseWords {
  /** Frequent words that related languages lack. They name the language of a block. */
  markers?: readonly string[];
  /** Starts of words that do the same. */
  markerStarts?: readonly string[];
  /** Letters that do the same. */
  markerLetters?: readonly string[];
  /** Phrases that start with a marker and are written in other languages too. */
  falseMarkers?: readonly string[];
  /** Articles and prepositions, with which no paragraph or cell ends. */
  leadingWords?: readonly string[];
  /** What joins the last entry of a list to the one before. */
  listConjunctions?: readonly string[];
  /** Words that a drop cap can be all of. */
  oneLetterWords?: readonly string[];
  /** Abbreviations whose stop ends no sentence. */
  abbreviations?: readonly string[];
  /** First parts of compounds that have a hyphen whatever follows. */
  compoundStarts?: readonly string[];
  /** Last parts of compounds that have a hyphen whatever comes before. */
  compoundEnds?: readonly string[];
}
